"""The player's records: for each challenge, the best unaided solution and the best helped one."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ..engine import Challenge, Move, NotationError, Position, read, write
from ..engine.notation import read_moves, write_moves
from ..engine.position import refit, with_sorted_greys
from ..engine.rules import replay
from ..text import Message, UserError
from .attempt import PASTED, Attempt, Kind
from .host import Storage
from .journal import Journal
from .progress_file import Record, read_progress


class Mark(IntEnum):
    UNSOLVED = 0
    HELPED = 1
    SOLVED = 2
    PERFECT = 3


class Best(NamedTuple):
    """The record that is shown and played, with its moves fitted to the asker's greys."""

    moves: tuple[Move, ...]
    helped: bool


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


class Progress:
    def __init__(self, storage: Storage, tell: Callable[[Message], None]) -> None:
        self.journal = Journal(storage, tell)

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
        minimum = next(
            (record.minimum for record, _ in trusted if record.minimum), challenge.length
        )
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

    def merge(self, data: bytes) -> int:
        """Take the better records of another progress file, and count them."""
        contents = read_progress(data)
        if contents.damaged and not contents.tables:
            raise UserError(Message("it is not a Tornos progress file"))
        taken = sum(map(self._take, contents.records))
        self.journal.sync()
        return taken

    def streak(self, today: date) -> int:
        """Daily challenges solved in a row. Today's can still be done, so it breaks no streak."""
        dailies: dict[date, list[Record]] = {}
        for record in self._records():
            if record.day:
                dailies.setdefault(record.day, []).append(record)
        days = 0
        for back in range(len(dailies) + 1):
            if any(map(_moves_of, dailies.get(today - timedelta(back), []))):
                days += 1
            elif back:
                break
        return days

    def solved_outside_packs(self) -> dict[str, Record]:
        """A record for each such challenge, the latest first. They are not replayed yet."""
        records = [record for record in self._records() if record.source != Kind.PACK]
        return {record.challenge: record for record in reversed(records)}

    def _records(self) -> Iterator[Record]:
        return (record for records in self.journal.by_challenge.values() for record in records)

    def _trusted(self, key: str) -> list[tuple[Record, tuple[Move, ...]]]:
        records = self.journal.by_challenge.get(key, [])
        return [(record, moves) for record in records if (moves := _moves_of(record))]

    def _take(self, new: Record) -> bool:
        """Keep a true solution that is shorter, or is the first from its source or its day."""
        new_moves = _moves_of(new)
        if not new_moves:
            return False
        known = self._trusted(new.challenge)
        beaten = any(
            old.helped == new.helped and len(moves) <= len(new_moves) for old, moves in known
        )
        if beaten and any((old.source, old.day) == (new.source, new.day) for old, _ in known):
            return False
        self.journal.add(new)
        return True
