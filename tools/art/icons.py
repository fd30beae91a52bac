"""The icons, on a 24-unit grid with one round pen. See `geometry.trace` for the notation."""

from typing import NamedTuple

from .geometry import trace
from .palette import WHITE
from .pen import Pen
from .sprite import ICON_PIXELS, Sprite

_GRID = 24
_STROKE = 2.2


class _Icon(NamedTuple):
    lines: str = ""
    solids: str = ""


def _ring(x: float, y: float, radius: float) -> str:
    half = f"A{radius} 0 1"
    return f"M{x - radius} {y} {half} {x + radius} {y} {half} {x - radius} {y} Z "


def _dot(x: float, y: float) -> str:
    return f"M{x} {y} V{y + 0.1} "


def _frame(left: float, top: float, right: float, bottom: float, corner: float = 2) -> str:
    turn = f"A{corner} 0 1"
    return (
        f"M{left + corner} {top} H{right - corner} {turn} {right} {top + corner} "
        f"V{bottom - corner} {turn} {right - corner} {bottom} "
        f"H{left + corner} {turn} {left} {bottom - corner} "
        f"V{top + corner} {turn} {left + corner} {top} Z "
    )


_SPEAKER = "M3 10 H6.5 L11 5.8 V18.2 L6.5 14 H3 Z"
_TRAY = "M4 15 V18 Q4 20.5 6.5 20.5 H17.5 Q20 20.5 20 18 V15 "
_BACK_SHEET = "M4 15 V6 Q4 3 7 3 H15 "

_ICONS = {
    "sound-on": _Icon("M15 9.2 Q17 12 15 14.8 M18.2 6 Q23.2 12 18.2 18", _SPEAKER),
    "sound-off": _Icon("M15.8 9.3 L21.2 14.7 M21.2 9.3 L15.8 14.7", _SPEAKER),
    "view-tokens": _Icon(_ring(12, 12, 8.8), _ring(12, 12, 3.4)),
    "view-characters": _Icon("", _ring(12, 7, 3.2) + "M5.4 20.2 C5.4 12.6 18.6 12.6 18.6 20.2 Z"),
    "pack": _Icon("M12 4.5 V19.5 M4.5 12 H19.5"),
    "pack-ticked": _Icon("M8.5 3 V14 M3 8.5 H14 M11.5 17.5 L14.8 20.8 L21.4 13.4"),
    "hint": _Icon(
        "M9.2 16.8 C9.2 14 5.6 13 5.6 9 A6.4 0 1 18.4 9 C18.4 13 14.8 14 14.8 16.8 Z M10 20.8 H14"
    ),
    "menu": _Icon("M4 6 H20 M4 12 H20 M4 18 H20"),
    "previous": _Icon("M15 5 L8 12 L15 19"),
    "next": _Icon("M9 5 L16 12 L9 19"),
    "restart": _Icon("M4.3 14.6 A8.1 1 0 5.4 7.6 L4 9.2 M3.6 4 V9.4 H9"),
    "undo-all": _Icon("M3.6 5.5 V18.5 M13 6.5 L7.5 12 L13 17.5 M8 12 H20.6"),
    "undo": _Icon("M8.6 4.4 L4 9 L8.6 13.6 M4.4 9 H14.6 A5.3 0 1 14.6 19.6 H9.6"),
    "redo": _Icon("M15.4 4.4 L20 9 L15.4 13.6 M19.6 9 H9.4 A5.3 0 0 9.4 19.6 H14.4"),
    "redo-all": _Icon("M20.4 5.5 V18.5 M11 6.5 L16.5 12 L11 17.5 M16 12 H3.4"),
    "solution": _Icon(_ring(7.8, 16.2, 4.3) + "M11 13 L20 4 M18.4 5.8 L21 8.4 M15 9.2 L17.2 11.4"),
    "labels": _Icon(_frame(3, 3, 21, 21, 4) + "M8.2 16.6 L12 7.2 L15.8 16.6 M9.6 14 H14.4"),
    "paste": _Icon(
        "M8 5 H7 Q5 5 5 7 V19 Q5 21 7 21 H17 Q19 21 19 19 V7 Q19 5 17 5 H16 M9 12 H15 M9 16.2 H13",
        _frame(9.4, 3.2, 14.6, 6, 0.6),
    ),
    "copy": _Icon(_BACK_SHEET + _frame(8.4, 7.4, 20, 21)),
    "copy-moves": _Icon(
        "M3 15 V6 Q3 3 6 3 H15 " + _frame(7, 7, 21.4, 21.4), "M13 12.2 L16.2 14.2 L13 16.2 Z"
    ),
    "link": _Icon(
        "M9.2 14.8 L14.8 9.2 M11 6.6 L12.8 4.8 A4.5 0 1 19.2 11.2 L17.4 13 "
        "M13 17.4 L11.2 19.2 A4.5 0 1 4.8 12.8 L6.6 11"
    ),
    "browser": _Icon(
        "".join(_frame(x, y, x + 6.2, y + 6.2, 1.2) for x in (3.8, 14) for y in (3.8, 14))
    ),
    "daily": _Icon(
        _frame(3.8, 5, 20.2, 20.6) + "M4 10 H20 M8.2 2.8 V6 M15.8 2.8 V6",
        _frame(14, 14.4, 15.6, 16, 0.2),
    ),
    "endless": _Icon(
        "M12 12 C10 9 8.6 7.8 6.6 7.8 A4.2 0 0 6.6 16.2 C8.6 16.2 10 15 12 12 "
        "C14 9 15.4 7.8 17.4 7.8 A4.2 0 1 17.4 16.2 C15.4 16.2 14 15 12 12 Z"
    ),
    "editor": _Icon(
        "M3.8 20.2 L4.8 15 L15.4 4.4 A2.97 0 1 19.6 8.6 L9 19.2 Z M13.6 6.6 L17.4 10.4"
    ),
    "language": _Icon(
        _ring(12, 12, 9) + "M3 12 H21 M12 3 C6.8 8 6.8 16 12 21 C17.2 16 17.2 8 12 3"
    ),
    "help": _Icon(
        _ring(12, 12, 9.4)
        + _dot(12, 17)
        + "M9.2 9.4 C9.4 6 14.8 6 14.8 9.4 C14.8 11.4 12 11.4 12 13.2"
    ),
    "fullscreen": _Icon("M4 9 V4 H9 M15 4 H20 V9 M20 15 V20 H15 M9 20 H4 V15"),
    "tier-previous": _Icon("M11 6 L5 12 L11 18 M18.4 6 L12.4 12 L18.4 18"),
    "tier-next": _Icon("M13 6 L19 12 L13 18 M5.6 6 L11.6 12 L5.6 18"),
    "close": _Icon("M6 6 L18 18 M18 6 L6 18"),
    "tick": _Icon("M4.6 12.8 L9.6 17.8 L19.4 6.8"),
    "star": _Icon(
        "",
        "M12 3.6 L14.6 9.2 L20.7 9.9 L16.2 14.1 L17.4 20.1 L12 17.1 L6.6 20.1 L7.8 14.1 "
        "L3.3 9.9 L9.4 9.2 Z",
    ),
    "motion": _Icon(_ring(16, 12, 5.2) + "M4.6 7 H8.6 M2.4 12 H7 M4.6 17 H8.6"),
    "dead-end": _Icon(
        _frame(3, 3, 21, 21, 3.4), _frame(7.8, 7.6, 16.2, 8.8, 0.1) + _frame(11, 12.4, 13, 21, 0.1)
    ),
    "warning": _Icon("M12 3.4 L21.6 20 H2.4 Z M12 9.8 V13.2" + _dot(12, 16.6)),
    "play": _Icon("", "M7.6 5.2 L18.8 12 L7.6 18.8 Z"),
    "harder": _Icon(
        "M12 2.8 C13 7.4 18.8 9 18.8 14.4 A6.8 0 1 5.2 14.4 Q5.2 11.2 7.4 8.6 "
        "Q8.2 10.6 9.6 11 Q9 6 12 2.8 Z",
        "M12 15 Q14.6 17.4 12 17.6 Q9.4 17.4 12 15 Z",
    ),
    "save": _Icon(
        "M3 17.6 V6.4 Q3 4.4 5 4.4 H9 L11.4 7 H19 Q21 7 21 9 V17.6 Q21 19.6 19 19.6 H5 "
        "Q3 19.6 3 17.6 Z M12 10.6 V16 M9.3 13.3 H14.7"
    ),
    "trash": _Icon(
        "M4 6.6 H20 M9.2 6.4 V3.4 H14.8 V6.4 M5.8 6.8 L6.6 19 Q6.8 20.8 8.6 20.8 H15.4 "
        "Q17.2 20.8 17.4 19 L18.2 6.8 M10.2 11 V16.4 M13.8 11 V16.4"
    ),
    "export": _Icon(_TRAY + "M12 15 V3.8 M7.6 8 L12 3.6 L16.4 8"),
    "import": _Icon(_TRAY + "M12 3.6 V14.8 M7.6 10.6 L12 15 L16.4 10.6"),
    "up": _Icon("M5 15.4 L12 8.4 L19 15.4"),
    "down": _Icon("M5 8.6 L12 15.6 L19 8.6"),
    "spinner": _Icon("M12 3.6 A8.4 1 1 3.6 12"),
}


def sprites() -> dict[str, Sprite]:
    return {f"icon-{name}": _draw(icon) for name, icon in _ICONS.items()}


def _draw(icon: _Icon) -> Sprite:
    pen = Pen(ICON_PIXELS, scale=ICON_PIXELS / _GRID)
    with pen.at(-_GRID / 2, -_GRID / 2):
        pen.stroke(trace(icon.lines + icon.solids), WHITE, _STROKE)
        pen.fill(trace(icon.solids), WHITE)
    return pen.sprite()
