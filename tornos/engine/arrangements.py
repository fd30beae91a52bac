"""Numbering the ways to deal the colours to a row of occupied cells.

A row starts as greys, and one colour after another is inserted. Where each went in is one digit
of the row's number. Swapping two neighbours then changes only the digit of the later colour, by
one. So it is one masked bit swap for each colour, on a whole set of arrangements at once.
"""

from functools import cache
from typing import Final, TypeAlias

GREY: Final = -1
MAX_LAYOUTS: Final = 4**4

Row: TypeAlias = tuple[int, ...]
"""For each occupied cell in reading order, the index of its colour, or `GREY`."""

BitSwap: TypeAlias = tuple[int, int]
"""A distance, and the bits that trade places with those that far above them."""


class Arrangements:
    """Every row of so many colours and greys, and how to swap neighbours in all of them."""

    def __init__(self, colours: int, greys: int) -> None:
        rows: list[Row] = [(GREY,) * greys]
        for colour in range(colours):
            slots = range(greys + colour + 1)
            rows = [(*row[:slot], colour, *row[slot:]) for slot in slots for row in rows]
        self.rows = rows
        self.numbers = {row: number for number, row in enumerate(rows)}
        # Whole bytes for each layout, so that wide masks can be put together as bytes.
        self.block_bytes = -(-len(rows) // 8)
        self.block_bits = 8 * self.block_bytes
        self.swaps = [self._swaps_at(slot) for slot in range(colours + greys - 1)]
        """`swaps[n]` exchanges the tokens in slots `n` and `n + 1`."""

    def block(self, arrangements: int) -> bytes:
        """A set of arrangements as one layout's share of a mask."""
        return arrangements.to_bytes(self.block_bytes, "little")

    def _swaps_at(self, slot: int) -> tuple[BitSwap, ...]:
        by_distance: dict[int, int] = {}
        for number, row in enumerate(self.rows):
            swapped = (*row[:slot], row[slot + 1], row[slot], *row[slot + 2 :])
            if (distance := self.numbers[swapped] - number) > 0:
                by_distance[distance] = by_distance.get(distance, 0) | 1 << number
        return tuple(
            (distance, int.from_bytes(self.block(lower) * MAX_LAYOUTS, "little"))
            for distance, lower in by_distance.items()
        )


@cache
def arrangements_of(colours: int, greys: int) -> Arrangements:
    """The shared tables of one class. There are twenty, of about 4 MB in all."""
    return Arrangements(colours, greys)
