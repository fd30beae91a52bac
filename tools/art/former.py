"""The board in fixed colours. Delete this once the scene tints the sprites of `courtyard`."""

from .courtyard import RIM_WIDTH, TILE_HALF_SIDE, eight_pointed, flower, lattice
from .geometry import Path, around, circle, paired, placed, square, together
from .palette import BRASS, BRASS_DARK, BRASS_LIGHT, GROUT, TERRACOTTA, TILES, WHITE, Colour, rgb
from .pen import BOARD_SCALE, Pen, downward
from .sprite import Sprite

RIM_PIXELS = 288
SMALL_BOARD_PIXELS = 280
_CLAY = rgb(0xB08A52)
_RIM_BAND = rgb(0x6E2F1F)


def sprites() -> dict[str, Sprite]:
    return {
        "rim": _rim(),
        "small-board": _small_board(),
        "tile-0": _tile(TILES[0], flower()),
        "tile-1": _tile(TILES[1], lattice()),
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
    pen.fill(eight_pointed(5.5), TERRACOTTA.darker(0.62))
    pen.fill(eight_pointed(4.8), downward({-6: BRASS_LIGHT, 0: BRASS, 9: BRASS_DARK}))
    pen.fill(circle(0, 0, 3), BRASS_DARK)
    pen.fill(circle(0, 0, 2.4), _RIM_BAND)
    pen.fill(circle(0, -0.9, 0.8), WHITE.faded(0.7))


def _tile(glaze: Colour, ornament: Path) -> Sprite:
    pen = Pen()
    tile = square(TILE_HALF_SIDE, 3.6)
    pen.fill(tile, downward({-48: glaze.lighter(0.22), 48: glaze.towards(_CLAY, 0.04)}))
    pen.fill(ornament, _CLAY.faded(0.11))
    pen.edge(tile, WHITE.faded(0.8), 1.2, blur=0.5)
    pen.edge(tile, _CLAY.faded(0.4), -1.4, blur=0.6)
    return pen.sprite()
