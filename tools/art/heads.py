"""Faces and hair. A head faces `down`, `up` or `right` (a grey also `left`), or is `happy`."""

from dataclasses import dataclass

from .geometry import Path, circle, oval, paired, placed, polar, together, trace, union
from .hats import HATS, draw_outlined
from .palette import OUTLINE, SKIN, WHITE, Colour, rgb
from .pen import Pen
from .poses import FACINGS
from .shapes import GREYS, numeral
from .sprite import Sprite

_SKULL = trace(
    "M0 -23 C10 -23 15.6 -16 15.6 -7 C15.6 1.4 9 4.8 0 4.8 "
    "C-9 4.8 -15.6 1.4 -15.6 -7 C-15.6 -16 -10 -23 0 -23 Z"
)
_SKIN_SHADE = rgb(0xE8A67E)
_BLUSH = rgb(0xF2786E).faded(0.55)
_HEADBAND = rgb(0x2C3040)
_EYE_Y = -4.6


@dataclass(frozen=True)
class _Hair:
    colour: Colour
    fringe: Path  # over the face, from the front
    back: Path
    side: Path
    loose: Path | None = None  # what hangs behind the face, from the front or the back
    loose_side: Path | None = None


_CROWN = "C-17.6 -18 -10 -23.6 0 -23.6 C10 -23.6 17.6 -18"
_SHORT_BACK = trace(
    f"M-16 -6 {_CROWN} 16 -6 Q14 1 8 1.6 L5 0.4 L0 2.6 L-5 0.4 L-8 1.6 Q-14 1 -16 -6 Z"
)
_SHORT_SIDE = trace(
    f"M-16 -5 {_CROWN} 15.6 -11 Q6 -9 -2 -11 L-4.4 -4.6 L-6.6 -7 "
    "Q-10.6 -6.6 -10 -2 L-10.6 1.6 Q-15 0 -16 -5 Z"
)
_DOME = trace("M-16.4 -11 C-18 -21 -9 -26 0 -26 C9 -26 18 -21 16.4 -11 Q0 -13 -16.4 -11 Z")
_SPIKES = trace(
    "M-16 -10 L-16.4 -16.6 L-19.4 -21 L-13 -21 L-12.4 -26 L-7 -24 H7 "
    "L12.4 -26 L13 -21 L19.4 -21 L16.4 -16.6 L16 -10 L9 -12 L6 -9.6 L0 -12 "
    "L-6 -9.6 L-9 -12 Z"
)
_CURLS = union(
    oval(0, -16, 15, 5.6),
    *(placed(circle(*polar(15.4, angle), 5.2), y=-7.6) for angle in range(-75, 76, 25)),
)
_NAPE = union(*(circle(x, -0.8 - x * x / 90, 4.4) for x in (-13, -6.6, 0, 6.6, 13)))
_PARTED = _Hair(
    rgb(0x9EA3AD),
    trace(
        "M-16 -5 C-20 -20 -10 -27 0 -27 C10 -27 20 -20 16 -5 Q12 -9 11 -12.6 "
        "Q2 -8 -6 -12.6 Q-12 -11 -16 -5 Z"
    ),
    union(_SHORT_BACK, oval(0, -13, 17, 14)),
    union(_SHORT_SIDE, trace("M-16 -5 C-20 -20 -10 -27 1 -27 C12 -27 19 -20 16.4 -12 Z")),
)

_HAIR = {
    "A": _Hair(
        rgb(0x6E3F25),
        trace(f"M-15.8 -5 {_CROWN} 15.8 -5 L12.4 -10 L-12.4 -10 Z"),
        _SHORT_BACK,
        _SHORT_SIDE,
    ),
    "B": _Hair(
        rgb(0xF2C25A),
        trace(f"M-15.8 -1 {_CROWN} 15.8 -1 Q12 -6 10.6 -12 Q0 -8 -10.6 -10 Q-12 -4 -15.8 -1 Z"),
        trace(
            f"M-17 -8 {_CROWN} 17 -8 Q20.6 6 9 5.4 L7.4 3 L6 5.8 Q0 6.8 -6 5.8 L-7.4 3 L-9 5.4 "
            "Q-20.6 6 -17 -8 Z"
        ),
        trace(
            f"M-17 -8 {_CROWN} 15.8 -10.6 Q6 -8.6 -3 -10.4 Q-7 -3 -3.6 4.8 Q-8 6.6 -13 5.4 "
            "Q-20 4 -17 -8 Z"
        ),
        loose=trace(
            "M-15 -16 H15 Q19 -8 18.8 -1 Q18.4 5.6 10 5.2 H-10 "
            "Q-18.4 5.6 -18.8 -1 Q-19 -8 -15 -16 Z"
        ),
    ),
    "C": _Hair(
        rgb(0xD9622B),
        trace(f"M-15.8 -3 {_CROWN} 15.8 -3 Q12 -6 11 -11 H-11 Q-12 -6 -15.8 -3 Z"),
        _SHORT_BACK,
        _SHORT_SIDE,
        loose=paired(trace("M13 -6 C19.6 -8 20.6 0 18.4 6 C14 5 12 0 13 -6 Z")),
        loose_side=trace("M-13 -7 C-21 -10 -24 -1 -21 5.6 C-16 4.6 -13 0 -13 -7 Z"),
    ),
    "D": _Hair(
        rgb(0x4D3530),
        trace(
            f"M-15.8 -3 {_CROWN} 15.8 -3 L13 -4 L12 -10 Q8 -7.6 5 -10.4 Q1 -7.4 -3 -10.4 "
            "L-12 -10 L-13 -4 Z"
        ),
        _SHORT_BACK,
        _SHORT_SIDE,
    ),
    "1": _PARTED,
    "2": _Hair(
        rgb(0xF1F2F6),
        union(_DOME, trace("M-15.8 -3 Q-13 -10 0 -12 Q13 -10 15.8 -3 L16 -14 H-16 Z")),
        union(_DOME, _SHORT_BACK),
        union(_DOME, _SHORT_SIDE),
        loose=paired(circle(16.4, -15.2, 6.2)),
        loose_side=circle(-17, -13.6, 6.8),
    ),
    "3": _Hair(
        rgb(0x757B88),
        union(_SPIKES, paired(trace("M15.8 -4 L12.6 -6 L12 -13 H16 Z"))),
        union(_SPIKES, _SHORT_BACK),
        union(_SPIKES, _SHORT_SIDE),
    ),
    "4": _Hair(
        rgb(0xC6CAD2),
        union(_CURLS, paired(circle(16.4, -5.4, 4.4))),
        union(_CURLS, oval(0, -8, 17, 9), paired(circle(16.4, -5.4, 4.4)), _NAPE),
        union(_CURLS, circle(-16, -5.4, 4.8), circle(-12.4, -1, 4.4), circle(-10, -9, 6)),
    ),
}


def sprites() -> dict[str, Sprite]:
    views = [(name, view) for name in _HAIR for view in (*FACINGS, "happy")]
    # Mirroring a grey would turn its number round.
    views += [(grey, "left") for grey in GREYS]
    return {f"head-{name}-{view}": _head(name, view) for name, view in views}


def _head(name: str, view: str) -> Sprite:
    pen = Pen(256)
    with pen.mirrored(view == "left"):
        _draw_head(pen, name, "right" if view == "left" else view)
    if name in GREYS:
        _draw_number(pen, name)
    return pen.sprite()


def _draw_number(pen: Pen, grey: str) -> None:
    with pen.at(y=-19.6):
        draw_outlined(pen, circle(0, 0, 8), _HEADBAND)
        pen.fill(numeral(grey, 6.4), WHITE)


def _draw_head(pen: Pen, name: str, view: str) -> None:
    hair = _HAIR[name]
    is_bystander = name not in HATS
    loose = hair.loose_side if view == "right" else hair.loose
    if loose is not None:
        draw_outlined(pen, loose, hair.colour.darker(0.12))
    elif view != "right":
        draw_outlined(pen, paired(circle(15.8, -3.8, 2.5)), _SKIN_SHADE)

    draw_outlined(pen, _SKULL, SKIN)
    pen.edge(_SKULL, _SKIN_SHADE.faded(0.55), -1.5)

    locks = {"up": hair.back, "right": hair.side}.get(view, hair.fringe)
    with pen.inside(_SKULL):
        pen.fill(placed(locks, y=1.6), _SKIN_SHADE)
    if view == "right":
        _draw_turned_face(pen, is_bystander)
    elif view != "up":
        _draw_face(pen, is_happy=view == "happy", is_bystander=is_bystander)
    pen.stroke(locks, OUTLINE, 2)
    pen.fill(locks, hair.colour)
    pen.edge(locks, hair.colour.darker(0.22), -1.6)

    if name in HATS:
        HATS[name](pen, "down" if view == "happy" else view)
    elif name in GREYS:
        with pen.inside(locks):
            pen.stroke(trace("M-24 -14 Q0 -21 24 -14"), _HEADBAND, 3.6)
    if name in _FEATURES and view != "up":
        with pen.at(x=6.9 if view == "right" else 0):
            _FEATURES[name](pen, 4.5 if view == "right" else 6)


def _draw_glasses(pen: Pen, eye_x: float) -> None:
    lenses = paired(circle(eye_x, _EYE_Y, min(eye_x - 0.4, 4.5)))
    pen.stroke(together(lenses, trace("M-1.2 -5.4 H1.2")), OUTLINE, 1)


def _draw_moustache(pen: Pen, eye_x: float) -> None:
    half = trace("M0 -1.6 Q3.6 -3 5.6 -0.6 Q7 0.6 8.4 -0.4 Q7 4 0 1 Z")
    whiskers = placed(paired(half), y=0.4, scale=eye_x / 6)
    pen.stroke(whiskers, OUTLINE, 1.2)
    pen.fill(whiskers, _HAIR["3"].colour)


_FEATURES = {"2": _draw_glasses, "3": _draw_moustache}


def _draw_face(pen: Pen, is_happy: bool, is_bystander: bool) -> None:
    if not is_bystander:
        pen.fill(paired(oval(10.2, -0.9, 2.5, 1.5)), _BLUSH)
    if is_happy:
        pen.stroke(paired(trace("M3.8 -3.6 Q6.2 -7.6 8.6 -3.6")), OUTLINE, 1.4)
        mouth = trace("M-3.4 -1.4 H3.4 C3.4 4 -3.4 4 -3.4 -1.4 Z")
        pen.fill(mouth, rgb(0x6B1F2E))
        with pen.inside(mouth):
            pen.fill(circle(0, 3, 2.4), rgb(0xF2786E))
        return
    _draw_eye(pen, -6)
    _draw_eye(pen, 6)
    mouth = trace("M-1.6 0.8 H1.6" if is_bystander else "M-2.3 0 Q0 2.4 2.3 0")
    pen.stroke(mouth, OUTLINE, 1)


def _draw_turned_face(pen: Pen, is_bystander: bool) -> None:
    """Three-quarters to the right: two eyes keep more expression than a true profile."""
    if not is_bystander:
        pen.fill(oval(-1.4, -0.5, 2.5, 1.5), _BLUSH)
    _draw_eye(pen, 2.4)
    _draw_eye(pen, 11.4)
    pen.stroke(trace("M5.6 0.8 H8.2" if is_bystander else "M5 0 Q7 2.2 9 0"), OUTLINE, 1)


def _draw_eye(pen: Pen, x: float) -> None:
    pen.fill(oval(x, _EYE_Y, 2, 2.7), OUTLINE)
    pen.fill(circle(x + 0.55, _EYE_Y - 1.05, 0.8), WHITE)
