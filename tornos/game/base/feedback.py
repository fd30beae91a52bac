"""What the game has to tell the player."""

from enum import Enum, auto

from ...text import Message
from .events import Chimed, Event


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Feedback:
    def __init__(self) -> None:
        self.message: Message | None = None
        """The answer to the last command."""
        self.tone = Tone.PLAIN
        self.news: list[Message] = []
        """What happened to the player's files. It stays until a move is made."""
        self._events: list[Event] = []

    def say(self, message: Message | None, tone: Tone = Tone.PLAIN) -> None:
        self.message, self.tone = message, tone

    def refuse(self, message: Message) -> None:
        self.say(message, Tone.BAD)
        self.emit(Chimed("error"))

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events
