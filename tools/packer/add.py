"""`add`: solve challenges and put each at the end of its tier."""

from pathlib import Path

from tornos.engine import Challenge, Position, write
from tornos.engine.position import with_sorted_greys
from tornos.engine.solver import minimum
from tornos.engine.steps import finish
from tornos.engine.symmetry import canonical
from tornos.engine.tiers import Tier
from tornos.text import Message, UserError, plain

from .draft import Draft
from .findings import misspelt_tier
from .lists import Item, read_item, read_list, read_standard_input, tell_corrections
from .packfile import open_pack
from .progress import tracked
from .terminal import counted, show, tell

_ADDED, _REFUSED, _UNREADABLE = range(3)


def run(pack: str, text: str | None, list_file: Path | None, tier_name: str | None) -> int:
    file = open_pack(pack, writing=True)
    items = _items(text, list_file)
    tier = _tier(tier_name)
    known = _Known()
    for number, level in enumerate(file.pack.levels, 1):
        if isinstance(level.challenge, Challenge):
            known.add(level.challenge.start, f"level {number} of {file.place}")

    draft, added, status = Draft(file), [], _ADDED
    with tracked(items, "Solving") as pending:
        for place, challenge in pending:
            if isinstance(challenge, Message):
                tell(f"error: {place}{challenge}")
                status = _UNREADABLE
            elif length := _length_if_wanted(place, challenge, known):
                added.append(write(challenge.start, length))
                draft.add(tier or Tier.of_length(length), added[-1])
                known.add(challenge.start, place.removesuffix(": ") or "the one given first")
            else:
                status = max(status, _REFUSED)
    draft.save()
    for line in added:
        show(line)
    if added:
        tell(f"Added {counted(len(added), 'level')} to {file.place}.")
    return status


class _Known:
    """What to call each challenge that is in the pack already."""

    def __init__(self) -> None:
        self.same: dict[Position, str] = {}
        self.twins: dict[Position, str] = {}

    def add(self, start: Position, name: str) -> None:
        self.same.setdefault(with_sorted_greys(start), name)
        self.twins.setdefault(canonical(start), name)


def _length_if_wanted(place: str, challenge: Challenge, known: _Known) -> int | None:
    start = challenge.start
    if same := known.same.get(with_sorted_greys(start)):
        tell(f"error: {place}{write(start)} is a duplicate of {same}")
        return None
    length = finish(minimum(start))
    if length is None:
        tell(f"error: {place}{write(start)} is unsolvable")
        return None
    tell_corrections(place, challenge, length)
    if twin := known.twins.get(canonical(start)):
        tell(f"warning: {place}{write(start)} is a twin of {twin}, turned or mirrored")
    return length


def _items(text: str | None, list_file: Path | None) -> list[Item]:
    items = [] if text is None else [read_item(text)]
    if list_file is not None and str(list_file) != "-":
        with list_file.open("rb") as stream:
            items += read_list(stream, str(list_file))
    elif list_file is not None or text is None:
        items += read_standard_input()
    if not items:
        raise UserError(
            Message("{place} holds no challenge to add", place=list_file or "standard input")
        )
    return items


def _tier(name: str | None) -> Tier | str:
    name = plain(name or "").strip()
    tier = Tier.named(name) or name
    if doubt := misspelt_tier(tier):
        tell(f"warning: {doubt}")
    return tier
