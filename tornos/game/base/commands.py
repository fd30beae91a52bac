"""What a player can ask for, whether by key, mouse or finger."""

from enum import Enum, auto
from typing import Any, NamedTuple


class Action(Enum):
    """A comment gives the argument of an action that takes one."""

    SELECT = auto()  # a token's name
    MOVE = auto()  # a Direction
    TOUCH = auto()  # a cell of the board, or None for its rim
    UNDO = auto()
    UNDO_ALL = auto()
    REDO = auto()
    REDO_ALL = auto()
    UNDO_ANY = auto()
    REDO_ANY = auto()
    RESTART = auto()
    SOLUTION = auto()
    HINT = auto()

    PREVIOUS = auto()
    NEXT = auto()
    PREVIOUS_TIER = auto()
    NEXT_TIER = auto()
    NEXT_PACK = auto()
    DAILY = auto()
    ENDLESS = auto()

    PASTE = auto()
    COPY = auto()
    COPY_MOVES = auto()
    COPY_LINK = auto()
    COPY_TEXT = auto()  # the text
    EXPORT = auto()
    IMPORT = auto()

    SOUND = auto()
    VIEW = auto()
    LABELS = auto()
    LANGUAGE = auto()
    MOTION = auto()
    DEAD_ENDS = auto()
    FULL_SCREEN = auto()

    MENU = auto()
    HELP = auto()
    LEVELS = auto()
    EDITOR = auto()
    CLOSE = auto()

    HIGHLIGHT = auto()  # an item's index
    CHOOSE = auto()  # an item's index, or None for the highlighted one
    SHOW_TAB = auto()  # a tab's index
    NEXT_TAB = auto()  # 1 or -1

    TOGGLE_ARM = auto()  # a post and a Direction
    ROTATE = auto()  # a post
    PLACE = auto()  # a token's name, and a cell or None for off the board
    REMOVE = auto()
    HARDER = auto()
    TRY_OUT = auto()
    KEEP = auto()


class Command(NamedTuple):
    action: Action
    argument: Any = None
    repeat: bool = False
    """Whether it comes from a key that is being held."""
