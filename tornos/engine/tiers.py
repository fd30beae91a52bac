"""The five tiers of difficulty, which go by a challenge's minimum length."""

import unicodedata
from enum import StrEnum

from ..text import Message


class Tier(StrEnum):
    """The tiers, easiest first, by the name that pack files use."""

    BEGINNER = "beginner"
    INTERMEDIATE = "intermediate"
    ADVANCED = "advanced"
    EXPERT = "expert"
    GENIUS = "genius"

    @property
    def lengths(self) -> range:
        """The minimum lengths that belong to this tier."""
        return _LENGTHS[self]

    @property
    def label(self) -> Message:
        return _LABELS[self]

    @classmethod
    def of_length(cls, length: int) -> "Tier":
        return next((tier for tier in cls if length < tier.lengths.stop), cls.GENIUS)

    @classmethod
    def named(cls, name: str) -> "Tier | None":
        """The tier with this English or Spanish name, whatever its case and accents."""
        letters = unicodedata.normalize("NFKD", name.strip().casefold())
        return _NAMES.get("".join(char for char in letters if not unicodedata.combining(char)))


_LENGTHS = {
    Tier.BEGINNER: range(1, 13),
    Tier.INTERMEDIATE: range(13, 21),
    Tier.ADVANCED: range(21, 31),
    Tier.EXPERT: range(31, 46),
    Tier.GENIUS: range(46, 1000),
}
_LABELS = {
    Tier.BEGINNER: Message("Beginner"),
    Tier.INTERMEDIATE: Message("Intermediate"),
    Tier.ADVANCED: Message("Advanced"),
    Tier.EXPERT: Message("Expert"),
    Tier.GENIUS: Message("Genius"),
}
_SPANISH = ("iniciacion", "intermedio", "avanzado", "experto", "genio")
_NAMES = {tier.value: tier for tier in Tier} | dict(zip(_SPANISH, Tier, strict=True))
