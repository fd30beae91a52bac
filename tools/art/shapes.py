"""What tells tokens apart without colour: a shape for each colour, a numeral for each grey."""

from .geometry import Path, circle, grown, placed, polar, polyline, square, star, thickened, trace

# Drawn at radius 10 and sized by eye to carry equal weight.
_SHAPES = {
    "A": circle(0, 0, 8.2),
    "B": placed(grown(star(5, 9.4, 4.3), 1), y=0.5),
    "C": placed(grown(polyline((polar(9.2, a) for a in (0, 120, 240)), True), 1.3), y=0.9),
    "D": square(7.2, 1.4),
}
SHAPED_LETTERS = tuple(_SHAPES)

# Centre lines, 20 tall.
_NUMERALS = {
    "1": trace("M-4.6 -6 L1.4 -10 V10"),
    "2": trace("M-6 -5.6 C-4.6 -12 6.2 -11.6 6.2 -4.6 C6.2 0 0 3.6 -6 10 H6.6"),
    "3": trace(
        "M-5.6 -7.2 C-2 -12 5.6 -10.4 5.6 -5.4 Q5.6 -0.8 -1 -0.6 "
        "Q6.2 -0.6 6.2 4.6 C6.2 10.6 -2.6 12 -6.2 7"
    ),
    "4": trace("M3.4 10 V-10 L-7.6 4.6 H7.2"),
}
GREYS = tuple(_NUMERALS)


def shape(letter: str, radius: float, x: float = 0, y: float = 0) -> Path:
    return placed(_SHAPES[letter], x, y, scale=radius / 10)


def numeral(grey: str, radius: float, y: float = 0) -> Path:
    return placed(thickened(_NUMERALS[grey], 4.8), y=y, scale=radius / 12.4)
