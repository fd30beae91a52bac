"""How far the player has come in a pack."""

from ...packs.model import Level, Pack
from ...text import Message
from ..game import Game
from ..playing.scores import Mark


def standing_of(game: Game, level: Level) -> tuple[Mark, bool]:
    """A level's mark, and whether it has unfinished moves."""
    challenge = level.challenge
    if isinstance(challenge, Message):
        return Mark.UNSOLVED, False
    return game.scores.mark(challenge), game.scores.is_started(challenge)


def marks_of(game: Game, pack: Pack, indexes: range) -> list[Mark]:
    return [standing_of(game, pack.levels[index])[0] for index in indexes]
