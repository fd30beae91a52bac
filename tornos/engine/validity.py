"""Whether a position can be. `read` and `apply_move` make no other kind, but a program can."""

from .board import CELLS, COLOURS, GREYS, POSTS, arm_letters, overlap
from .errors import ImpossiblePositionError
from .position import Position

_NAMES = frozenset(COLOURS + GREYS)
_TURNSTILES = frozenset(range(16))


def check_parts(position: Position) -> None:
    """Raise an `InvalidPositionError` unless it is four turnstiles and known tokens in cells."""
    layout = position.turnstiles
    if len(layout) != len(POSTS) or not _TURNSTILES.issuperset(layout):
        raise ImpossiblePositionError("bad-turnstiles", repr(layout))
    for name, cell in position.tokens:
        if name not in _NAMES or cell not in CELLS:
            raise ImpossiblePositionError("bad-placement", repr((name, cell)))


def check_position(position: Position) -> None:
    """Raise an `InvalidPositionError` unless its parts exist and fit on one board."""
    check_parts(position)
    if clash := overlap(position.turnstiles):
        arms = (arm_letters(position.turnstiles[post]) for post in clash)
        raise ImpossiblePositionError("overlap", " ".join(arms))
    seen: list[str | int] = []
    for name, cell in position.tokens:
        if name in seen or cell in seen:
            raise ImpossiblePositionError("repeated-token" if name in seen else "shared-cell", name)
        seen += name, cell
