"""The changes that the editor can make to a position. An impossible one raises a `UserError`."""

from dataclasses import replace

from ....engine import Direction, Position
from ....engine.board import COLOURS, GREYS, Arms, Cell, Post, overlap, turned, with_arms
from ....text import Message, UserError


def with_arm_toggled(position: Position, post: Post, arm: Direction) -> Position:
    return with_turnstile(position, post, position.turnstiles[post] ^ 1 << arm)


def with_turnstile_turned(position: Position, post: Post) -> Position:
    if not position.turnstiles[post]:
        raise UserError(Message("This post has no arms to turn."))
    return with_turnstile(position, post, turned(position.turnstiles[post], 1))


def with_turnstile(position: Position, post: Post, arms: Arms) -> Position:
    layout = with_arms(position.turnstiles, post, arms)
    if overlap(layout):
        raise UserError(Message("Two arms cannot lie on the same border."))
    return replace(position, turnstiles=layout)


def with_token_at(position: Position, token: str, cell: Cell) -> Position:
    """Move a token, or add it. Any name that is not on the board and not a colour adds a grey."""
    if (occupant := position.token_at(cell)) not in {None, token}:
        raise UserError(Message("Token {token} is in that cell.", token=occupant))
    colours, greys = position.colours, list(position.greys)
    if token in COLOURS:
        colours[token] = cell
    elif (old := position.cell_of(token)) is not None:
        greys[greys.index(old)] = cell
    elif len(greys) < len(GREYS):
        greys.append(cell)
    else:
        raise UserError(Message("There can be four greys at most."))
    return Position.of(position.turnstiles, colours, greys)


def without_token(position: Position, token: str) -> Position:
    cell = position.cell_of(token)
    if cell is None:
        raise UserError(Message("Select a token on the board first."))
    colours = {name: at for name, at in position.colours.items() if at != cell}
    if not colours:
        raise UserError(Message("A challenge needs at least one coloured token."))
    return Position.of(position.turnstiles, colours, [at for at in position.greys if at != cell])
