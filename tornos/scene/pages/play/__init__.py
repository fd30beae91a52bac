"""The play page: the five zones, and on a wide window a panel at each side."""

from ...board.thumbnail import MARK_COLOURS
from ...toolkit.backdrop import backdrop
from .view import PlayView

__all__ = ["MARK_COLOURS", "PlayView", "backdrop"]
