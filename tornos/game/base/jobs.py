"""Long work, advanced a few milliseconds at a time between frames."""

from collections.abc import Callable
from enum import IntEnum, auto

from ...engine.steps import Steps


class Job(IntEnum):
    """The kinds of work, the most urgent first. There is at most one of each."""

    OPENING = auto()
    """Reading the pack of the level that was asked for."""
    MAKING = auto()
    """The new challenge that the player is waiting for."""
    SHARING = auto()
    """Judging the moves of a result that is to be shared."""
    PAGE = auto()
    """Whatever the top page is working out."""
    ANALYSIS = auto()
    TALLY = auto()
    PROVING = auto()
    """The minimums that stars depend on."""
    PREPARING = auto()
    """The new challenge that the player will want next."""


class Jobs:
    """The work in hand. A job is a generator, so that it needs no thread."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._running: dict[Job, Steps[None]] = {}
        self._has_news = False

    def __bool__(self) -> bool:
        return bool(self._running)

    def __contains__(self, job: Job) -> bool:
        return job in self._running

    def start(self, job: Job, steps: Steps[None]) -> None:
        """Replace any work of that kind. Work that needs no pause is done on return."""
        self._running[job] = steps
        self._advance(job)

    def cancel(self, job: Job) -> None:
        self._running.pop(job, None)

    def announce(self) -> None:
        """For a job to say that it has something to show before it ends."""
        self._has_news = True

    def run(self, seconds: float) -> bool:
        """Work for about so long. Returns early, and True, when there is something to show."""
        deadline, self._has_news = self._clock() + seconds, False
        while self._running and not self._has_news and self._clock() < deadline:
            self._advance(min(self._running))
        return self._has_news

    def complete(self, job: Job) -> None:
        """Finish one job now."""
        while job in self._running:
            self._advance(job)

    def _advance(self, job: Job) -> None:
        steps = self._running[job]
        try:
            next(steps)
        except StopIteration:
            if self._running.get(job) is steps:
                del self._running[job]
            self.announce()
