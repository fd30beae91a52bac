"""Which token to offer the player, and which way a chosen cell lies."""

from ...engine import Direction, Position, legal_moves
from ...engine.board import NEIGHBOURS, Cell
from ..base.attempt import Attempt


def movable(position: Position) -> list[str]:
    """The tokens that have a legal move: colours first."""
    able = {move.token for move, _ in legal_moves(position)}
    return [name for name, _ in position.tokens if name in able]


def opening_token(attempt: Attempt) -> str:
    """One that can move, if any can. In resumed work, the one that moved last if that can."""
    able = movable(attempt.position) if attempt.playable else []
    last = [move.token for move in attempt.made[-1:] if move.token in able]
    return next(iter([*last, *able, *attempt.start.colours]), "")


def straight_walk(origin: Cell, goal: Cell | None) -> list[Direction]:
    """The steps to a cell of the same row or column. None lead to any other."""
    for direction in Direction:
        cell, steps = origin, []
        while (ahead := NEIGHBOURS[cell][direction]) is not None:
            cell = ahead
            steps.append(direction)
            if cell == goal:
                return steps
    return []
