"""The changes that a player can make to a pack's levels. Each gives the level's new index too."""

from dataclasses import replace
from typing import TypeAlias

from ..engine import Challenge, Position, write
from ..engine.position import with_sorted_greys
from ..engine.tiers import Tier
from ..text import Message, UserError
from .document import PackDocument, Slot
from .model import Level, insertion_index

Edited: TypeAlias = tuple[PackDocument, int]


def added(document: PackDocument, start: Position, length: int) -> Edited:
    """A new level at the end of the tier that its length gives."""
    _refuse_if_there(document, start)
    level, slots = Level(Tier.of_length(length), write(start, length)), _slots(document)
    slots.insert(index := insertion_index(document.pack.levels, level.tier), level)
    return document.with_levels(slots), index


def replaced(document: PackDocument, old: Level, start: Position, length: int) -> Edited:
    """Another challenge under the same words. A tier that went by the length follows it."""
    texts = [level.text for level in document.pack.levels]
    if old.text not in texts:
        raise UserError(Message("the challenge that it was to replace has left the pack"))
    index = texts.index(old.text)
    _refuse_if_there(document, start, but_for=index)
    old = document.pack.levels[index]
    old_length = old.challenge.length if isinstance(old.challenge, Challenge) else None
    tier = Tier.of_length(length) if old.tier == Tier.of_length(old_length or length) else old.tier
    return changed(document, index, replace(old, tier=tier, text=write(start, length), fault=None))


def changed(document: PackDocument, index: int, level: Level) -> Edited:
    """A level with other keys. With another tier, it goes to the end of that one."""
    levels, slots, place = list(document.pack.levels), _slots(document), index
    del slots[index]
    if levels.pop(index).tier != level.tier and (
        isinstance(level.tier, Tier) or any(other.tier == level.tier for other in levels)
    ):
        place = insertion_index(levels, level.tier)
    slots.insert(place, (index, level))
    return document.with_levels(slots), place


def removed(document: PackDocument, index: int) -> Edited:
    slots = _slots(document)
    del slots[index]
    return document.with_levels(slots), index


def moved(document: PackDocument, index: int, to: int) -> Edited:
    """A level takes another's place. In another tier it joins that, so no tier is ever split."""
    levels, slots = document.pack.levels, _slots(document)
    del slots[index]
    slots.insert(to, (index, replace(levels[index], tier=levels[to].tier)))
    return document.with_levels(slots), to


def _slots(document: PackDocument) -> list[Slot]:
    return [*range(len(document.pack.levels))]


def _refuse_if_there(document: PackDocument, start: Position, but_for: int = -1) -> None:
    wanted = with_sorted_greys(start)
    for index, level in enumerate(document.pack.levels):
        challenge = level.challenge
        if index == but_for or not isinstance(challenge, Challenge):
            continue
        if with_sorted_greys(challenge.start) == wanted:
            raise UserError(
                Message("it is challenge {number} of the pack already", number=index + 1)
            )
