"""Confetti and jumping for joy, as functions of the time since a challenge was solved."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from ..toolkit import theme
from ..toolkit.atlas import atlas
from ..toolkit.frame import Colour
from ..toolkit.theme import Layer
from .pieces import BoardView

_GRAVITY, _DRAG = 2.6, 2.4


class _Fleck(NamedTuple):
    side: int
    delay: float
    across: float
    up: float
    spin: float
    size: float
    colour: Colour


def duration(at_minimum: bool) -> float:
    return 2.4 if at_minimum else 1.5


def hop(age: float, at_minimum: bool) -> float:
    """How high the characters are, in cells."""
    hops = 4 if at_minimum else 2
    return 0.1 * abs(math.sin(math.pi * age / 0.36)) if age < 0.36 * hops else 0


@cache
def _flecks(at_minimum: bool) -> list[_Fleck]:
    rng = Random(3)
    colours = [theme.GOLD, *(atlas().colours[name] for name in "ABCD")]
    return [
        _Fleck(
            side=index % 2,
            delay=rng.uniform(0, 0.55 if at_minimum else 0.1),
            across=rng.uniform(0.6, 6),
            up=rng.uniform(4.5, 10.5 if at_minimum else 8),
            spin=rng.uniform(-500, 500),
            size=rng.uniform(0.8, 1.4),
            colour=colours[index % len(colours)],
        )
        for index in range(90 if at_minimum else 30)
    ]


def confetti(view: BoardView, age: float, at_minimum: bool) -> None:
    """Two bursts from the board's lower corners. At the minimum there is more, with sparks."""
    opacity = min(1, (duration(at_minimum) - age) / 0.4)
    for index, fleck in enumerate(_flecks(at_minimum)):
        if (time := age - fleck.delay) <= 0:
            continue
        coasted = (1 - math.exp(-_DRAG * time)) / _DRAG
        x = fleck.across * coasted + 0.06 * math.sin(5 * time + index)
        y = 3 - fleck.up * coasted + _GRAVITY / _DRAG * (time - coasted)
        spark = at_minimum and index % 5 == 0
        view.put(
            f"fleck{index}",
            "spark" if spark else "confetti",
            (3 - x if fleck.side else x, y),
            Layer.ICON,
            size=fleck.size * (1.3 if spark else 1),
            rotation=fleck.spin * time,
            tint=fleck.colour,
            opacity=opacity,
        )
