"""Changes to a pack's levels, and saving them without harm to the author's file."""

from dataclasses import replace

from tornos.engine.tiers import Tier
from tornos.packs.model import Level, PackError
from tornos.packs.reader import read_file, read_pack
from tornos.packs.textfile import decode
from tornos.text import Message, UserError

from .files import encode_like, write_whole
from .packfile import PackFile
from .rewrite import Slot, rewrite

_TIERS = list(Tier)


class Draft:
    """A pack's levels as they will be once they are saved."""

    def __init__(self, file: PackFile) -> None:
        self._file = file
        self._slots = [Slot(level, index) for index, level in enumerate(file.pack.levels)]

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(slot.level for slot in self._slots)

    def add(self, tier: Tier | str, challenge: str) -> None:
        """Put a level at the end of its tier. A new tier of ours goes before the harder ones."""
        tiers = [slot.level.tier for slot in self._slots]
        if tier in tiers:
            place = len(tiers) - tiers[::-1].index(tier)
        else:
            harder = _TIERS[_TIERS.index(tier) + 1 :] if isinstance(tier, Tier) else []
            place = next((i for i, other in enumerate(tiers) if other in harder), len(tiers))
        self._slots.insert(place, Slot(Level(tier, challenge), None))

    def set_challenge(self, index: int, challenge: str) -> None:
        level, origin, _ = self._slots[index]
        self._slots[index] = Slot(replace(level, text=challenge), origin, edited=True)

    def group_tiers(self) -> bool:
        """Bring each tier's levels to where it first appears. Returns whether any moved."""
        before = self._slots
        tiers = dict.fromkeys(slot.level.tier for slot in before)
        ranks = {tier: rank for rank, tier in enumerate(tiers)}
        self._slots = sorted(before, key=lambda slot: ranks[slot.level.tier])
        return self._slots != before

    def save(self) -> None:
        """Write the file, but only if it reads back as it should and nobody else changed it."""
        file = self._file
        assert file.path is not None
        if self.levels == file.pack.levels:
            return
        data = encode_like(file.data, rewrite(decode(file.data), self._slots))
        if data is None:
            raise self._refusal("its encoding is not clear: save it as UTF-8")
        try:
            faithful = read_pack(data) == replace(file.pack, levels=self.levels)
        except PackError as error:
            raise self._refusal(f"after this change {error.message}") from None
        if not faithful:
            raise self._refusal("it cannot be edited safely: make each level a [[levels]] table")
        if read_file(file.path) != file.data:
            raise self._refusal("something else changed it meanwhile: run the command again")
        write_whole(file.path, data)

    def _refusal(self, cause: str) -> UserError:
        return UserError(
            Message("{place} was left as it is: {cause}", place=self._file.place, cause=cause)
        )
