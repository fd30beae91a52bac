"""The attempts before and after the current one, so that a restart or a change can be undone."""

from typing import Final

from ..base.attempt import Attempt

MAX_ATTEMPTS: Final = 100


class History:
    """Like a web browser's, with attempts for pages. It is empty until the first `begin`."""

    current: Attempt

    def __init__(self) -> None:
        self._earlier: list[Attempt] = []
        self._later: list[tuple[int, Attempt]] = []
        """Each with the cursor at which the attempt before it had been left."""

    @property
    def just_restarted(self) -> bool:
        """Whether the board is untouched, and going back would bring moves to it."""
        before = self._earlier[-1] if self._earlier else None
        return bool(before and before.key == self.current.key and not self.current.move_list)

    def begin(self, attempt: Attempt) -> None:
        self.forget_later()
        left: Attempt | None = getattr(self, "current", None)
        if left and not _carries_on(attempt, left):
            self._earlier.append(left)
        while len(self._earlier) > MAX_ATTEMPTS:
            # Leafing through a pack must not push out an attempt that took work.
            older = self._earlier[: MAX_ATTEMPTS // 2]
            del self._earlier[next((i for i, old in enumerate(older) if not old.move_list), 0)]
        self.current = attempt

    def left_unfinished(self) -> list[Attempt]:
        """The attempts other than the current one that hold work, the nearest last, each once."""
        later = (attempt for _, attempt in self._later)
        distinct: dict[object, Attempt] = {}
        for attempt in (*self._earlier, *later):
            if attempt.holds_work:
                distinct.pop(work := (attempt.key, attempt.move_list), None)
                distinct[work] = attempt
        return list(distinct.values())

    def forget_later(self) -> None:
        """Leave nothing to go forward to. Work that was there is found by going back."""
        self._earlier += (attempt for _, attempt in self._later if attempt.holds_work)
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
        if not self._later:
            return False
        if self.current.cursor < min(self._later[-1][0], len(self.current.move_list)):
            return False
        self._earlier.append(self.current)
        _, self.current = self._later.pop()
        return True


def _carries_on(new: Attempt, old: Attempt) -> bool:
    """Whether going back from the new attempt to the old one would show nothing else."""
    same_moves = (new.move_list, new.replay) == (old.move_list, old.replay)
    return new.key == old.key and (same_moves or not old.move_list)
