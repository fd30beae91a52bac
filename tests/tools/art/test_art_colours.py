"""Tokens and text stand out on every tier's colours, for colour-blind players too."""

import itertools

import numpy as np
import pytest

from tests.tools.art.sheet import INDEX, pixels
from tornos.engine.tiers import Tier
from tornos.scene.toolkit import theme

# Linear RGB to what is seen with each kind of vision (Machado, Oliveira and Fernandes's model).
VISION = {
    "typical": np.eye(3),
    "protanopia": np.array(
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]
    ),
    "deuteranopia": np.array(
        [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]]
    ),
}
RGB_TO_XYZ = np.array([[0.412, 0.358, 0.18], [0.213, 0.715, 0.072], [0.019, 0.119, 0.95]])


def lab(colour, vision="typical"):
    linear = np.clip(VISION[vision] @ (np.array(colour) / 255) ** 2.2, 0, 1)
    x, y, z = np.cbrt(RGB_TO_XYZ @ linear / RGB_TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def distance(one, other, vision="typical"):
    return np.linalg.norm(lab(one, vision) - lab(other, vision))


def contrast(one, other, vision="typical"):
    """The ratio of luminances, as WCAG defines it."""
    dark, light = sorted(((lab(colour, vision)[0] + 16) / 116) ** 3 for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def tinted(name, tier, part):
    """The prevailing colour of a sprite, as it is drawn in this tier."""
    picture = pixels(name)
    return np.median(picture[picture[..., 3] == 255, :3], axis=0) * INDEX["tiers"][tier][part] / 255


def outline(name):
    """The colour at the left edge, half way down."""
    row = pixels(name)[len(pixels(name)) // 2]
    return row[row[:, 3] == 255][1, :3]


@pytest.mark.parametrize("vision", VISION)
def test_colours_stay_apart(vision):
    colours = INDEX["colours"]
    for one, other in itertools.combinations(colours, 2):
        assert distance(colours[one], colours[other], vision) >= 25, (one, other)
    for light, dark in ("AB", "DC"):
        assert lab(colours[light], vision)[0] - lab(colours[dark], vision)[0] >= 12, (light, dark)


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("tier", Tier)
def test_tokens_and_arms_stand_out_on_the_floor(tier, vision):
    for name in ("floor-0", "floor-1", "small-floor"):
        floor = tinted(name, tier, "floor")
        for letter, colour in INDEX["colours"].items():
            assert distance(colour, floor, vision) >= 20, (name, letter)
        for piece in ("arm", *(f"token-{token}" for token in "ABCD1234")):
            assert contrast(outline(piece), floor, vision) >= 4.5, (name, piece)


@pytest.mark.parametrize("tier", Tier)
def test_text_and_panels_stand_out_on_the_backdrop(tier):
    backdrop = INDEX["tiers"][tier]["backdrop"]
    for text in (theme.CREAM, theme.MUTED, theme.GOLD, theme.MINT, theme.CORAL):
        assert contrast(text, backdrop) >= 7, text
    assert lab(theme.PANEL)[0] - lab(backdrop)[0] >= 7


@pytest.mark.parametrize("tier", Tier)
def test_the_frame_is_like_neither_its_backdrop_nor_an_arm_nor_a_refusal(tier):
    frame = tinted("small-frame", tier, "frame")
    for other in (INDEX["tiers"][tier]["backdrop"], theme.PANEL, theme.ALARM):
        assert distance(frame, other) >= 35, other


def test_each_tier_has_colours_of_its_own():
    for one, other in itertools.combinations(INDEX["tiers"].values(), 2):
        for part, least in (("frame", 40), ("floor", 5), ("backdrop", 5)):
            assert distance(one[part], other[part]) >= least, (one[part], other[part])


@pytest.mark.parametrize("grey", "1234")
def test_a_grey_is_grey_and_its_numeral_is_legible(grey):
    token = pixels(f"token-{grey}")
    numeral = np.abs(token.astype(int) - pixels("token-X")).max(axis=2) > 60
    assert contrast(np.median(token[numeral, :3], axis=0), INDEX["colours"]["X"]) >= 4.5
    assert np.ptp(token[..., :3], axis=2).max() <= 30
