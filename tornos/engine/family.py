"""A family of positions as bits, and one move made in all of them at once.

docs/search.md explains the encoding with a picture.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from .arrangements import GREY, BitSwap, arrangements_of
from .board import AROUND, CELLS, HOMES, NEIGHBOURS, Cell, Layout, shape_of
from .layouts import layouts_of
from .position import Position
from .rules import CROSSINGS

Occupied: TypeAlias = int
"""The cells that hold a token, as the bits `1 << cell`."""

PositionSet: TypeAlias = dict[Occupied, int]
"""For each set of occupied cells, one bit for each layout and arrangement."""


class Family(NamedTuple):
    """What no move changes: the turnstiles' shapes, the colours and the number of greys."""

    shapes: Layout
    colours: str
    greys: int

    @classmethod
    def of(cls, position: Position) -> "Family":
        shapes = tuple(map(shape_of, position.turnstiles))
        return cls(shapes, "".join(position.colours), len(position.greys))


class Encoding:
    """Turns a family's positions into bits and back."""

    def __init__(self, family: Family) -> None:
        self.family = family
        self.layouts = layouts_of(family.shapes)
        self.arrangements = arrangements_of(len(family.colours), family.greys)

    def encode(self, position: Position) -> tuple[Occupied, int]:
        """A position's occupied cells, and the index of its bit."""
        occupied, arrangement = self._deal(position.colours, position.greys)
        layout = self.layouts.numbers[position.turnstiles]
        return occupied, layout * self.arrangements.block_bits + arrangement

    def decode(self, occupied: Occupied, index: int) -> Position:
        """The inverse of `encode`, with the greys numbered in reading order."""
        layout, arrangement = divmod(index, self.arrangements.block_bits)
        dealt = list(zip(cells_of(occupied), self.arrangements.rows[arrangement], strict=True))
        colours = {self.family.colours[token]: cell for cell, token in dealt if token != GREY}
        greys = [cell for cell, token in dealt if token == GREY]
        return Position.of(self.layouts.by_number[layout], colours, greys)

    def positions(self, members: PositionSet) -> Iterator[Position]:
        """Every position in a set, in a fixed order."""
        for occupied, bits in sorted(members.items()):
            digits = f"{bits:b}"
            place = -1
            while (place := digits.find("1", place + 1)) >= 0:
                yield self.decode(occupied, len(digits) - 1 - place)

    def solved(self) -> PositionSet:
        """Every position with all the colours at home."""
        homes = {colour: HOMES[colour] for colour in self.family.colours}
        free = [cell for cell in CELLS if cell not in homes.values()]
        in_every_layout = self.mask(self.layouts.by_number, arrangements=1)
        deals = (self._deal(homes, greys) for greys in combinations(free, self.family.greys))
        return {occupied: in_every_layout << arrangement for occupied, arrangement in deals}

    def mask(self, layouts: Iterable[int], arrangements: int | None = None) -> int:
        """The bits of some layouts, with the given arrangements or else all of them."""
        if arrangements is None:
            arrangements = (1 << len(self.arrangements.rows)) - 1
        block = self.arrangements.block(arrangements)
        numbers = list(layouts)
        blocks = [bytes(len(block))] * (max(numbers, default=0) + 1)
        for number in numbers:
            blocks[number] = block
        return int.from_bytes(b"".join(blocks), "little")

    def _deal(self, colours: dict[str, Cell], greys: Iterable[Cell]) -> tuple[Occupied, int]:
        tokens = dict.fromkeys(greys, GREY)
        tokens.update({cell: self.family.colours.index(name) for name, cell in colours.items()})
        row = tuple(tokens[cell] for cell in sorted(tokens))
        return sum(1 << cell for cell in tokens), self.arrangements.numbers[row]


def cells_of(occupied: Occupied) -> list[Cell]:
    """The occupied cells in reading order."""
    return [cell for cell in CELLS if occupied >> cell & 1]


def count(members: PositionSet) -> int:
    """How many positions a set holds."""
    return sum(bits.bit_count() for bits in members.values())


_Situation: TypeAlias = tuple[Cell, Cell, Occupied]
"""A step's two cells, and the other tokens that are close enough to block a turnstile."""

_Shifts: TypeAlias = tuple[tuple[int, int], ...]
"""Masks of layouts, each with how far a step moves its bits."""


class Stepper:
    """Finds the positions one move after a set of positions, or one move before it."""

    def __init__(self, encoding: Encoding, *, backward: bool) -> None:
        self._encoding = encoding
        self._backward = backward
        self._masks: dict[tuple[int, ...], int] = {}
        self._shifts: dict[_Situation, _Shifts] = {}
        self._edges: dict[Occupied, list[tuple[Occupied, _Shifts, tuple[BitSwap, ...]]]] = {}

    def step(self, occupied: Occupied, bits: int, reached: PositionSet) -> None:
        """Add to `reached` the neighbours of the positions `bits`, which share their cells."""
        edges = self._edges.get(occupied)
        if edges is None:
            edges = self._edges[occupied] = list(self._edges_from(occupied))
        for target, shifts, swaps in edges:
            moved = 0
            for mask, shift in shifts:
                if part := bits & mask:
                    if shift:
                        part = part << shift if shift > 0 else part >> -shift
                    moved = moved | part if moved else part
            if moved:
                for distance, lower in swaps:
                    if differing := (moved >> distance ^ moved) & lower:
                        moved ^= differing << distance | differing
                reached[target] = reached[target] | moved if target in reached else moved

    def _edges_from(
        self, occupied: Occupied
    ) -> Iterator[tuple[Occupied, _Shifts, tuple[BitSwap, ...]]]:
        swaps_at = self._encoding.arrangements.swaps
        for target, situation, slots in _steps_from(occupied):
            shifts = self._shifts.get(situation)
            if shifts is None:
                shifts = self._shifts[situation] = self._shifts_in(*situation)
            if shifts:
                swaps: tuple[BitSwap, ...] = ()
                for slot in slots:
                    swaps += swaps_at[slot]
                yield target, shifts, swaps

    def _shifts_in(self, origin: Cell, target: Cell, others: Occupied) -> _Shifts:
        """Backwards, the step is the one from `target` to `origin`, with its masks reversed."""
        if self._backward:
            origin, target = target, origin
        encoding = self._encoding
        masks: dict[int, int] = {}
        for layouts, shift, swept in encoding.layouts.outcomes(origin, target):
            if not swept & others:
                if layouts not in self._masks:
                    self._masks[layouts] = encoding.mask(layouts)
                mask = self._masks[layouts]
                masks[shift] = masks[shift] | mask if shift in masks else mask
        width = encoding.arrangements.block_bits
        if not self._backward:
            return tuple((mask, shift * width) for shift, mask in masks.items())
        return tuple(
            (mask << shift * width if shift >= 0 else mask >> -shift * width, -shift * width)
            for shift, mask in masks.items()
        )


@cache
def _steps_from(occupied: Occupied) -> list[tuple[Occupied, _Situation, range]]:
    """Each step to a free cell: the cells occupied after it, and the slots to swap in turn."""
    steps = []
    for slot, origin in enumerate(cells_of(occupied)):
        others = occupied ^ 1 << origin
        for target in NEIGHBOURS[origin]:
            if target is None or occupied >> target & 1:
                continue
            near = {cell for _, turn in CROSSINGS[origin, target] for cell in AROUND[turn.post]}
            situation = origin, target, others & sum(1 << cell for cell in near)
            new_slot = (others & (1 << target) - 1).bit_count()
            slots = range(slot, new_slot) if new_slot > slot else range(slot - 1, new_slot - 1, -1)
            steps.append((others | 1 << target, situation, slots))
    return steps
