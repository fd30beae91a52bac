"""One hat for each colour. Each shows its colour's shape from every side."""

from collections.abc import Callable

from .bodies import LINE
from .geometry import Path, oval, paired, trace
from .palette import CREAM, OUTLINE, TOKEN_COLOURS, Colour, rgb
from .pen import Pen
from .shapes import shape


def draw_outlined(pen: Pen, part: Path, colour: Colour) -> None:
    pen.stroke(part, OUTLINE, 2 * LINE)
    pen.fill(part, colour)


def _draw_felt(pen: Pen, part: Path, colour: Colour) -> None:
    draw_outlined(pen, part, colour)
    pen.edge(part, colour.lighter(0.38), 1.4)
    pen.edge(part, colour.darker(0.2), -1.4)


def _cap(pen: Pen, facing: str) -> None:
    colour = TOKEN_COLOURS["A"]
    hem = {"down": -13, "up": -4.6, "right": -11}[facing]
    dome = trace(
        f"M-16.6 -11 C-17.6 -21 -10 -27.4 0 -27.4 C10 -27.4 17.6 -21 16.6 -11 Q0 {hem} -16.6 -11 Z"
    )
    draw_outlined(pen, oval(0, -27.4, 2.4, 1.2), colour.darker(0.2))
    _draw_felt(pen, dome, colour)
    pen.stroke(paired(trace("M4 -26.4 Q10.6 -22 10.6 -13")), colour.darker(0.22), 0.8)
    if facing == "down":
        peak = trace(
            "M-15 -12.6 Q0 -16 15 -12.6 Q19 -10 17 -8.6 Q0 -11.6 -17 -8.6 Q-19 -10 -15 -12.6 Z"
        )
        draw_outlined(pen, peak, colour.darker(0.34))
    elif facing == "right":
        peak = trace("M3 -11 Q13 -15.4 21 -13.6 Q25.6 -12.4 25 -10 Q16 -9.6 3 -11 Z")
        draw_outlined(pen, peak, colour.darker(0.34))
    pen.fill(shape("A", 5.8, y={"down": -21, "up": -18, "right": -19.6}[facing]), CREAM)


def _beret(pen: Pen, facing: str) -> None:
    colour = TOKEN_COLOURS["B"].lighter(0.06)
    with pen.at(y=-18.2, turn=6 if facing == "up" else -6):
        draw_outlined(pen, oval(0, 3.6, 15.6, 3.8), colour.darker(0.3))
        puff = trace(
            "M0 -9.6 C9.6 -9.6 19 -3 19 1.8 C19 5.6 10 5.6 0 5.6 "
            "C-10 5.6 -19 5.6 -19 1.8 C-19 -3 -9.6 -9.6 0 -9.6 Z"
        )
        _draw_felt(pen, puff, colour)
        pen.fill(shape("B", 6.5, y=-1.9), CREAM)


def _bucket_hat(pen: Pen, facing: str) -> None:
    colour = TOKEN_COLOURS["C"].lighter(0.04)
    with pen.at(y=1 if facing == "up" else 0):
        crown = trace("M-14.6 -13 C-14.6 -24 -9 -28.2 0 -28.2 C9 -28.2 14.6 -24 14.6 -13 Z")
        _draw_felt(pen, crown, colour)
        brim = trace("M-15 -15.6 Q0 -12.4 15 -15.6 L20.6 -10.4 Q0 -7.4 -20.6 -10.4 Z")
        _draw_felt(pen, brim, colour)
        pen.fill(shape("C", 6.1, y=-20.8), CREAM)


def _cordovan_hat(pen: Pen, facing: str) -> None:
    colour = TOKEN_COLOURS["D"]
    with pen.at(y=1 if facing == "up" else 0):
        _draw_felt(pen, oval(0, -14.2, 22, 4.4), colour.darker(0.08))
        crown = trace(
            "M-13.8 -14.6 L-12.6 -25.2 Q0 -30 12.6 -25.2 L13.8 -14.6 Q0 -11.4 -13.8 -14.6 Z"
        )
        _draw_felt(pen, crown, colour)
        with pen.inside(crown):
            pen.stroke(trace("M-15 -16.6 Q0 -12.8 15 -16.6"), rgb(0x8A3A1C), 3.4)
        badge = shape("D", 5.9, y=-20.2)
        pen.stroke(badge, colour.darker(0.45), 1.4)  # cream alone is faint on orange
        pen.fill(badge, CREAM)


HATS: dict[str, Callable[[Pen, str], None]] = {
    "A": _cap,
    "B": _beret,
    "C": _bucket_hat,
    "D": _cordovan_hat,
}
