"""Counting one family's positions by distance, and adding up the families of a census."""

from dataclasses import dataclass, field
from itertools import zip_longest
from math import comb
from typing import Final, NamedTuple

from tornos.engine import Position, write
from tornos.engine.board import CELLS
from tornos.engine.family import Encoding, Family, count
from tornos.engine.position import with_sorted_greys
from tornos.engine.search import Search
from tornos.engine.steps import finish
from tornos.engine.symmetry import SYMMETRIES

from .census_plan import Class, Plan

HARDEST_LISTED: Final = 200


class Survey(NamedTuple):
    """What the search of one family found."""

    family: Family
    positions: int
    histogram: list[int]
    farthest: Position


def survey(family: Family) -> Survey:
    """Search a family backwards from its solved positions, to the end."""
    encoding = Encoding(family)
    search = Search(encoding, encoding.solved(), backward=True)
    histogram = []
    while not search.exhausted:
        histogram.append(count(search.frontier))
        finish(search.deepen())
    placements = comb(len(CELLS), len(family.colours) + family.greys) * len(
        encoding.arrangements.rows
    )
    positions = len(encoding.layouts.numbers) * placements
    return Survey(family, positions, histogram, next(encoding.positions(search.frontier)))


@dataclass
class Tally:
    """The sum of some families."""

    positions: int = 0
    histogram: list[int] = field(default_factory=list)
    """How many positions there are at each distance, from 0."""
    example: str = ""

    @property
    def solvable(self) -> int:
        return sum(self.histogram)

    @property
    def longest(self) -> int:
        return len(self.histogram) - 1

    def add(self, other: "Tally") -> None:
        if other.longest > self.longest:
            self.example = other.example
        self.positions += other.positions
        self.histogram = list(map(sum, zip_longest(self.histogram, other.histogram, fillvalue=0)))

    def as_json(self) -> dict[str, object]:
        return {
            "positions": self.positions,
            "solvable": self.solvable,
            "longest": self.longest,
            "histogram": self.histogram,
            "example": self.example,
        }


class Census:
    """The tallies of a plan, as its surveys come in."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._classes: dict[Class, Tally] = {}
        self._records: list[tuple[int, str]] = []
        self.total = Tally()

    @property
    def classes(self) -> list[tuple[Class, Tally]]:
        """Each class with its tally, fewest colours first."""
        order = sorted(self._classes, key=lambda kind: (len(kind.colour_sets[0]), kind))
        return [(kind, self._classes[kind]) for kind in order]

    def add(self, result: Survey) -> None:
        """Count a searched family once for itself and once for each of its twins."""
        weight, kind = self._plan.weights[result.family], self._plan.class_of(result.family)
        longest = len(result.histogram) - 1
        example = write(_twin_with(kind.colour_sets[0], result.farthest), longest)
        tally = Tally(weight * result.positions, [weight * n for n in result.histogram], example)
        self._classes.setdefault(kind, Tally()).add(tally)
        self.total.add(tally)
        self._records.append((longest, example))

    def as_json(self) -> dict[str, object]:
        hardest = sorted(self._records, key=lambda record: -record[0])[:HARDEST_LISTED]
        return self.total.as_json() | {
            "families": self._plan.weights.total(),
            "searched": len(self._records),
            "classes": [
                {"colours": list(kind.colour_sets), "greys": kind.greys} | tally.as_json()
                for kind, tally in self.classes
            ],
            "hardest": [example for longest, example in hardest if longest],
        }


def _twin_with(colours: str, position: Position) -> Position:
    symmetry = next(
        each for each in SYMMETRIES if {*map(each.token, position.colours)} == {*colours}
    )
    return with_sorted_greys(symmetry.position(position))
