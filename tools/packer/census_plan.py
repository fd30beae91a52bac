"""Which families a census searches: one of each set of twins, weighed by the size of the set."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product
from typing import Final, NamedTuple

from tornos.engine.board import COLOURS, GREYS, POSTS, Layout, overlap, shape_of
from tornos.engine.family import Family
from tornos.engine.symmetry import SYMMETRIES

COLOUR_SETS: Final = [
    "".join(colours) for size in range(1, 5) for colours in combinations(COLOURS, size)
]
GREY_COUNTS: Final = range(len(GREYS) + 1)


class Class(NamedTuple):
    """A number of greys with some sets of colours that are twins, and so have equal counts."""

    colour_sets: tuple[str, ...]
    greys: int


class Plan:
    """The work for a census of some colour sets and numbers of greys."""

    def __init__(self, colour_sets: Sequence[str], grey_counts: Sequence[int]) -> None:
        self._twins = {colours: _twins_of(colours) for colours in COLOUR_SETS}
        self._chosen = colour_sets
        self.weights: Counter[Family] = Counter()
        """Each family to search, and how many of the chosen families it stands for."""
        for shapes in shape_sets():
            images = [symmetry.family(Family(shapes, "", 0)).shapes for symmetry in SYMMETRIES]
            for colours in colour_sets:
                least = min(zip(images, self._twins[colours], strict=True))
                self.weights.update(Family(*least, greys) for greys in grey_counts)
        self.weights = Counter({family: self.weights[family] for family in self._in_order()})

    def class_of(self, family: Family) -> Class:
        """The chosen class that a searched family is counted in."""
        twins = self._twins[family.colours]
        return Class(tuple(colours for colours in self._chosen if colours in twins), family.greys)

    def _in_order(self) -> list[Family]:
        """Equal shapes stay together, to share their tables. Shuffling them steadies the pace."""
        shapes = sorted({family.shapes for family in self.weights})
        random.Random(0).shuffle(shapes)
        turn = {each: number for number, each in enumerate(shapes)}
        return sorted(self.weights, key=lambda family: turn[family.shapes])


def shape_sets() -> list[Layout]:
    """Every choice of four shapes that has a legal layout."""
    shapes = [shape_of(arms) for arms in range(16)]
    legal = (layout for layout in product(range(16), repeat=len(POSTS)) if not overlap(layout))
    return sorted({tuple(shapes[arms] for arms in layout) for layout in legal})


def _twins_of(colours: str) -> list[str]:
    return ["".join(sorted(map(symmetry.token, colours))) for symmetry in SYMMETRIES]
