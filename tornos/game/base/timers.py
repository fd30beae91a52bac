"""What is to be done at a later time. While none is due, the game asks for no work at all."""

from collections.abc import Callable, Hashable


class Timers:
    """Alarms on the host's clock. An alarm returns whether it changed anything that is on show."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self._alarms: dict[Hashable, tuple[float, Callable[[], bool]]] = {}

    def __contains__(self, name: Hashable) -> bool:
        return name in self._alarms

    @property
    def next_due(self) -> float | None:
        return min((due for due, _ in self._alarms.values()), default=None)

    def set(self, name: Hashable, seconds: float, alarm: Callable[[], bool]) -> None:
        """Ring once, so many seconds from now, instead of any alarm with that name."""
        self._alarms[name] = self.clock() + seconds, alarm

    def cancel(self, name: Hashable) -> None:
        self._alarms.pop(name, None)

    def ring(self, now: float) -> bool:
        """Ring those that are due. Returns whether any changed what is on show."""
        changed = False
        for name in list(self._alarms):
            if name in self._alarms and self._alarms[name][0] <= now:
                changed |= self._alarms.pop(name)[1]()
        return changed
