"""A board as inline SVG. Its colours are in sheet.css, and it reads without them."""

from collections.abc import Iterator

from tornos.engine import Position, write
from tornos.engine.board import AROUND, HOMES, SIDE, Cell, arm_directions, column_and_row

_CELL = 100
_BOARD = SIDE * _CELL
# Well short of the next post, so that it is plain whose arm it is.
_ARM = 66


def diagram(start: Position) -> str:
    shapes = "".join((*_homes(start), *_grid(), *_turnstiles(start), *_tokens(start)))
    return (
        f'<svg viewBox="-3 -3 {_BOARD + 6} {_BOARD + 6}" role="img" aria-label="{write(start)}">'
        f"{shapes}</svg>"
    )


def _corner(cell: Cell) -> tuple[int, int]:
    column, row = column_and_row(cell)
    return (column - 1) * _CELL, (row - 1) * _CELL


def _homes(start: Position) -> Iterator[str]:
    for colour in start.colours:
        x, y = _corner(HOMES[colour])
        yield f'<rect class="home {colour}" x="{x}" y="{y}" width="{_CELL}" height="{_CELL}"/>'
        # In the board's very corner, where no token covers it.
        x, y = (16 if near == 0 else _BOARD - 16 for near in (x, y))
        yield f'<text class="owner" x="{x}" y="{y}" dy=".35em">{colour}</text>'


def _grid() -> Iterator[str]:
    lines = "".join(f"M{at} 0V{_BOARD}M0 {at}H{_BOARD}" for at in range(_CELL, _BOARD, _CELL))
    yield f'<path class="grid" d="{lines}"/>'
    yield f'<rect class="rim" width="{_BOARD}" height="{_BOARD}"/>'


def _turnstiles(start: Position) -> Iterator[str]:
    for cells, arms in zip(AROUND, start.turnstiles, strict=True):
        x, y = _corner(max(cells))
        for arm in arm_directions(arms):
            right, down = arm.offset
            yield f'<path class="arm" d="M{x} {y}l{right * _ARM} {down * _ARM}"/>'
        yield f'<circle class="post" cx="{x}" cy="{y}" r="{10 if arms else 4}"/>'


def _tokens(start: Position) -> Iterator[str]:
    for name, cell in start.tokens:
        x, y = (near + _CELL // 2 for near in _corner(cell))
        kind = name if name in HOMES else "grey"
        yield (
            f'<g class="token {kind}"><circle cx="{x}" cy="{y}" r="28"/>'
            f'<text x="{x}" y="{y}" dy=".35em">{name}</text></g>'
        )
