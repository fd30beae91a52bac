"""A pack and its levels, as values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, TypeAlias

from ..engine import Challenge, NotationError, read
from ..engine.tiers import Tier
from ..text import Message, UserError

FORMAT: Final = 1
PACK_FILE: Final = "pack.toml"
VALID_ID: Final = re.compile("[a-z0-9-]{1,64}")

Localised: TypeAlias = str | Mapping[str, str]
"""One text for everybody, or one for each language."""


class PackError(UserError):
    """A pack that cannot be used. The message gives the cause; the caller knows the file."""


def in_language(text: Localised, language: str) -> str:
    """The text in a language, else in English, else in any."""
    if isinstance(text, str):
        return text
    return text.get(language) or text.get("en") or next(iter(text.values()), "")


@dataclass(frozen=True)
class Level:
    """One level. Its challenge is read only when it is needed."""

    tier: Tier | str
    """One of ours, or any other as its author wrote it. Empty if none was given."""
    text: str
    title: Localised = ""
    fault: Message | None = None
    """What makes the level unreadable, other than its notation."""
    unknown_keys: tuple[str, ...] = ()
    already_read: Challenge | None = None

    @cached_property
    def challenge(self) -> Challenge | Message:
        """The challenge, or why there is none."""
        try:
            return self.fault or self.already_read or read(self.text)
        except NotationError as error:
            return error.message


@dataclass(frozen=True)
class Pack:
    """A pack with at least one level."""

    id: str
    name: Localised
    levels: tuple[Level, ...]
    metadata: Mapping[str, str] = field(default_factory=dict)
    """Whichever of `author`, `description`, `license` and `version` the file has."""
    unknown_keys: tuple[str, ...] = ()

    @cached_property
    def tier_starts(self) -> tuple[int, ...]:
        """The index of the first level of each run of one tier."""
        tiers = [level.tier for level in self.levels]
        return tuple(i for i, tier in enumerate(tiers) if i == 0 or tier != tiers[i - 1])
