"""Numbering the layouts that four turnstile shapes can take, and how a step changes the number."""

from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple

from .board import Arms, Cell, Layout, overlap, turned, with_arms
from .rules import CROSSINGS, Turn, swept_cells

# With gaps left for illegal layouts, every push of a turnstile moves the number by one of two
# amounts, so a step needs few masks. Without gaps the integers are shorter. This is the share
# of legal layouts below which the shorter integers win.
_DENSE_BELOW: Final = 0.5


class Outcome(NamedTuple):
    """What a step does in some layouts, if no other token stands in `swept`."""

    layouts: tuple[int, ...]
    shift: int
    swept: int
    """Cells, as the bits `1 << cell`."""


class Layouts:
    """The legal layouts of four shapes."""

    def __init__(self, shapes: Layout) -> None:
        every = list(product(*map(_orientations, shapes)))
        legal = [(number, layout) for number, layout in enumerate(every) if not overlap(layout)]
        if len(legal) < _DENSE_BELOW * len(every):
            legal = list(enumerate(layout for _, layout in legal))
        self.by_number = dict(legal)
        self.numbers = {layout: number for number, layout in legal}
        self._pushes: dict[Turn, list[tuple[Arms, Outcome]]] = {}
        self._outcomes: dict[tuple[Cell, Cell], list[Outcome]] = {}

    def outcomes(self, origin: Cell, target: Cell) -> list[Outcome]:
        """Every way in which a step between two neighbouring cells can be legal."""
        if (origin, target) not in self._outcomes:
            free = list(self.by_number.items())
            outcomes = []
            for arm, turn in CROSSINGS[origin, target]:
                free = [entry for entry in free if not entry[1][turn.post] >> arm & 1]
                outcomes += [push for arms, push in self._pushes_of(turn) if arms >> arm & 1]
            if free:
                outcomes.append(Outcome(tuple(number for number, _ in free), shift=0, swept=0))
            self._outcomes[origin, target] = outcomes
        return self._outcomes[origin, target]

    def _pushes_of(self, turn: Turn) -> list[tuple[Arms, Outcome]]:
        if turn not in self._pushes:
            groups: dict[tuple[Arms, int], list[int]] = {}
            for number, layout in self.by_number.items():
                arms = layout[turn.post]
                after = self.numbers.get(with_arms(layout, turn.post, turned(arms, turn.sense)))
                if after is not None:
                    groups.setdefault((arms, after - number), []).append(number)
            self._pushes[turn] = [
                (arms, Outcome(tuple(numbers), shift, sum(1 << c for c in swept_cells(arms, turn))))
                for (arms, shift), numbers in groups.items()
            ]
        return self._pushes[turn]


def _orientations(shape: Arms) -> list[Arms]:
    return list(dict.fromkeys(turned(shape, quarters) for quarters in range(4)))


@lru_cache(maxsize=32)
def layouts_of(shapes: Layout) -> Layouts:
    """The shared tables of four shapes."""
    return Layouts(shapes)
