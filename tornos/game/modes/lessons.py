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
    if not (isinstance(mode, PackMode) and mode.pack.id == FIRST_PACK):
        return None
    if not mode.index < LESSONS.stop <= len(mode.pack.levels):  # A pack file may stand in for it.
        return None

    def is_solved(index: int) -> bool:
        return bool(game.scores.mark(PackMode(game, mode.pack, index).challenge))

    if mode.index:
        is_ready = game.play.attempt.solved and mode.index in {_READY_AFTER, LESSONS[-1]}
        return _open(Message("Now try Basic 1"), 0) if is_ready and not is_solved(0) else None
    lesson = next((index for index in LESSONS if not is_solved(index)), None)
    if lesson and game.play.attempt.solved and lesson > LESSONS.start:
        return _open(Message("On with the lessons"), lesson)
    if lesson and not is_solved(0) and not is_solved(_READY_AFTER):
        return _open(Message("Start with the lessons"), lesson)
    return None


def _open(label: Message, index: int) -> Offer:
    return Offer(label, Command(Action.OPEN_LEVEL, (FIRST_PACK, index)))
