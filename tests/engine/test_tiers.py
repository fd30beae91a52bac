"""Tiers go by length, and are known by their English and Spanish names."""

import pytest

from tornos.engine.tiers import Tier


@pytest.mark.parametrize(
    ("tier", "shortest", "longest", "spanish"),
    [
        (Tier.BEGINNER, 1, 12, "Iniciación"),
        (Tier.INTERMEDIATE, 13, 20, "Intermedio"),
        (Tier.ADVANCED, 21, 30, "Avanzado"),
        (Tier.EXPERT, 31, 45, "Experto"),
        (Tier.GENIUS, 46, 131, "Genio"),
    ],
)
def test_a_tier_has_its_lengths_and_names(
    tier: Tier, shortest: int, longest: int, spanish: str
) -> None:
    assert Tier.of_length(shortest) == Tier.of_length(longest) == tier
    names = [str(tier.label), tier.value, spanish, f" {spanish.upper()} "]
    assert set(map(Tier.named, names)) == {tier}


def test_another_name_is_no_tier() -> None:
    assert Tier.named("warm-up") is None
