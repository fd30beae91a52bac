"""The medal for finishing a tier and the cup for finishing a pack."""

from .geometry import Path, around, box, circle, grown, mirrored, paired, placed, star, trace, union
from .palette import BRASS, BRASS_DARK, BRASS_LIGHT, CREAM, GOLD, TERRACOTTA, WHITE, rgb
from .pen import Pen, downward
from .sprite import Sprite

_SCALE = 2.8  # both are about 100 units tall
_EDGE = BRASS_DARK.darker(0.45)
_RIBBON = rgb(0xC8452F)


def sprites() -> dict[str, Sprite]:
    return {"medal": _medal(), "cup": _cup()}


def _medal() -> Sprite:
    pen = Pen(scale=_SCALE)
    strap = trace("M-31 -49 H-11 L11 -10 H-9 Z")
    stripe = trace("M-24 -49 H-18 L4 -10 H-2 Z")
    for band, line, shade in ((mirrored(strap), mirrored(stripe), 0.25), (strap, stripe, 0)):
        pen.stroke(band, _RIBBON.darker(0.6), 2)
        pen.fill(band, _RIBBON.darker(shade))
        pen.fill(line, CREAM.darker(shade))
    with pen.at(y=16):
        _draw_gilded(pen, union(circle(0, 0, 30), around(circle(0, -28, 5), 16)), -33, 33)
        field = circle(0, 0, 24)
        pen.fill(placed(field, y=1), BRASS_LIGHT)
        pen.fill(field, BRASS.towards(BRASS_DARK, 0.4))
        pen.edge(field, BRASS_DARK.darker(0.15), 1.6)
        _draw_star(pen, 1.2, 17)
    return pen.sprite()


def _cup() -> Sprite:
    pen = Pen(scale=_SCALE)
    handles = paired(trace("M26 -35 H37 Q42 -35 41.4 -29 C40 -16 31 -8 18 -5"))
    pen.stroke(handles, _EDGE, 7.4)
    pen.stroke(handles, BRASS, 5.4)
    pen.stroke(placed(handles, y=-1), BRASS_LIGHT, 1.4)
    _draw_gilded(pen, trace("M-5 6 H5 C4 20 7 25 16 28 V32 H-16 V28 C-7 25 -4 20 -5 6 Z"), 6, 34)
    bowl = trace("M-29 -44 H29 C29 -16 22 4 0 9 C-22 4 -29 -16 -29 -44 Z")
    _draw_gilded(pen, bowl, -50, 14)
    with pen.inside(bowl):
        pen.fill(trace("M21 -44 C21 -18 16 2 -4 10 H30 V-44 Z"), BRASS_DARK.faded(0.28))
        pen.fill(box(-30, -44, 30, -38.6), BRASS_DARK.faded(0.4))
    pen.stroke(trace("M-22.6 -33 Q-21.6 -20 -17 -11"), WHITE.faded(0.7), 2.6)
    _draw_gilded(pen, box(-32, -49, 32, -42, 3.5), -49, -40)
    _draw_gilded(pen, box(-9, 8, 9, 13, 2.5), 7, 15)
    _draw_star(pen, -19, 12)

    plinth = union(box(-22, 32, 22, 46, 2.5), box(-27, 44, 27, 49, 2))
    pen.stroke(plinth, TERRACOTTA.darker(0.6), 2)
    pen.fill(plinth, TERRACOTTA)
    pen.edge(plinth, TERRACOTTA.lighter(0.25), 1.2)
    pen.edge(plinth, TERRACOTTA.darker(0.3), -1.6)
    _draw_gilded(pen, box(-11, 37, 11, 43, 1), 35, 47)
    return pen.sprite()


def _draw_gilded(pen: Pen, part: Path, top: float, bottom: float) -> None:
    pen.stroke(part, _EDGE, 2)
    shaded = BRASS.towards(BRASS_DARK, 0.45)
    pen.fill(part, downward({top: BRASS_LIGHT, (top + bottom) / 2: GOLD, bottom: shaded}))
    pen.edge(part, CREAM, 0.9)


def _draw_star(pen: Pen, y: float, radius: float) -> None:
    emblem = placed(grown(star(5, radius, 0.47 * radius), 1.2), y=y)
    pen.fill(placed(emblem, y=1.5), BRASS_DARK)
    pen.fill(emblem, CREAM)
