"""The board in words, for a player who cannot see it."""

from ...engine import Direction, Position, legal_moves
from ...engine.board import CELLS, Cell, column_and_row
from ...text import Message
from ..base.events import Event, Walked
from ..base.language import listed
from ..base.names import direction_name, token_colour


def cell_in_words(position: Position, cell: Cell) -> Message:
    column, row = column_and_row(cell)
    place = Message("Column {column}, row {row}", column=column, row=row)
    if token := position.token_at(cell):
        name = Message("Token {token} ({colour})", token=token, colour=token_colour(token))
        return listed([place, name])
    return place


def position_in_words(position: Position) -> Message:
    return listed([cell_in_words(position, cell) for cell in CELLS if position.token_at(cell)])


def legal_moves_in_words(position: Position) -> Message:
    return listed([_move(*move) for move, _ in legal_moves(position)])


def events_in_words(events: list[Event]) -> Message | None:
    """What the last command did on the board."""
    walks = [event for event in events if isinstance(event, Walked)]
    return _move(*walks[-1].listed.move) if walks else None


def _move(token: str, direction: Direction) -> Message:
    return Message("{token} {direction}", token=token, direction=direction_name(direction))
