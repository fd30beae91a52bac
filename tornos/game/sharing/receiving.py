"""What comes in from the host: pasted text, links, files, and answers to what we asked."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import assert_never

from ...engine import Challenge, NotationError
from ...packs.daily import daily_challenge
from ...text import Message, UserError, cause_of
from ..base import inputs
from ..base.attempt import key_of
from ..base.commands import Action
from ..base.feedback import Tone
from ..game import Game
from ..modes.custom import CustomMode
from ..modes.daily import DailyMode
from ..modes.pasted import PastedMode, pasted_pack
from .progress import EXPORT_FILE, Progress, export_progress, import_progress

_CLIPBOARD_FAULTS = {
    "not-text": Message("The clipboard holds something that is not text."),
    "no-answer": Message("The program that owns the clipboard does not answer."),
    "no-helper": Message(
        "No text could be read from the clipboard. Installing xclip or wl-clipboard may help."
    ),
    "unavailable": Message("The clipboard cannot be reached."),
}


def handlers(game: Game) -> dict[Enum, Callable[[], None]]:
    """The commands whose result comes back through `receive`."""
    return {
        Action.PASTE: game.host.request_paste,
        Action.OPEN_FILE: game.host.request_file,
        Action.IMPORT: game.host.request_file,
        Action.EXPORT: partial(_export, game),
    }


def receive(game: Game, answer: inputs.Answer) -> None:
    """Raises a `UserError` for what went wrong."""
    feedback = game.feedback
    match answer:
        case inputs.Pasted(text):
            if not text.strip():
                raise UserError(Message("The clipboard holds no text."))
            open_text(game, text)
        case inputs.FileOpened(_, data):
            _import(game, data)
        case inputs.Copied() | inputs.FileSaved(""):
            feedback.say(feedback.when_done, Tone.GOOD)
        case inputs.FileSaved(place):
            words = Message("{done} It is in {place}", done=feedback.when_done, place=place)
            feedback.say(words, Tone.GOOD)
        case inputs.ClipboardFailed(fault):
            raise UserError(_CLIPBOARD_FAULTS[fault])
        case inputs.Failed(message):
            raise UserError(message)
        case inputs.Advised(topic, message):
            if game.preferences.is_news(topic):
                feedback.news.append(message)
        case inputs.MotionPreferred(reduced):
            game.preferences.follow_system_motion(reduced=reduced)
        case inputs.StorageChanged():
            game.records.journal.sync()  # which also puts back a record that was written over
            game.unfinished.refresh()
        case _:
            assert_never(answer)


def open_text(game: Game, text: str) -> None:
    """Open a challenge, or a post as a temporary pack. Raises a `UserError`."""
    from ...engine.post import read_post  # whose patterns take a while to compile

    try:
        found = read_post(text)
    except NotationError as error:
        message = Message("That text can't be played: {cause}.", cause=error.message)
        raise UserError(message) from None
    if len(found) == 1 and isinstance(found[0], Challenge):
        is_todays = key_of(found[0].start) == key_of(daily_challenge(game.today()).start)
        (DailyMode if is_todays else CustomMode)(game).open(found[0])
        return
    PastedMode(game, pasted_pack(found), 0).open()
    if not game.feedback.message:
        game.feedback.say(
            Message("{total} challenges were pasted. N and P go through them.", total=len(found))
        )


def _progress(game: Game) -> Progress:
    return Progress(game.records, game.unfinished, game.host.storage)


def _export(game: Game) -> None:
    try:
        data, contents = export_progress(_progress(game))
    except OSError as error:
        raise UserError(Message("Nothing was exported: {cause}.", cause=cause_of(error))) from None
    game.feedback.when_done = Message("Exported {contents}.", contents=contents)
    game.host.save_file(EXPORT_FILE, data)


def _import(game: Game, data: bytes) -> None:
    try:
        said = import_progress(_progress(game), data)
    except UserError as error:
        raise UserError(Message("Nothing was imported: {cause}.", cause=error.message)) from None
    game.shelf.forget_folder()
    if not game.play.attempt.move_list:  # The file may have brought moves for this challenge.
        game.play.resume(game.play.attempt)
    game.feedback.say(said, Tone.GOOD)
