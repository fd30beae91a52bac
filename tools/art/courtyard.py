"""The frame and the floor, in greys that the game tints for each tier, and the frame's brass."""

from .geometry import Path, around, circle, minus, placed, square, trace, union
from .palette import BLACK, BRASS, BRASS_DARK, BRASS_LIGHT, INK, WHITE, Colour
from .pen import BOARD_SCALE, Pen, downward
from .sprite import Sprite

RIM_WIDTH = 18
TILE_HALF_SIDE = 48.7
# A tile brings its own grout, which overlaps its neighbour's so that no seam can open.
GROUT_HALF_SIDE = 51

_FRAME_PIXELS = 288
_TILE_PIXELS = 304
_SMALL_FRAME_PIXELS = 112
_SMALL_FLOOR_PIXELS = 224


def _grey(level: float) -> Colour:
    return BLACK.towards(WHITE, level)


_FACE = _grey(0.7)
_GROUT = _grey(0.77)
_GLAZES = _grey(0.98), _grey(0.945)


def sprites() -> dict[str, Sprite]:
    return {
        "frame": _frame(),
        "frame-brass-top": _brass(inward=1),
        "frame-brass-bottom": _brass(inward=-1),
        "floor-0": _tile(_GLAZES[0], _flower()),
        "floor-1": _tile(_GLAZES[1], _lattice()),
        "small-frame": _small_frame(),
        "small-floor": _small_floor(),
    }


def _frame() -> Sprite:
    """A plain moulding, as its sides get stretched."""
    pen = Pen(_FRAME_PIXELS)
    half = _FRAME_PIXELS / 2 / BOARD_SCALE
    pen.fill(square(half, 13), _grey(0.44))
    face = square(half - 1, 12)
    pen.fill(face, _FACE)
    pen.edge(face, WHITE, 1.3, blur=0.5)
    pen.edge(face, _grey(0.43), -2.2, blur=0.6)

    channel = square(half - 8.8, 7)
    pen.stroke(channel, WHITE, 5.8)
    pen.stroke(channel, _grey(0.46), 4.2)

    well = square(half - RIM_WIDTH + 3, 5)
    pen.fill(placed(well, y=0.9), WHITE)
    pen.fill(well, _grey(0.36))
    return pen.sheet()


def _brass(inward: int) -> Sprite:
    """A left corner's rosette and studs. The pivot is the corner of the floor."""
    pen = Pen()
    channel, middle = 8.8 - RIM_WIDTH, 10 - RIM_WIDTH
    for along in (2.9, 7.3, 11.7):
        for x, y in ((along, channel), (channel, along)):
            pen.fill(placed(square(1.05), x, y * inward, turn=45), BRASS_LIGHT)
    with pen.at(middle, middle * inward):
        pen.fill(_eight_pointed(5.5), BRASS_DARK.darker(0.7))
        pen.fill(_eight_pointed(4.8), downward({-6: BRASS_LIGHT, 0: BRASS, 9: BRASS_DARK}))
        pen.fill(circle(0, 0, 3), BRASS_DARK)
        pen.erase(circle(0, 0, 2.4))  # the frame shows through, as a stone of its colour
        pen.fill(circle(0, 0, 2.4), INK.faded(0.1))
        pen.fill(circle(0, -0.9, 0.8), WHITE.faded(0.7))
    return pen.sprite()


def _small_frame() -> Sprite:
    pen = _pen_filling(_SMALL_FRAME_PIXELS, 150 + RIM_WIDTH)
    pen.fill(square(150 + RIM_WIDTH, 16), _FACE)
    return pen.sheet()


def _small_floor() -> Sprite:
    """All nine tiles in one, for thumbnails, which come by the dozen."""
    pen = _pen_filling(_SMALL_FLOOR_PIXELS, 153)
    pen.fill(square(153, 7), BLACK.faded(0.4))
    pen.fill(square(150, 5), _GROUT)
    for cell in range(9):
        tile = placed(square(48, 4), 100 * (cell % 3 - 1), 100 * (cell // 3 - 1))
        pen.fill(tile, _GLAZES[cell % 2])
    return pen.sheet()


def _pen_filling(pixels: int, half_side: float) -> Pen:
    return Pen(pixels, pixels / 2 / half_side)


def _tile(glaze: Colour, ornament: Path) -> Sprite:
    pen = _pen_filling(_TILE_PIXELS, GROUT_HALF_SIDE)
    pen.fill(square(GROUT_HALF_SIDE, 1), _GROUT)
    tile = square(TILE_HALF_SIDE, 3.6)
    pen.fill(tile, downward({-48: glaze.lighter(0.22), 48: glaze.towards(BLACK, 0.015)}))
    pen.fill(ornament, BLACK.faded(0.045))
    pen.edge(tile, WHITE, 1.2, blur=0.5)
    pen.edge(tile, BLACK.faded(0.14), -1.4, blur=0.6)
    return pen.sheet()


def _eight_pointed(half_side: float) -> Path:
    """The star of Andalusian tilework: two squares, one turned."""
    one = square(half_side, half_side / 14)
    return union(one, placed(one, turn=45))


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
