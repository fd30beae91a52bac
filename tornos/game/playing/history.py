"""The attempts before and after the current one, so that a restart or a change can be undone."""

from typing import Final

from ..base.attempt import EMPTY_BOARD, Attempt, Kind, Origin

MAX_ATTEMPTS: Final = 100


def holds_work(attempt: Attempt) -> bool:
    """Whether it has moves of the player's that no record keeps."""
    return bool(attempt.move_list) and not attempt.borrowed and not attempt.solved


class History:
    def __init__(self) -> None:
        self.current = Attempt.at(Origin(Kind.CUSTOM), EMPTY_BOARD)
        self._started = False
        self._earlier: list[Attempt] = []
        self._later: list[tuple[int, Attempt]] = []
        """Each with the cursor at which the attempt before it had been left."""

    def begin(self, attempt: Attempt) -> None:
        self.forget_later()
        left = self.current
        if self._started and (left.move_list or left.challenge is not attempt.challenge):
            self._earlier.append(left)
        while len(self._earlier) > MAX_ATTEMPTS:
            # Leafing through a pack must not push out an attempt that took work.
            older = self._earlier[: MAX_ATTEMPTS // 2]
            del self._earlier[next((i for i, old in enumerate(older) if not old.move_list), 0)]
        self.current, self._started = attempt, True

    def left_unfinished(self) -> list[Attempt]:
        """The attempts other than the current one that hold work, the nearest last."""
        later = (attempt for _, attempt in self._later)
        return [attempt for attempt in (*self._earlier, *later) if holds_work(attempt)]

    def forget_later(self) -> None:
        """Leave nothing to go forward to. Work that was there is found by going back."""
        self._earlier += (attempt for _, attempt in self._later if holds_work(attempt))
        self._later.clear()

    def go_back(self) -> bool:
        """Return to the attempt before, as it was left, if there is one."""
        if not self._earlier:
            return False
        self._later.append((self._earlier[-1].cursor, self.current))
        self.current = self._earlier.pop()
        return True

    def go_forward(self) -> bool:
        """The inverse of `go_back`, once the moves made before leaving are all redone."""
        if not self._later or self.current.cursor < self._later[-1][0]:
            return False
        self._earlier.append(self.current)
        _, self.current = self._later.pop()
        return True
