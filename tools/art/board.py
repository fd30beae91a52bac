"""The courtyard: its rim, its floor tiles and the home inlays."""

from .geometry import Path, around, circle, minus, paired, placed, square, together, trace, union
from .palette import (
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    CREAM,
    GROUT,
    TERRACOTTA,
    TILES,
    TOKEN_COLOURS,
    WHITE,
    Colour,
    rgb,
)
from .pen import BOARD_SCALE, Pen, downward
from .shapes import SHAPED_LETTERS, shape
from .sprite import Sprite

RIM_PIXELS = 288
SMALL_BOARD_PIXELS = 280
RIM_WIDTH = 18
TILE_HALF_SIDE = 48.7
HOME_HALF_SIDE = 42

_CLAY = rgb(0xB08A52)
# The rim stays in warm tones, as a dark blue band edged with brass would look like an arm.
_RIM_BAND = rgb(0x6E2F1F)
# How much white goes into a home's panel. Dark colours take more, so that all end up mid-toned.
_HOME_WASH = {"A": 0.38, "B": 0.52, "C": 0.48, "D": 0.3}


def sprites() -> dict[str, Sprite]:
    return {
        "rim": _rim(),
        "small-board": _small_board(),
        "tile-0": _tile(TILES[0], _flower()),
        "tile-1": _tile(TILES[1], _lattice()),
        **{f"home-{letter}": _home(letter) for letter in SHAPED_LETTERS},
    }


def _rim() -> Sprite:
    """A moulding with ornament only in its corners, as the sides get stretched."""
    pen = Pen(RIM_PIXELS)
    half = RIM_PIXELS / 2 / BOARD_SCALE
    outside = square(half, 13)
    pen.fill(outside, TERRACOTTA.darker(0.4))
    face = square(half - 1, 12)
    pen.fill(face, TERRACOTTA)
    pen.edge(face, rgb(0xD98A5F), 1.3, blur=0.5)
    pen.edge(face, TERRACOTTA.darker(0.42), -2.2, blur=0.6)

    channel = square(half - 8.8, 7)
    pen.stroke(placed(channel, y=0.7), TERRACOTTA.lighter(0.2), 5.8)
    pen.stroke(channel, BRASS.towards(TERRACOTTA, 0.2), 5.4)
    pen.stroke(channel, _RIM_BAND, 4.2)

    well = square(half - RIM_WIDTH + 3, 5)
    pen.fill(placed(well, y=0.9), rgb(0xD08055))
    pen.fill(well, TERRACOTTA.darker(0.55))
    pen.fill(square(half - RIM_WIDTH + 1.2, 4), GROUT)

    reach = half - 10
    for x in (-reach, reach):
        for y in (-reach, reach):
            with pen.at(x, y):
                _rosette(pen)
    diamonds = [placed(square(1.05), x, half - 8.8, turn=45) for x in (16.6, 12.2, 7.8)]
    pen.fill(around(paired(together(*diamonds)), 4), BRASS_LIGHT)
    return pen.sheet()


def _small_board() -> Sprite:
    """The rim and the floor in one, for thumbnails, which come by the dozen."""
    half = 150 + RIM_WIDTH
    pen = Pen(SMALL_BOARD_PIXELS, SMALL_BOARD_PIXELS / 2 / half)
    pen.fill(square(half, 16), TERRACOTTA)
    pen.fill(square(153, 7), TERRACOTTA.darker(0.45))
    pen.fill(square(150, 5), GROUT)
    for cell in range(9):
        tile = placed(square(48, 4), 100 * (cell % 3 - 1), 100 * (cell // 3 - 1))
        pen.fill(tile, TILES[cell % 2])
    return pen.sheet()


def _rosette(pen: Pen) -> None:
    pen.fill(_eight_pointed(5.5), TERRACOTTA.darker(0.62))
    pen.fill(_eight_pointed(4.8), downward({-6: BRASS_LIGHT, 0: BRASS, 9: BRASS_DARK}))
    pen.fill(circle(0, 0, 3), BRASS_DARK)
    pen.fill(circle(0, 0, 2.4), _RIM_BAND)
    pen.fill(circle(0, -0.9, 0.8), WHITE.faded(0.7))


def _eight_pointed(half_side: float) -> Path:
    """The star of Andalusian tilework: two squares, one turned."""
    one = square(half_side, half_side / 14)
    return union(one, placed(one, turn=45))


def _tile(glaze: Colour, ornament: Path) -> Sprite:
    pen = Pen()
    tile = square(TILE_HALF_SIDE, 3.6)
    pen.fill(tile, downward({-48: glaze.lighter(0.22), 48: glaze.towards(_CLAY, 0.04)}))
    pen.fill(ornament, _CLAY.faded(0.11))
    pen.edge(tile, WHITE.faded(0.8), 1.2, blur=0.5)
    pen.edge(tile, _CLAY.faded(0.4), -1.4, blur=0.6)
    return pen.sprite()


def _flower() -> Path:
    petal = trace("M0 -7 C7 -13 8 -22 0 -31 C-8 -22 -7 -13 0 -7 Z")
    bud = trace("M0 -11 C3.4 -15 3.6 -20 0 -24 C-3.6 -20 -3.4 -15 0 -11 Z")
    return union(around(petal, 4), around(bud, 4, 45), circle(0, 0, 4), _corner_leaves())


def _lattice() -> Path:
    band = minus(_eight_pointed(22), _eight_pointed(19.6))
    petal = trace("M0 -5 C3.6 -9 3.6 -13 0 -18 C-3.6 -13 -3.6 -9 0 -5 Z")
    return union(band, around(petal, 8), circle(0, 0, 2.6), _corner_leaves())


def _corner_leaves() -> Path:
    middle = trace("M0 -54 C4 -49 4 -43 0 -37 C-4 -43 -4 -49 0 -54 Z")
    sides = trace("M2 -54 Q10 -52 12 -44 Q5 -46 2 -54 Z M-2 -54 Q-10 -52 -12 -44 Q-5 -46 -2 -54 Z")
    return around(union(middle, sides), 4, 45)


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
