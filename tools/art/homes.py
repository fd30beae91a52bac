"""The inlay that marks each colour's home."""

from .geometry import Path, around, circle, minus, paired, square, trace, union
from .palette import CREAM, TOKEN_COLOURS
from .pen import Pen, downward
from .shapes import SHAPED_LETTERS, shape
from .sprite import Sprite

HOME_HALF_SIDE = 42

# How much white goes into a home's panel. Dark colours take more, so that all end up mid-toned.
_HOME_WASH = {"A": 0.38, "B": 0.52, "C": 0.48, "D": 0.3}


def sprites() -> dict[str, Sprite]:
    return {f"home-{letter}": _home(letter) for letter in SHAPED_LETTERS}


def _home(letter: str) -> Sprite:
    """A flat coloured frame round a pale panel, on which a token of that colour stands out."""
    pen = Pen()
    colour = TOKEN_COLOURS[letter]
    inlay = square(HOME_HALF_SIDE, 4)
    pen.fill(inlay, colour)
    pen.edge(inlay, colour.darker(0.3), 1.1)  # shaded at the top, as it lies in the floor

    panel = minus(square(36, 1), around(circle(36, 36, 15.5), 4))
    pen.stroke(panel, CREAM, 2.2)
    wash = colour.lighter(_HOME_WASH[letter])
    pen.fill(panel, downward({-36: wash.lighter(0.14), 36: wash.towards(colour, 0.1)}))
    pen.fill(_wreath(), CREAM.faded(0.42))
    for x in (-32.4, 32.4):
        for y in (-32.4, 32.4):
            pen.fill(shape(letter, 6, x, y), CREAM)

    # No dark outline: it would look like a token, and tangle with a character standing here.
    emblem = shape(letter, 21.5)
    pen.stroke(emblem, colour.lighter(_HOME_WASH[letter] - 0.17), 3.4)
    pen.fill(emblem, CREAM)
    return pen.sprite()


def _wreath() -> Path:
    bud = trace("M0 -25.5 Q3 -29 0 -33.4 Q-3 -29 0 -25.5 Z")
    leaves = paired(trace("M2.4 -25.8 Q5 -32.4 12.6 -31.4 Q9.6 -25.6 2.4 -25.8 Z"))
    return around(union(bud, leaves), 4)
