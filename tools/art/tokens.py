"""The glossy discs of the token view."""

from .geometry import circle, minus, oval, placed
from .palette import BLACK, CREAM, INK, TOKEN_COLOURS, WHITE
from .pen import Pen, downward, silhouette
from .shapes import GREYS, SHAPED_LETTERS, numeral, shape
from .sprite import Sprite

TOKEN_RADIUS = 28.7


def sprites() -> dict[str, Sprite]:
    return {
        **{f"token-{name}": _token(name) for name in (*TOKEN_COLOURS, *GREYS)},
        "token-shadow": silhouette(circle(0, 0, 27.5), BLACK.faded(0.4), blur=2.2),
    }


def draw_token(pen: Pen, name: str) -> None:
    colour = TOKEN_COLOURS["X" if name in GREYS else name]
    pen.fill(circle(0, 0, TOKEN_RADIUS), colour.darker(0.68))
    pen.fill(circle(0, 0, TOKEN_RADIUS - 1.1), colour.darker(0.36))

    # The face sits high, which leaves the disc's side showing below it.
    with pen.at(y=-1.5):
        face = oval(0, 0, 26.9, 26.1)
        pen.fill(face, downward({-26: colour.lighter(0.36), 0: colour, 26: colour.darker(0.06)}))
        dish = oval(0, 0, 20.6, 20)
        pen.fill(placed(dish, y=1), colour.lighter(0.42))
        pen.fill(dish, downward({-20: colour.darker(0.1), 20: colour.lighter(0.1)}))
        pen.edge(dish, colour.darker(0.36), 1.2)
        gleam = minus(oval(0, 0, 25.4, 24.8), oval(0, 2.7, 26.6, 24.8))
        pen.fill(gleam, downward({-25: WHITE.faded(0.85), -9: WHITE.faded(0)}))
        if name in SHAPED_LETTERS:
            pen.fill(shape(name, 13.6, y=1.5), colour.darker(0.42))
            pen.fill(shape(name, 13.6, y=0.2), CREAM)
        elif name in GREYS:
            # Dark and sunk, where a colour's shape is pale and raised.
            pen.fill(numeral(name, 14.4, y=1.3), colour.lighter(0.6))
            pen.fill(numeral(name, 14.4, y=0.2), INK.lighter(0.06))


def _token(name: str) -> Sprite:
    pen = Pen()
    draw_token(pen, name)
    return pen.sprite()
