"""Where the five zones go in a window of any shape."""

import math
from typing import Final, NamedTuple

from .frame import Rect
from .theme import BUTTON, MARGIN

SMALLEST: Final = (360, 540)
"""The smallest upright window at which nothing has to shrink."""

_SMALLEST_SIDEWAYS = (640, 330)
_WIDEST_COLUMN = 520
_SIDE_COLUMN = 344
_WIDEST_SIDE_COLUMN = 420
_WIDEST_CHALLENGE = 420
_NARROWEST_PANEL, _WIDEST_PANEL, _TALLEST_PANEL = 228, 340, 780
_BAR = BUTTON + MARGIN
_CHALLENGE, _MOVES, _STATUS = 58, 50, 46
_MESSAGE, _AMPLE_MESSAGE = 58, 96
_USUAL_GAP = 8


def scale_for(width: float, height: float) -> float:
    """How much to enlarge everything. In steps, because each new size of font takes time."""
    upright = min(width / SMALLEST[0], height / SMALLEST[1])
    if upright >= 1:
        # The board takes more of a large window than the text does.
        return max(1.0, math.floor(upright * 0.72 * 8) / 8)
    sideways = min(width / _SMALLEST_SIDEWAYS[0], height / _SMALLEST_SIDEWAYS[1], 1)
    return max(math.floor(max(upright, sideways) * 16) / 16, 1 / 16)


class Zones(NamedTuple):
    bar: Rect
    """The options at its left end, and the hint and the menu at its right."""
    challenge: Rect
    moves: Rect
    board: Rect
    status: Rect
    message: Rect
    """It reaches to the foot of the window."""
    sides: tuple[Rect, Rect] | None = None
    """The panels left and right of the zones, in a window that is wide enough."""


def is_sideways(window: Rect) -> bool:
    """A phone on its side has no room for a column, so the board goes beside the rest."""
    return window.height < SMALLEST[1]


def text_width(window: Rect) -> float:
    if is_sideways(window):
        beside_board = window.width - window.height - 4 * MARGIN
        return min(max(beside_board, _SIDE_COLUMN), _WIDEST_SIDE_COLUMN)
    return min(window.width - 2 * MARGIN, _WIDEST_COLUMN)


def arrange(window: Rect, challenge_height: float = 0, message_height: float = 0) -> Zones:
    """Text gets at least the height that it asks for, and the board gets the rest."""
    challenge_height = max(challenge_height, _CHALLENGE)
    message_height = max(message_height, _MESSAGE)
    if is_sideways(window):
        return _beside(window, challenge_height, message_height)

    bar = Rect(MARGIN, MARGIN, window.width - 2 * MARGIN, BUTTON)
    between_corners = bar.width - 10 * BUTTON
    top = MARGIN if between_corners >= _WIDEST_CHALLENGE else _BAR + 2
    room = window.height - top - challenge_height - _MOVES - _STATUS - message_height - MARGIN / 2
    # Gaps open up as soon as the board is large enough to spare them.
    gap = min(max(room - 400, 0) / 12, _USUAL_GAP)
    side = max(min(room - 3 * gap, window.width - 2 * MARGIN), 60)
    spare = max(room - side - 3 * gap - (_AMPLE_MESSAGE - _MESSAGE), 0)
    widening = min(spare / 6, 14)
    y = top + (spare - 3 * widening) * 0.5

    rects = []
    column = text_width(window)
    for width, height in (
        (min(column, _WIDEST_CHALLENGE), challenge_height),
        (min(max(side, _SIDE_COLUMN), column), _MOVES),
        (side, side),
    ):
        rects.append(Rect((window.width - width) / 2, y, width, height))
        y += height + gap + widening
    challenge, moves, board = rects
    status = Rect((window.width - column) / 2, y, column, _STATUS)
    message = status._replace(y=status.bottom, height=window.height - status.bottom - MARGIN / 2)
    return Zones(bar, challenge, moves, board, status, message, _sides(window, max(side, column)))


def _sides(window: Rect, middle: float) -> tuple[Rect, Rect] | None:
    room = (window.width - middle) / 2
    width = min(room - 3 * MARGIN, max(room * 0.8, _NARROWEST_PANEL), _WIDEST_PANEL)
    if width < _NARROWEST_PANEL:
        return None
    top, from_middle = _BAR + 2 * MARGIN, middle / 2 + min((room - width) / 2, 64)
    left = Rect(
        window.width / 2 - from_middle - width,
        top,
        width,
        min(window.height - top - 2 * MARGIN, _TALLEST_PANEL),
    )
    return left, left._replace(x=window.width / 2 + from_middle)


def _beside(window: Rect, challenge_height: float, message_height: float) -> Zones:
    column = text_width(window)
    side = max(min(window.height - 2 * MARGIN, window.width - column - 3 * MARGIN), 60)
    spare = (window.width - side - column) / 3
    board = Rect(2 * spare + column, (window.height - side) / 2, side, side)
    heights = (BUTTON, challenge_height, _MOVES, _STATUS)
    room = window.height - 2 * MARGIN - sum(heights) - max(message_height, _AMPLE_MESSAGE)
    rects, y = [], float(MARGIN)
    for height in heights:
        rects.append(Rect(spare, y, column, height))
        y += height + min(max(room / 5, 0), 20)
    bar, challenge, moves, status = rects
    message = status._replace(y=status.bottom, height=window.height - status.bottom - MARGIN / 2)
    return Zones(bar, challenge, moves, board, status, message)
