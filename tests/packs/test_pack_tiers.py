"""Runs of one tier, and where a new level goes."""

import pytest

from tornos.engine.tiers import Tier
from tornos.packs.model import Level, Pack, insertion_index

TIERS = {tier[0]: tier for tier in Tier}


def levels(initials):
    return tuple(Level(TIERS.get(initial, initial), "") for initial in initials)


def test_a_levels_run_and_its_neighbours():
    pack = Pack("p", "P", levels("bbixxxb"))
    assert pack.tier_runs == (range(2), range(2, 3), range(3, 6), range(6, 7))
    assert [pack.tier_run(index).start for index in range(7)] == [0, 0, 2, 3, 3, 3, 6]
    assert (pack.tier_run(4, -1), pack.tier_run(4, 1)) == (range(2, 3), range(6, 7))
    assert not pack.tier_run(1, -1)
    assert not pack.tier_run(6, 1)


@pytest.mark.parametrize(
    ("before", "new", "index"),
    [
        ("", "a", 0),
        ("bbe", "b", 2),
        ("bbe", "i", 2),
        ("bbx", "b", 2),
        ("gbb", "b", 3),
        ("bi", "x", 2),
    ],
)
def test_a_new_level_ends_its_tier(before, new, index):
    assert insertion_index(levels(before), TIERS.get(new, new)) == index
