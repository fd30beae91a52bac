"""Choosing a nudge's goal: a position along a shortest solution that means something."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from ...engine import Move, Moved, Position, apply_move
from ...engine.board import HOMES, POSTS, Cell, Post
from ...text import Message
from ..base.names import token_colour

_NEAREST, _BEST, _FARTHEST = 2, 4, 7
"""How many moves away a goal may be. One move away would be a hint."""

_TURNS: Final = (
    Message("Turn the top-left turnstile as shown."),
    Message("Turn the top-right turnstile as shown."),
    Message("Turn the bottom-left turnstile as shown."),
    Message("Turn the bottom-right turnstile as shown."),
)


class Goal(NamedTuple):
    """A position to aim for."""

    position: Position
    moves: int
    """From where it was given."""
    distance: int
    """From there to solved."""
    idea: Message


class Differences(NamedTuple):
    posts: list[Post]
    cells: list[Cell]
    """Where the goal has a token that is not there yet. One grey is as good as another."""


def differences(position: Position, goal: Position) -> Differences:
    posts = [post for post in POSTS if position.turnstiles[post] != goal.turnstiles[post]]
    cells = [cell for name, cell in goal.colours.items() if position.cell_of(name) != cell]
    return Differences(posts, cells + [cell for cell in goal.greys if cell not in position.greys])


def choose_goal(start: Position, distance: int, best: Callable[[Position], list[Move]]) -> Goal:
    """`best` gives the first moves of the shortest solutions from a position."""
    route = list(_route(start, min(distance, _FARTHEST + 1), best))
    rated = []
    # The last position of the route is only there to tell what follows the one before it.
    for moves in range(_NEAREST, len(route)):
        (move, moved), (following, _) = route[moves - 1], route[moves]
        worth, idea = _meaning(start, move, moved, is_last_of_its_token=following[0] != move[0])
        changes = sum(map(len, differences(start, moved.position)))
        goal = Goal(moved.position, moves, distance - moves, idea)
        rated.append((worth - abs(moves - _BEST) - changes, goal))
    if not rated:
        return Goal(route[-1][1].position, distance, 0, Message("Bring every colour home."))
    return max(rated, key=lambda pair: pair[0])[1]


def _route(
    position: Position, length: int, best: Callable[[Position], list[Move]]
) -> Iterator[tuple[Move, Moved]]:
    """The start of a shortest solution that keeps to one token while it can, as people do."""
    token = ""
    for _ in range(length):
        moves = best(position)
        move = next((move for move in moves if move.token == token), moves[0])
        moved = apply_move(position, move)
        assert isinstance(moved, Moved)
        yield move, moved
        position, token = moved.position, move.token


def _meaning(
    start: Position, move: Move, moved: Moved, *, is_last_of_its_token: bool
) -> tuple[int, Message]:
    """How good a place to stop the end of a move is, and what has been done by then."""
    goal, token = moved.position, move.token
    rest = 2 * is_last_of_its_token
    if moved.turn and moved.turn.post in differences(start, goal).posts:
        return 5 + rest, _TURNS[moved.turn.post]
    cell, names = goal.cell_of(token), {"token": token, "colour": token_colour(token)}
    if cell == start.cell_of(token):
        return rest, Message("Make the board look like this.")
    if cell == HOMES.get(token):
        return 4 + rest, Message("Bring token {token} ({colour}) home.", **names)
    return 2 + rest, Message("Get token {token} ({colour}) through to the mark.", **names)
