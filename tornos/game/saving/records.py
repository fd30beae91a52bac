"""The player's records: for each challenge, the best unaided solution and the best helped one."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ...engine import Challenge, Move, NotationError, Position, read, write
from ...engine.notation import read_moves, write_moves
from ...engine.position import refit, with_sorted_greys
from ...engine.rules import replay
from ...packs.reader import MAX_BYTES
from ...text import Message, UserError
from ..base.attempt import PASTED, Attempt, Kind
from ..base.host import Storage
from .journal import Journal
from .progress_file import EMPTY_FILE, Record, read_progress

_Trusted: TypeAlias = list[tuple[Record, tuple[Move, ...]]]


class Mark(IntEnum):
    UNSOLVED = 0
    HELPED = 1
    SOLVED = 2
    PERFECT = 3


class Best(NamedTuple):
    """The record that is shown and played, with its moves fitted to the asker's greys."""

    moves: tuple[Move, ...]
    helped: bool


@lru_cache(maxsize=256)
def key_of(start: Position) -> str:
    """What progress is keyed by: the challenge itself, however its greys are numbered."""
    return write(with_sorted_greys(start))


@lru_cache(maxsize=256)
def _replayed(challenge: str, written_moves: str) -> tuple[Move, ...] | None:
    """A record's moves, if they really solve its challenge."""
    try:
        start, moves = read(challenge).start, read_moves(written_moves)
    except NotationError:
        return None
    solved = [position.solved for position in replay(start, moves)]
    ends_there = solved == [False] * len(moves) + [True]
    return moves if ends_there and key_of(start) == challenge else None


def _moves_of(record: Record) -> tuple[Move, ...] | None:
    return _replayed(record.challenge, record.moves)


def _minimum_in(trusted: _Trusted) -> int | None:
    return next((record.minimum for record, _ in reversed(trusted) if record.minimum), None)


class Records:
    def __init__(self, storage: Storage, tell: Callable[[Message], None]) -> None:
        self.journal = Journal(storage, tell)
        self._tell = tell
        self._solved_days: set[date] = set()

    def best(self, start: Position) -> Best | None:
        """The unaided record if there is one, else the helped one."""
        found = [
            (record.helped, len(moves), moves) for record, moves in self._trusted(key_of(start))
        ]
        if not found:
            return None
        helped, _, moves = min(found)
        return Best(refit(moves, with_sorted_greys(start), start), helped)

    def mark(self, challenge: Challenge) -> Mark:
        trusted = self._trusted(key_of(challenge.start))
        unaided = [len(moves) for record, moves in trusted if not record.helped]
        if not unaided:
            return Mark.HELPED if trusted else Mark.UNSOLVED
        minimum = _minimum_in(trusted) or challenge.length
        return Mark.PERFECT if min(unaided) == minimum else Mark.SOLVED

    def record(self, attempt: Attempt, minimum: int | None) -> None:
        """Save a solved attempt if it adds anything. On return it is on disk, or cannot be."""
        origin, start = attempt.origin, attempt.start
        source = Kind.CUSTOM if origin.pack and origin.pack.id == PASTED else origin.kind
        moves = write_moves(refit(attempt.made, start, with_sorted_greys(start)))
        self.journal.sync()  # in case the file has been lost or replaced meanwhile
        if self._take(
            Record(key_of(start), attempt.helped, source.value, origin.day, minimum, moves)
        ):
            self.journal.sync()

    def note_minimum(self, start: Position, minimum: int) -> None:
        """Complete a record that was made before the solver had finished. `sync` writes it."""
        trusted = self._trusted(key_of(start))
        if trusted and _minimum_in(trusted) != minimum:
            self.journal.add(trusted[-1][0]._replace(minimum=minimum))

    def merge(self, data: bytes) -> int:
        """Take the better records of another progress file, and count them."""
        if len(data) > MAX_BYTES:
            raise UserError(Message("it is larger than the limit of 16 MB"))
        records, intact, damaged = read_progress(data)
        if not records and (damaged or intact.split() != EMPTY_FILE.split()):
            raise UserError(Message("it is not a Tornos progress file"))
        if damaged:
            self._tell(Message("The imported file is damaged. Only its whole records were read."))
        self.journal.sync()
        taken = sum(map(self._take, records))
        self.journal.sync()
        return taken

    def streak(self, today: date) -> int:
        """Daily challenges solved in a row. Today's can still be done, so it breaks no streak."""
        before_today = 0
        while self._solved_on(today - timedelta(before_today + 1)):
            before_today += 1
        return before_today + self._solved_on(today)

    def solved_outside_packs(self) -> dict[str, Record]:
        """A record for each such challenge, the latest first. They are not replayed yet."""
        records = [record for record in self._records() if record.source != Kind.PACK]
        return {record.challenge: record for record in reversed(records)}

    def _solved_on(self, day: date) -> bool:
        """Each day is replayed once, as the streak is asked for at every redraw."""
        if day not in self._solved_days and any(map(_moves_of, self.journal.by_day.get(day, []))):
            self._solved_days.add(day)
        return day in self._solved_days

    def _records(self) -> Iterator[Record]:
        return (record for records in self.journal.by_challenge.values() for record in records)

    def _trusted(self, key: str) -> _Trusted:
        records = self.journal.by_challenge.get(key, [])
        return [(record, moves) for record in records if (moves := _moves_of(record))]

    def _take(self, new: Record) -> bool:
        """Keep a true solution that is shorter, or the first with its minimum, source or day."""
        new_moves = _moves_of(new)
        if not new_moves:
            return False
        known = self._trusted(new.challenge)
        beaten = any(
            old.helped == new.helped and len(moves) <= len(new_moves) for old, moves in known
        )
        seen_there = any((old.source, old.day) == (new.source, new.day) for old, _ in known)
        if beaten and seen_there and (_minimum_in(known) or not new.minimum):
            return False
        self.journal.add(new)
        return True
