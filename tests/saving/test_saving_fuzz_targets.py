"""The fuzzer's targets hold on their seeds and on seeded changes to them, without atheris."""

from random import Random

import pytest

from tools.fuzz.mutation import change_a_line
from tools.fuzz.targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_keeps_its_promise(name):
    rng, (check, seeds) = Random(0), TARGETS[name]
    inputs = seeds()
    for _ in range(30):
        inputs.append(change_a_line(rng.choice(inputs), rng))
    assert len(set(inputs)) > 20
    for data in inputs:
        check(data)
