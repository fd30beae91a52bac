"""The shape that goes with each colour, for players who cannot tell the colours apart."""

from .geometry import Path, circle, grown, placed, polar, polyline, square, star

# Drawn at radius 10 and sized by eye to carry equal weight.
_SHAPES = {
    "A": circle(0, 0, 8.2),
    "B": placed(grown(star(5, 9.4, 4.3), 1), y=0.5),
    "C": placed(grown(polyline((polar(9.2, a) for a in (0, 120, 240)), True), 1.3), y=0.9),
    "D": square(7.2, 1.4),
}
SHAPED_LETTERS = tuple(_SHAPES)


def shape(letter: str, radius: float, x: float = 0, y: float = 0) -> Path:
    return placed(_SHAPES[letter], x, y, scale=radius / 10)
