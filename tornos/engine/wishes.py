"""Challenges made to order: of a length, with so many tokens, or with a certain turnstile."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Final

from .board import Arms
from .generator import FAR_END, pick_from
from .notation import Challenge
from .position import Position
from .recipes import RECIPES, Recipe, draw_family, size_of
from .steps import Steps
from .tiers import Tier

LONGEST: Final = {
    1: (12, 25, 27, 47, 58),
    2: (27, 33, 61, 66, 105),
    3: (39, 68, 73, 123, 113),
    4: (68, 74, 131, 119, 62),
}
"""From the census: the longest challenge with so many colours, and none to four greys."""

# Lengths beyond this share of the longest are too rare to be looked for unasked.
_COMMON = 0.6
_ROOM_FOR_A_SHAPE, _ANY_SIZE = 4, 10**9
_MOST_ARMS = 12
# Effort is counted and not timed, so that a seed gives the same lines on any machine.
# A unit is about a millisecond.
_EFFORT_AT_THE_FAR_END, _EFFORT_ANYWHERE = 1_500, 6_000
_EFFORT_OF_A_DRAW, _EFFORT_OF_A_FAMILY, _POSITIONS_PER_UNIT = 0.03, 4, 20_000


@dataclass(frozen=True)
class Wish:
    """What every challenge must be like."""

    lengths: range = range(1, 1000)
    colours: range = range(1, 5)
    greys: range = range(5)
    shapes: tuple[Arms, ...] = ()
    """Turnstiles that must be there, facing any way."""

    @property
    def longest(self) -> int:
        """The length of the longest challenge with such tokens."""
        return max(LONGEST[colours][greys] for colours, greys in product(self.colours, self.greys))

    def lengths_in(self, tier: Tier) -> range:
        """A tier's lengths that can fit. Unless lengths are wished for, those of its recipe."""
        usual = RECIPES[tier].lengths if self.lengths == Wish.lengths else tier.lengths
        stop = min(usual.stop, self.lengths.stop, self.longest + 1)
        return range(max(usual.start, self.lengths.start), stop)

    def tiers(self) -> list[Tier]:
        """The easiest tier that can fit, and any others that are likely to."""
        possible = [tier for tier in Tier if self.lengths_in(tier)]
        likely = [tier for tier in possible if tier.lengths.start <= _COMMON * self.longest]
        return likely or possible[:1]

    def recipe(self, tier: Tier) -> Recipe:
        """The tier's recipe as far as it fits, and beyond it where it does not."""
        usual, lengths = RECIPES[tier], self.lengths_in(tier)
        possible = [
            (colours, greys)
            for colours, greys in product(self.colours, self.greys)
            if LONGEST[colours][greys] >= lengths.start
        ]
        tokens = [pair for pair in usual.tokens if pair in possible]
        size = usual.most_positions * (_ROOM_FOR_A_SHAPE if self.shapes else 1)
        if not tokens or lengths.start > usual.lengths[len(usual.lengths) // 2]:
            tokens, size = possible, _ANY_SIZE
        fewest_arms = usual.arms.start if lengths.start >= usual.lengths.start else 1
        return Recipe(lengths, tuple(tokens), range(fewest_arms, _MOST_ARMS + 1), size, self.shapes)


class Tailor:
    """Makes challenges to one recipe, and gives up when that takes too long.

    It picks from the far end of a family for as long as that works, and then from any distance.
    """

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._attempts = [(FAR_END, _EFFORT_AT_THE_FAR_END), (0.0, _EFFORT_ANYWHERE)]

    def make(self, rng: Random, admit: Callable[[Position], bool]) -> Steps[Challenge | None]:
        """A challenge with no idle piece that `admit` accepts, or None from now on."""
        while self._attempts:
            far_end, allowed = self._attempts[0]
            effort = 0.0
            while effort < allowed:
                effort += _EFFORT_OF_A_DRAW
                if family := draw_family(self._recipe, rng):
                    effort += _EFFORT_OF_A_FAMILY + size_of(family) / _POSITIONS_PER_UNIT
                    found = yield from pick_from(family, self._recipe.lengths, rng, far_end)
                    if found and admit(found.start):
                        return found
            del self._attempts[0]
        return None
