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
_BAR = BUTTON + MARGIN
_CHALLENGE, _MOVES, _STATUS, _MESSAGE = 58, 48, 46, 50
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
    logo: Rect | None


def is_sideways(window: Rect) -> bool:
    """A phone on its side has no room for a column, so the board goes beside the rest."""
    return window.height < SMALLEST[1]


def text_width(window: Rect) -> float:
    return _SIDE_COLUMN if is_sideways(window) else min(window.width - 2 * MARGIN, _WIDEST_COLUMN)


def arrange(window: Rect, challenge_height: float, message_height: float) -> Zones:
    """Text gets the height that it asks for, and the board gets the rest."""
    challenge_height = max(challenge_height, _CHALLENGE)
    message_height = max(message_height, _MESSAGE)
    if is_sideways(window):
        return _beside(window, challenge_height, message_height)

    bar = Rect(MARGIN, MARGIN, window.width - 2 * MARGIN, BUTTON)
    between_corners = bar.width - 6 * BUTTON - 2 * MARGIN
    wide = between_corners >= _WIDEST_COLUMN
    top = MARGIN if wide else _BAR
    text_height = challenge_height + _MOVES + _STATUS + message_height
    room = window.height - top - text_height - MARGIN
    # Gaps open up as soon as the board is large enough to spare them.
    gap = min(max(room - 300, 0) / 12, _USUAL_GAP)
    side = max(min(room - 4 * gap, window.width - 2 * MARGIN), 60)
    gap = max(gap, min((room - side) / 6, 20))
    y = top + max(room - side - 3 * gap, 0) * 0.6

    rects = []
    column = text_width(window)
    for width, height in (
        (column, challenge_height),
        (min(max(side, _SIDE_COLUMN), column), _MOVES + 4),
        (side, side),
        (column, _STATUS),
        (column, message_height),
    ):
        rects.append(Rect((window.width - width) / 2, y, width, height))
        y += height + (gap if len(rects) < 4 else 0)
    challenge, moves, board, status, message = rects
    logo = None
    if wide:
        logo = Rect(2 * MARGIN, window.height - 48, 130, 32)
    elif between_corners >= 130:
        logo = Rect.around(*bar.centre, 116, 32)
    return Zones(bar, challenge, moves, board, status, message, logo)


def _beside(window: Rect, challenge_height: float, message_height: float) -> Zones:
    side = max(min(window.height - 2 * MARGIN, window.width - _SIDE_COLUMN - 3 * MARGIN), 60)
    spare = (window.width - side - _SIDE_COLUMN) / 3
    board = Rect(2 * spare + _SIDE_COLUMN, (window.height - side) / 2, side, side)
    heights = (BUTTON, challenge_height, _MOVES, _STATUS, message_height)
    gap = min((window.height - 2 * MARGIN - sum(heights)) / 4, 24)
    rects, y = [], float(MARGIN)
    for height in heights:
        rects.append(Rect(spare, y, _SIDE_COLUMN, height))
        y += height + max(gap, -4)
    bar, challenge, moves, status, message = rects
    return Zones(bar, challenge, moves, board, status, message, None)
