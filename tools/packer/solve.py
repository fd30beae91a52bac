"""`solve`: one line out for each challenge in."""

from tornos.engine import solve, write
from tornos.text import Message

from .lists import Item, read_item, read_standard_input
from .terminal import show, tell

_SOLVED, _UNSOLVABLE, _UNREADABLE = range(3)


def run(text: str | None) -> int:
    items = read_standard_input() if text is None else [read_item(text)]
    return max(map(_answer, items), default=_SOLVED)


def _answer(item: Item) -> int:
    place, challenge = item
    if isinstance(challenge, Message):
        show(f"error: {place}{challenge}")
        return _UNREADABLE
    moves = solve(challenge.start)
    if moves is None:
        show(f"unsolvable {write(challenge.start)}")
        return _UNSOLVABLE
    if challenge.renamed:
        tell(f"note: {place}the colours were renamed to fit the corners where the moves end")
    if challenge.length not in (None, len(moves)):
        tell(f"note: {place}the minimum is {len(moves)}, not {challenge.length}")
    show(write(challenge.start, len(moves), moves))
    return _SOLVED
