"""An attempt, and a place in a pack, as tables of `settings.toml`."""

from dataclasses import replace
from datetime import date
from itertools import chain

from ...engine import Challenge, NotationError, Position, read, write
from ...engine.cleanup import MAX_TEXT_BYTES
from ...engine.notation import read_moves, write_moves
from ...engine.position import refit
from ...engine.steps import Steps
from ...packs.model import Level, Pack
from ..base.attempt import PASTED, Attempt, Kind, Origin
from .damage import Table
from .records import key_of


def attempt_table(attempt: Attempt) -> Table:
    """Every key is always written, so that one attempt never keeps a part of another."""
    origin, challenge = attempt.origin, attempt.challenge
    temporary = origin.pack is not None and origin.pack.id == PASTED
    text = write(challenge.start, challenge.length, challenge.moves) if attempt.playable else ""
    if len(text) > MAX_TEXT_BYTES:  # Moves pasted without spaces grow, and would not read again.
        text = write(challenge.start, challenge.length)
    return {
        "source": Kind.CUSTOM.value if temporary else origin.kind.value,
        "pack": origin.pack.id if origin.pack and not temporary else "",
        "level": origin.index + 1 if origin.pack and not temporary else 0,
        "day": origin.day or "",
        "challenge": text,
        "moves": write_moves(step.move for step in attempt.move_list),
        "made": attempt.cursor,
        "helped": attempt.helped,
        "borrowed": attempt.borrowed,
    }


def saved_attempt(table: Table) -> Attempt | None:
    """The attempt in a table, as far as it replays. One from a pack comes back without its pack."""
    try:
        challenge = read(str(table.get("challenge")))
        moves = read_moves(str(table.get("moves", "")))
        kind = Kind(str(table.get("source")))
    except (NotationError, ValueError):
        return None
    day, made = table.get("day"), table.get("made")
    origin = Origin(kind, day=day if type(day) is date and kind is Kind.DAILY else None)
    attempt = Attempt.at(origin, challenge, moves)
    for _ in range(min(made, len(attempt.move_list)) if isinstance(made, int) else 0):
        attempt = attempt.redone()
    helped = table.get("helped") is not False  # Damage must not make an attempt unaided.
    return replace(attempt, helped=helped, borrowed=bool(table.get("borrowed")))


def transplanted(attempt: Attempt, pack: Pack, index: int) -> Attempt:
    """The same attempt on a pack's copy of its challenge, whose greys may be in another order."""
    challenge = pack.levels[index].challenge
    assert isinstance(challenge, Challenge)
    moves = refit((step.move for step in attempt.move_list), attempt.start, challenge.start)
    moved = Attempt.at(Origin(Kind.PACK, pack, index), challenge, moves)
    for _ in range(attempt.cursor):
        moved = moved.redone()
    return replace(moved, helped=attempt.helped, borrowed=attempt.borrowed)


def place_table(index: int, start: Position) -> Table:
    return {"level": index + 1, "challenge": key_of(start) if start.tokens else ""}


def index_in(table: object) -> int:
    """The index that a place's level had when it was left."""
    number = table.get("level") if isinstance(table, dict) else None
    return max(number - 1, 0) if isinstance(number, int) else 0


def holds(level: Level, key: str) -> bool:
    return isinstance(level.challenge, Challenge) and key_of(level.challenge.start) == key


def find_place(pack: Pack, table: object) -> Steps[int]:
    """The index of the level that was left: the same challenge wherever it is, else the number."""
    key = table.get("challenge") if isinstance(table, dict) else None
    last_index = min(index_in(table), len(pack.levels) - 1)
    if isinstance(key, str) and key:
        # Reading a level is slow beside looking at its text, which nearly always tells.
        likely = (index for index, level in enumerate(pack.levels) if level.text.endswith(key))
        for tried, index in enumerate(chain([last_index], likely, range(len(pack.levels))), 1):
            if holds(pack.levels[index], key):
                return index
            if tried % 10 == 0:
                yield
    return last_index
