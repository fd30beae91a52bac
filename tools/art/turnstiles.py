"""Arms, hubs and empty posts. Whatever rotates is shaded symmetrically."""

from .geometry import around, box, circle, oval, trace
from .palette import BLACK, BRASS, BRASS_DARK, BRASS_LIGHT, INK, WHITE, rgb
from .pen import Pen, across, downward, outward, silhouette
from .sprite import Sprite

ARM_REACH = 79.9
ARM_HALF_WIDTH = 5.4
HUB_RADIUS = 13.2

_ARM = box(-ARM_HALF_WIDTH, -ARM_REACH, ARM_HALF_WIDTH, ARM_HALF_WIDTH, ARM_HALF_WIDTH)
_ENAMEL = across({0: rgb(0x7F92C9), 0.7: rgb(0x566699), 1.6: rgb(0x2E3960), 4.6: rgb(0x1A203C)})
_BRASS_ROD = across({0: BRASS_LIGHT.lighter(0.4), 1.8: BRASS.lighter(0.15), 4.6: BRASS_DARK})


def sprites() -> dict[str, Sprite]:
    return {
        "arm": _sprite_of_arm(),
        "arm-shadow": silhouette(_ARM, BLACK.faded(0.36), blur=1.9),
        "arm-flash": silhouette(_ARM, WHITE),
        "hub": _sprite_of_hub(),
        "hub-shine": _hub_shine(),
        "post": _post(),
    }


def draw_arm(pen: Pen) -> None:
    pen.fill(_ARM, INK)
    half = ARM_HALF_WIDTH - 1
    rod = box(-half, 1 - ARM_REACH, half, half, half)
    pen.fill(rod, _ENAMEL)
    with pen.inside(rod):
        for top, bottom in ((-ARM_REACH, -71), (-69.6, -68.2), (-17, -10)):
            pen.fill(box(-half, top - 0.7, half, bottom + 0.7), INK)
            pen.fill(box(-half, top, half, bottom), _BRASS_ROD)


def draw_hub(pen: Pen) -> None:
    pen.fill(circle(0, 0, HUB_RADIUS), INK)
    pen.fill(circle(0, 0, 12.1), outward({7: BRASS, 10: BRASS.lighter(0.3), 12.1: BRASS_DARK}))
    # The rivets let the eye follow a turn.
    pen.fill(around(circle(0, -9.4, 0.95), 8, 22.5), BRASS_DARK.darker(0.3))
    pen.fill(circle(0, 0, 7.1), BRASS_DARK.darker(0.45))
    pen.fill(circle(0, 0, 6.2), outward({0: BRASS_LIGHT, 4: BRASS.lighter(0.15), 7.4: BRASS_DARK}))


def _sprite_of_arm() -> Sprite:
    pen = Pen()
    draw_arm(pen)
    return pen.sprite()


def _sprite_of_hub() -> Sprite:
    pen = Pen()
    draw_hub(pen)
    return pen.sprite()


def _hub_shine() -> Sprite:
    pen = Pen()
    pen.fill(circle(0, 0, 12.1), downward({0: INK.faded(0), 12: INK.faded(0.26)}))
    pen.stroke(trace("M-7.4 -8.2 A11 0 1 7.4 -8.2"), WHITE.faded(0.75), 1)
    pen.fill(oval(0, -2.8, 3.1, 1.9), WHITE.faded(0.85), blur=0.4)
    return pen.sprite()


def _post() -> Sprite:
    pen = Pen()
    pen.fill(circle(0, 0, 6.2), BLACK.faded(0.2))
    pen.fill(circle(0, 0, 5), BRASS_DARK)
    pen.fill(circle(0, 0, 4.3), downward({-4: BRASS_LIGHT, 3: BRASS}))
    pen.fill(circle(0, 0, 1.3), BRASS_DARK)
    return pen.sprite()
