"""A newcomer's way through Basic: from its hard first challenge to the lessons, and back."""

from typing import Final

from ...text import Message
from ..base.commands import Action, Command
from ..base.mode import Offer
from ..game import Game
from ..saving.place import FIRST_PACK
from .pack import PackMode

LESSONS: Final = range(1, 15)
"""Their indexes in Basic."""
_READY_AFTER: Final = 3
"""The last lesson with one token, which is all that Basic 1 has."""


def lesson_offer(game: Game) -> Offer | None:
    """Where a newcomer should go from here, if that is not simply the next challenge."""
    mode = game.mode
    if not (isinstance(mode, PackMode) and mode.pack.id == FIRST_PACK and mode.index in range(15)):
        return None

    def is_solved(index: int) -> bool:
        return bool(game.scores.mark(PackMode(game, mode.pack, index).challenge))

    if not game.play.attempt.solved:
        is_new = mode.index == 0 and not is_solved(0) and not is_solved(_READY_AFTER)
        left = next((index for index in LESSONS if not is_solved(index)), 1) if is_new else None
        return _open(Message("Start with the lessons"), left) if left else None
    if mode.index in {_READY_AFTER, LESSONS[-1]} and not is_solved(0):
        return _open(Message("Now try Basic 1"), 0)
    if mode.index == 0 and is_solved(1):
        left = next((index for index in LESSONS if not is_solved(index)), None)
        return _open(Message("On with the lessons"), left) if left else None
    return None


def _open(label: Message, index: int) -> Offer:
    return Offer(label, Command(Action.OPEN_LEVEL, (FIRST_PACK, index)))
