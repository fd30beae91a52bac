"""What the game has to tell the player."""

from collections.abc import Hashable
from enum import Enum, auto

from ...text import Message
from .events import Chimed, Event


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Feedback:
    """Words for the player, and events for the scene, gathered until they are shown."""

    def __init__(self) -> None:
        self.message: Message | None = None
        """The answer to the last command."""
        self.tone = Tone.PLAIN
        self.news: list[Message] = []
        """What happened to the player's files. It goes with a move, or the second command."""
        self._old_news: list[Message] = []
        self.problems: dict[Hashable, Message] = {}
        """Each stays until whoever put it here takes it away."""
        self.when_done: Message | None = None
        """What to say when the host answers that a text is copied, or a file saved."""
        self.happened: list[Event] = []
        """Since the last command was given."""
        self._events: list[Event] = []

    def begin_command(self) -> None:
        self.say(None)
        self.happened = []
        self.news[:] = self._old_news = [each for each in self.news if each not in self._old_news]

    def say(self, message: Message | None, tone: Tone = Tone.PLAIN) -> None:
        self.message, self.tone = message, tone

    def refuse(self, message: Message) -> None:
        self.say(message, Tone.BAD)
        self.emit(Chimed("error"))

    def emit(self, event: Event) -> None:
        self._events.append(event)
        self.happened.append(event)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events
