"""What has just happened in the game. The scene turns these into motion and sound."""

from dataclasses import dataclass
from typing import TypeAlias

from ..engine import Move, Position, Refusal
from .attempt import Step


@dataclass(frozen=True)
class Opened:
    """Another attempt is on the board."""

    position: Position


@dataclass(frozen=True)
class Stepped:
    """A step from `before` was made, or taken back."""

    before: Position
    step: Step
    undone: bool = False


@dataclass(frozen=True)
class Blocked:
    position: Position
    move: Move
    refusal: Refusal


@dataclass(frozen=True)
class Solved:
    at_minimum: bool


@dataclass(frozen=True)
class Chimed:
    """Something that is only heard: a sound's name."""

    sound: str


Event: TypeAlias = Opened | Stepped | Blocked | Solved | Chimed
