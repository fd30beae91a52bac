"""Challenges on their way out, as text or as links."""

from urllib.parse import quote

from ...engine import write
from ...text import Message, plain
from ..game import Game


def copy(game: Game, text: str, confirmation: Message | None = None) -> None:
    """The confirmation is said only when the host answers that the text is in the clipboard."""
    game.feedback.when_done = confirmation or Message("Copied: {text}", text=plain(text, 70))
    game.host.copy(text)


def link_to(game: Game, fragment: str) -> str:
    """The fragment alone where the game has no address, as it can be pasted just the same."""
    site = game.host.site
    return f"{site.address()}#{quote(fragment)}" if site else fragment


def copy_attempt(game: Game, *, moves: bool = False, link: bool = False) -> None:
    attempt = game.play.attempt
    if not attempt.playable:
        game.feedback.refuse(Message("There is no challenge here to copy."))
        return
    text = write(attempt.start, game.analysis.prove_minimum(), attempt.made if moves else ())
    copy(game, link_to(game, text) if link else text)
