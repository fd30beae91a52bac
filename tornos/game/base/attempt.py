"""An attempt at a challenge: where it came from, the moves, and how many of them are made."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cache
from typing import Final, NamedTuple

from ...engine import Challenge, Move, Moved, Position, Turn, apply_move
from ...engine.board import NEIGHBOURS, turned, with_arms
from ...engine.tiers import Tier
from ...packs.model import Level, Pack
from ...text import Message

EMPTY_BOARD: Final = Challenge(Position((0, 0, 0, 0), ()))
"""What stands in for a level that cannot be read."""

PASTED: Final = "(pasted)"
"""The id of the temporary pack made from a post. No real id has brackets."""


class Kind(StrEnum):
    PACK = "pack"
    CUSTOM = "custom"
    DAILY = "daily"
    ENDLESS = "endless"


@dataclass(frozen=True)
class Origin:
    """Where a challenge comes from."""

    kind: Kind
    pack: Pack | None = None
    index: int = 0
    day: date | None = None

    @property
    def level(self) -> Level | None:
        return self.pack.levels[self.index] if self.pack else None

    @property
    def fault(self) -> Message | None:
        """Why the level cannot be played."""
        challenge = self.level.challenge if self.level else None
        return challenge if isinstance(challenge, Message) else None


class ListedMove(NamedTuple):
    """A move with what it turned, which is all it takes to play it either way."""

    move: Move
    turn: Turn | None

    def after(self, position: Position) -> Position:
        result = apply_move(position, self.move)
        assert isinstance(result, Moved)
        return result.position

    def before(self, position: Position) -> Position:
        token, direction = self.move
        layout = position.turnstiles
        if self.turn:
            post, sense = self.turn
            layout = with_arms(layout, post, turned(layout[post], -sense))
        tokens = dict(position.tokens)
        origin = NEIGHBOURS[tokens[token]][direction.opposite]
        assert origin is not None
        return Position(layout, tuple((tokens | {token: origin}).items()))


listed_move = cache(ListedMove)
"""There are few different steps, so a long move list costs one pointer a move."""


@dataclass(frozen=True)
class Attempt:
    origin: Origin
    challenge: Challenge
    position: Position
    move_list: tuple[ListedMove, ...] = ()
    cursor: int = 0
    """How many of the steps are made. The rest are the redo list."""
    helped: bool = False
    borrowed: bool = False
    """Whether the redo list is somebody else's work, so that using it counts as help."""

    @classmethod
    def at(
        cls,
        origin: Origin,
        challenge: Challenge,
        redo: Iterable[Move] = (),
        *,
        borrowed: bool = False,
    ) -> "Attempt":
        """A new attempt, with as much of `redo` as is legal in its redo list."""
        steps, position = [], challenge.start
        for move in redo:
            if position.solved or position.cell_of(move.token) is None:
                break
            if not isinstance(result := apply_move(position, move), Moved):
                break
            steps.append(listed_move(move, result.turn))
            position = result.position
        return cls(origin, challenge, challenge.start, tuple(steps), borrowed=borrowed)

    @property
    def start(self) -> Position:
        return self.challenge.start

    @property
    def playable(self) -> bool:
        return bool(self.start.tokens)

    @property
    def solved(self) -> bool:
        return self.playable and self.position.solved

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.move_list)

    @property
    def made(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.move_list[: self.cursor])

    def tier(self, minimum: int | None) -> Tier | str:
        """The tier that its pack gives it, else that of its length, else none."""
        given = self.origin.level.tier if self.origin.level else ""
        return given or (Tier.of_length(minimum) if minimum else "")

    def moved(self, move: Move, result: Moved) -> "Attempt":
        steps = (*self.move_list[: self.cursor], listed_move(move, result.turn))
        return replace(
            self, position=result.position, move_list=steps, cursor=len(steps), borrowed=False
        )

    def undone(self) -> "Attempt":
        position = self.move_list[self.cursor - 1].before(self.position)
        return replace(self, position=position, cursor=self.cursor - 1)

    def redone(self) -> "Attempt":
        position = self.move_list[self.cursor].after(self.position)
        helped = self.helped or self.borrowed
        return replace(self, position=position, cursor=self.cursor + 1, helped=helped)
