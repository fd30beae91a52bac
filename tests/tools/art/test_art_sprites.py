"""The committed sprites keep the promises that the scene and the renderers rely on."""

import itertools
import struct
import zlib

import numpy as np
import pytest
from numpy.typing import NDArray
from PIL import Image

from tests.tools.art.sheet import ATLAS, CELL, INDEX, REGIONS, SPRITES, pixels


def covered(name: str) -> NDArray[np.float64]:
    """The x and the y, in cells from the pivot, of every pixel that is at least half opaque."""
    rows, columns = np.nonzero(pixels(name)[..., 3] >= 128)
    pivot_x, pivot_y = REGIONS[name][4:]
    return np.asarray(np.array([columns - pivot_x + 0.5, rows - pivot_y + 0.5]) / CELL)


def radius(name: str) -> float:
    return float(np.hypot(*covered(name)).max())


def named(*prefixes: str) -> list[str]:
    return [name for name in REGIONS if name.startswith(prefixes)]


@pytest.mark.parametrize("name", ["atlas", "icon-32", "icon-64", "icon-256"])
def test_zlib_alone_reads_the_png(name: str) -> None:
    path = SPRITES / f"{name}.png"
    data = path.read_bytes()
    width, height, *layout = struct.unpack_from(">IIBBBBB", data, 16)
    assert layout == [8, 6, 0, 0, 0]  # 8-bit RGBA, not interlaced
    inflated = zlib.decompressobj().decompress(data[data.index(b"IDAT") + 4 :])
    rows = np.frombuffer(inflated, np.uint8).reshape(height, 1 + 4 * width)
    assert not rows[:, 0].any()
    with Image.open(path) as decoded:
        assert rows[:, 1:].tobytes() == decoded.tobytes()


@pytest.mark.parametrize("level", range(1, 5))
def test_a_mipmap_is_the_atlas_halved_so_many_times(level: int) -> None:
    side = 2**level
    with Image.open(SPRITES / f"atlas-{level}.png") as mipmap:
        blocks = ATLAS.reshape(mipmap.height, side, mipmap.width, side, 4)
        assert np.abs(blocks.mean(axis=(1, 3)) - np.asarray(mipmap)).max() <= 0.5


def test_the_atlas_is_small() -> None:
    height, width, _ = ATLAS.shape
    assert width == 2048
    assert height <= 2304
    assert (SPRITES / "atlas.png").stat().st_size <= 570_000


def test_sprites_are_eight_pixels_apart() -> None:
    claims = np.zeros(ATLAS.shape[:2], np.uint8)
    for x, y, width, height in {tuple(region[:4]) for region in REGIONS.values()}:
        claim = claims[y - 4 : y + height + 4, x - 4 : x + width + 4]
        assert claim.shape == (height + 8, width + 8)
        claim += 1
    assert claims.max() == 1


def test_white_sprites_are_white_even_where_transparent() -> None:
    for name in named("icon-", "ring", "chevron", "arrow", "panel", "shadow"):
        assert (pixels(name, margin=4)[..., :3] == 255).all(), name


def test_solid_stays_opaque_in_its_padding() -> None:
    assert pixels("solid").shape == (16, 16, 4)
    assert (pixels("solid", margin=4) == 255).all()


@pytest.mark.parametrize(
    ("name", "side", "margin"),
    [("frame", 288, 128), ("panel", 112, 48), ("outline", 112, 48), ("shadow", 112, 48)],
)
def test_a_nine_slice_has_no_detail_where_it_stretches(name: str, side: int, margin: int) -> None:
    picture = pixels(name).astype(int)
    assert picture.shape == (side, side, 4)
    assert np.ptp(picture[margin:-margin], axis=0).max() <= 3
    assert np.ptp(picture[:, margin:-margin], axis=1).max() <= 3


def test_turnstiles_leave_room_to_pass() -> None:
    x, y = covered("arm")
    assert np.abs(x).max() <= 0.055
    assert 0.79 <= -y.min() <= 0.80
    assert radius("hub") <= 0.135


def test_tokens_clear_the_arms() -> None:
    for letter in "ABCDX1234":
        assert 0.28 <= radius(f"token-{letter}") <= 0.29


def test_characters_clear_the_arms() -> None:
    for name in named("cloth-", "skin-", "head-"):
        assert radius(name) <= 0.30, name


@pytest.mark.parametrize("facing", ["down", "up", "right"])
def test_every_frame_of_a_character_is_there_and_differs(facing: str) -> None:
    poses = ["stand", *(f"walk{i}" for i in range(6)), *(f"push{i}" for i in range(4))]
    for layer in ("cloth", "skin"):
        assert len({pixels(f"{layer}-{facing}-{pose}").tobytes() for pose in poses}) == len(poses)
    assert {f"head-{letter}-{facing}" for letter in "ABCD1234"} <= REGIONS.keys()


def test_icons_fit_their_box() -> None:
    for name in named("icon-"):
        assert np.abs(covered(name)).max() * CELL < INDEX["icon"] / 2 - 1, name


def test_the_greys_look_different_from_every_side() -> None:
    for view in ("down", "up", "right", "left", "happy"):
        assert len({pixels(f"head-{grey}-{view}").shape for grey in "1234"}) == 4, view


def test_a_grey_shows_its_own_number_the_right_way_round_from_every_side() -> None:
    def number(name: str) -> NDArray[np.bool_]:
        x, y = REGIONS[name][4:]
        return np.asarray(pixels(name)[y - 98 : y - 52, x - 18 : x + 18, 0] > 128)

    for grey, other in itertools.product("1234", repeat=2):
        for view in ("up", "right", "left", "happy"):
            differing = (number(f"head-{grey}-{view}") != number(f"head-{other}-down")).mean()
            assert (differing < 0.02) == (grey == other), (grey, other, view)


def test_what_a_tier_tints_has_no_colour_of_its_own() -> None:
    for name in ("frame", "floor-0", "floor-1", "small-frame", "small-floor"):
        assert not np.ptp(pixels(name)[..., :3], axis=2).any(), name


def test_the_pointer_pivots_on_its_fingertip() -> None:
    x, y = covered("pointer")
    assert np.hypot(x, y).min() < 0.005
    assert y.min() >= 0


@pytest.mark.parametrize(
    ("name", "side", "is_opaque"),
    [("180", 180, True), ("192", 192, False), ("512", 512, False), ("maskable-512", 512, True)],
)
def test_an_app_icon_is_small_and_opaque_if_the_system_cuts_it(name, side, is_opaque) -> None:
    path = SPRITES / f"app-{name}.png"
    with Image.open(path) as icon:
        assert icon.size == (side, side)
        assert (np.asarray(icon.convert("RGBA"))[..., 3].min() == 255) == is_opaque
    assert path.stat().st_size < 25_000
