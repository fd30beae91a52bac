"""Challenges in and out as text: the clipboard, links, and progress files."""

import re
from urllib.parse import quote, unquote

from ...engine import Challenge, NotationError, write
from ...engine.cleanup import check_size
from ...packs.model import Level, Pack
from ...text import Counted, Message, UserError, plain
from ..base.attempt import PASTED, Kind, Origin
from ..base.feedback import Feedback, Tone
from ..base.host import Host
from ..base.inputs import Answer, ClipboardFailed, Copied, Imported, Pasted
from ..modes.pack import Navigation
from ..playing.play import Play
from ..saving.progress_file import PROGRESS_FILE
from ..saving.records import Records

_LINK = re.compile(r"(?:\bhttps?://[^\s#]{0,2000}+|\A\s*+)#([^\s<>\]]+)")
_CLIPBOARD_FAULTS = {
    "not-text": Message("The clipboard holds something that is not text."),
    "no-answer": Message("The program that owns the clipboard does not answer."),
    "no-helper": Message(
        "No text could be read from the clipboard. Installing xclip or wl-clipboard may help."
    ),
    "unavailable": Message("The clipboard cannot be reached."),
}


def read_shared(text: str) -> list[Challenge | NotationError]:
    """The challenges in a pasted text, in which a link stands for the notation that it holds."""
    from ...engine.post import read_post  # whose patterns take a while to compile

    check_size(text)
    return read_post(_LINK.sub(lambda link: " " + unquote(link[1]), text))


def link_to(address: str, notation: str) -> str:
    return f"{address}#{quote(notation)}"


class Sharing:
    def __init__(
        self, host: Host, play: Play, navigation: Navigation, progress: Records, feedback: Feedback
    ) -> None:
        self._host = host
        self._play = play
        self._navigation = navigation
        self._progress = progress
        self._feedback = feedback
        self._copying = ""

    def copy(self, text: str) -> None:
        self._copying = text
        self._host.copy(text)

    def copy_attempt(self, minimum: int | None, *, moves: bool = False, link: bool = False) -> None:
        attempt = self._play.attempt
        if not attempt.playable:
            self._feedback.refuse(Message("There is no challenge here to copy."))
            return
        text = write(attempt.start, minimum, attempt.made if moves else ())
        self.copy(link_to(self._host.page.address(), text) if link and self._host.page else text)

    def export_progress(self) -> None:
        if self._host.page:
            self._progress.journal.sync()
            self._host.page.download(PROGRESS_FILE, self._progress.journal.export())

    def request_import(self) -> None:
        if self._host.page:
            self._host.page.request_file()

    def open_text(self, text: str) -> None:
        """Open a challenge, or a post as a temporary pack. Raises a `UserError`."""
        try:
            found = read_shared(text)
        except NotationError as error:
            message = Message("That text can't be played: {cause}.", cause=error.message)
            raise UserError(message) from None
        if len(found) == 1 and isinstance(found[0], Challenge):
            self._play.open(Origin(Kind.CUSTOM), found[0])
            return
        levels = tuple(
            Level("", "", already_read=item)
            if isinstance(item, Challenge)
            else Level("", "", fault=item.message)
            for item in found
        )
        self._navigation.open_pasted(Pack(PASTED, "", levels))
        if not self._feedback.message:
            self._feedback.say(
                Message(
                    "{total} challenges were pasted. N and P go through them.", total=len(found)
                )
            )

    def receive(self, answer: Answer) -> None:
        match answer:
            case Pasted(text) if not text.strip():
                self._feedback.refuse(Message("The clipboard holds no text."))
            case Pasted(text):
                try:
                    self.open_text(text)
                except UserError as error:
                    self._feedback.refuse(error.message)
            case Copied():
                text = plain(self._copying, 70)
                self._feedback.say(Message("Copied: {text}", text=text), Tone.GOOD)
            case ClipboardFailed(fault):
                self._feedback.refuse(_CLIPBOARD_FAULTS[fault])
            case Imported(data):
                try:
                    self._feedback.say(imported(self._progress.merge(data)), Tone.GOOD)
                except UserError as error:
                    self._feedback.refuse(
                        Message("Nothing was imported: {cause}.", cause=error.message)
                    )


def imported(count: int) -> Message:
    return Counted("{count} new record was imported.", "{count} new records were imported.", count)
