"""The word mark and the icons of the window and the installed app."""

from .geometry import Path, around, circle, placed, square, thickened, together, trace
from .palette import BRASS, BRASS_DARK, BRASS_LIGHT, CREAM, GOLD, INK, TERRACOTTA, TILES, rgb
from .pen import Pen, downward
from .sprite import Pixels, Sprite
from .tokens import draw_token

WINDOW_ICON_SIZES = (32, 64, 256)

_FRAME = downward({-48: rgb(0xC4643A), 48: TERRACOTTA})
_STROKE = 17
_RELIEF = 6
# Centre lines, 70 px tall, each with the x of its middle.
_LETTERS = (
    (-222, trace("M-29 -35 H29 M0 -35 V35")),
    (-44, trace("M-22 35 V-35 H1 A19.5 0 1 1 4 H-22 M1 4 L24 35")),
    (43, trace("M-26 35 V-35 L26 35 V-35")),
    (141, circle(0, 0, 36)),
    (228, trace("M20 -28 C8 -41 -21 -38 -21 -18 C-21 3 22 -4 22 17 C22 39 -10 41 -23 27")),
)
_TURNSTILE_X = -138


def sprites() -> dict[str, Sprite]:
    pen = Pen(scale=1)
    letters = thickened(together(*(placed(line, x) for x, line in _LETTERS)), _STROKE)
    ring = thickened(circle(_TURNSTILE_X, 0, 41), 10)
    arms = placed(thickened(around(trace("M0 0 V-25"), 4), 10), _TURNSTILE_X, turn=25)
    with pen.at(y=-_RELIEF / 2):
        for depth in range(_RELIEF, 0, -1):
            pen.fill(placed(letters, y=depth), rgb(0xC98F2C))
            pen.fill(placed(ring, y=depth), BRASS_DARK)
        pen.fill(letters, downward({-20: CREAM, 44: rgb(0xF6E2B0)}))
        pen.fill(ring, downward({-46: BRASS_LIGHT, 0: GOLD, 46: BRASS}))
        pen.fill(placed(arms, y=3), BRASS_DARK)
        pen.fill(arms, CREAM)
        pen.fill(circle(_TURNSTILE_X, 0, 12), BRASS_DARK)
        pen.fill(circle(_TURNSTILE_X, 0, 10), GOLD)
        pen.fill(circle(_TURNSTILE_X, 0, 3.5), BRASS_DARK)
    return {"logo": pen.sprite()}


def window_icon(size: int) -> Pixels:
    pen = Pen(size, scale=size / 100)
    pen.fill(square(48, 21), _FRAME)
    _draw_emblem(pen, square(42, 15.5))
    return pen.sheet().pixels


def app_icons() -> dict[str, Pixels]:
    """For a home screen. The opaque ones are cut to shape by the system."""
    return {
        "app-180": _opaque_icon(180, square(42, 15.5), 1),
        "app-192": window_icon(192),
        "app-512": window_icon(512),
        # A mask may cut away all but the middle circle, four fifths as wide as the icon.
        "app-maskable-512": _opaque_icon(512, circle(0, 0, 49), 0.72),
    }


def _opaque_icon(size: int, floor: Path, scale: float) -> Pixels:
    pen = Pen(size, scale=size / 100)
    pen.fill(square(50), _FRAME)
    with pen.at(scale=scale):
        _draw_emblem(pen, floor)
    return pen.sheet().pixels


def _draw_emblem(pen: Pen, floor: Path) -> None:
    """A turnstile between two tokens, bolder than on the board so that it reads at 32 px."""
    pen.fill(floor, downward({-42: CREAM, 42: TILES[1]}))
    with pen.at(turn=14):
        arms = around(trace("M0 0 V-32"), 4)
        pen.stroke(placed(arms, 0.6, 2.4), INK.faded(0.25), 11, blur=1.2)
        pen.stroke(arms, INK, 10.5)
        pen.stroke(arms, rgb(0x3A4775), 3)
        pen.fill(around(circle(0, -32, 3.7), 4), GOLD)
    pen.fill(circle(0, 0, 11.5), INK)
    pen.fill(circle(0, 0, 9), downward({-9: BRASS_LIGHT, 0: GOLD, 12: BRASS_DARK}))
    for letter, x, y in (("A", -17, -25), ("D", 17, 25)):
        with pen.at(x, y, scale=0.46):
            draw_token(pen, letter)
