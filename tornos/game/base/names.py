"""What things are called."""

from typing import Final

from ...engine.tiers import Tier
from ...packs.model import Pack
from ...text import Message
from .attempt import PASTED, Kind
from .language import Words

KIND_NAMES: Final = {
    Kind.CUSTOM: Message("Custom"),
    Kind.DAILY: Message("Daily"),
    Kind.ENDLESS: Message("Endless"),
}
_TOKEN_COLOURS = {
    "A": Message("blue"),
    "B": Message("purple"),
    "C": Message("green"),
    "D": Message("orange"),
}


def pack_name(pack: Pack) -> Words:
    return Message("Pasted") if pack.id == PASTED else pack.name


def tier_name(tier: Tier | str) -> Words:
    return tier.label if isinstance(tier, Tier) else tier or Message("Challenge")


def token_colour(token: str) -> Message:
    return _TOKEN_COLOURS.get(token) or Message("grey")
