"""Going from one challenge to another, within a pack and between packs."""

from bisect import bisect_right
from dataclasses import replace

from ...engine import Challenge
from ...engine.steps import Steps, finish
from ...packs.model import Pack
from ...packs.shelf import Entry, Shelf
from ...packs.sources import Source
from ...text import Counted, Message, UserError, plain
from ..base.attempt import EMPTY_BOARD, PASTED, Attempt, Kind, Origin
from ..base.events import Chimed
from ..base.feedback import Feedback, Tone
from ..playing.history import holds_work
from ..playing.play import Play
from ..saving.bookmark import (
    attempt_table,
    find_place,
    holds,
    index_in,
    place_table,
    saved_attempt,
    transplanted,
)
from ..saving.damage import Table
from ..saving.records import key_of
from ..saving.settings_file import EARLIER_ATTEMPTS, Settings

FIRST_PACK = "basic"


class Navigation:
    def __init__(self, shelf: Shelf, play: Play, feedback: Feedback, settings: Settings) -> None:
        self.shelf = shelf
        self.override_problem: Message | None = None
        """Why the `--pack-file` cannot be read, while its last good version plays on."""
        self._play = play
        self._feedback = feedback
        self._settings = settings
        self._pasted: Entry | None = None
        self._pasted_index = 0
        self._override_stamp = shelf.override.source.stamp() if shelf.override else None

    def entries(self) -> list[Entry]:
        """The shelf as it is now, and then the pack that was pasted, if any."""
        return self.shelf.entries() + ([self._pasted] if self._pasted else [])

    def open_level(self, pack: Pack, index: int) -> None:
        challenge = pack.levels[index].challenge
        readable = challenge if isinstance(challenge, Challenge) else EMPTY_BOARD
        self._play.open(Origin(Kind.PACK, pack, index), readable)
        self.note_place()

    def open_pasted(self, pack: Pack) -> None:
        self._pasted = Entry(Source(PASTED, bytes, PASTED), pack)
        self.open_level(pack, 0)

    def place(self) -> tuple[str, int]:
        """The id of the open pack and the level's index, or else those that P and N return to."""
        origin = self._play.attempt.origin
        if origin.pack:
            return origin.pack.id, origin.index
        return self._settings.pack, index_in(self._settings.places.get(self._settings.pack))

    def note_place(self) -> None:
        """Remember the open level as the place where its pack was left."""
        attempt = self._play.attempt
        pack, index = attempt.origin.pack, attempt.origin.index
        if pack and pack.id == PASTED:
            self._pasted_index = index
        elif pack:
            self._settings.pack = pack.id
            self._settings.places[pack.id] = place_table(index, attempt.start)

    def note_attempts(self) -> None:
        """Remember the open attempt, and the last few that were left unfinished."""
        unfinished = self._play.history.left_unfinished()[-EARLIER_ATTEMPTS:]
        self._settings.attempt = attempt_table(self._play.attempt)
        self._settings.earlier = [attempt_table(attempt) for attempt in unfinished]

    def step(self, by: int) -> Steps[None]:
        """To the previous or the next challenge."""
        origin = yield from self._origin_today()
        if origin.pack is None:
            yield from self._return_to_pack()
        elif 0 <= origin.index + by < len(origin.pack.levels):
            self.open_level(origin.pack, origin.index + by)
        elif by < 0:
            self._feedback.refuse(Message("This is the first challenge of the pack."))
        else:
            self._feedback.refuse(Message("This is the last challenge. M opens the next pack."))

    def step_tier(self, by: int) -> Steps[None]:
        """To the first challenge of the previous or the next tier."""
        origin = yield from self._origin_today()
        if origin.pack is None:
            yield from self._return_to_pack()
            return
        starts = origin.pack.tier_starts
        target = bisect_right(starts, origin.index) - 1 + by
        if 0 <= target < len(starts):
            self.open_level(origin.pack, starts[target])
        else:
            self.refuse_tier(by)

    def refuse_tier(self, by: int) -> None:
        first, last = Message("This is the first tier."), Message("This is the last tier.")
        self._feedback.refuse(first if by < 0 else last)

    def next_pack(self) -> Steps[None]:
        """Round the packs, past any that are broken."""
        self.shelf.forget_folder()
        entries, pack = self.entries(), self._play.attempt.origin.pack
        current = pack.id if pack else self._settings.pack
        at = next((i for i, entry in enumerate(entries) if entry.id == current), -1)
        skipped = []
        for entry in entries[at + 1 :] + entries[: at + 1]:
            if found := (yield from entry.load_in_steps()):
                yield from self._open_where_left(found)
                break
            skipped.append(entry.report)
        if skipped:
            message = Counted(
                "A pack was skipped. {report}",
                "{count} packs were skipped (L lists them). {report}",
                len(skipped),
                report=skipped[0],
            )
            self._feedback.say(message, Tone.BAD)

    def resume(self) -> None:
        """Open what was open last time, or else say why not."""
        for table in self._settings.earlier:
            if (earlier := saved_attempt(table)) and holds_work(earlier):
                self._play.history.begin(self._in_its_pack(earlier, table))
        saved = saved_attempt(self._settings.attempt)
        if saved and saved.origin.kind is not Kind.PACK:
            self._play.begin(saved)
            return
        pack = self._last_pack()
        index = finish(find_place(pack, self._settings.places.get(pack.id)))
        self._carry_over(saved, pack, index)

    def prefer(self, resumed: Attempt) -> None:
        """Go back to the resumed attempt if the command line has only opened it afresh."""
        fresh = self._play.attempt
        same = (fresh.start, fresh.challenge.moves) == (resumed.start, resumed.challenge.moves)
        if same and holds_work(resumed) and fresh.origin.pack is None:
            self._play.step_back()

    def open_requested(self, pack_id: str | None, number: int | None) -> None:
        """Open what the command line names, or raise a `UserError`."""
        entry = self.shelf.find(pack_id or FIRST_PACK)
        if entry is None:
            known = ", ".join(entry.id for entry in self.entries() if entry.id)
            raise UserError(
                Message("there is no pack “{id}”; there are: {known}", id=pack_id, known=known)
            )
        pack = entry.load()
        if pack is None:
            raise UserError(entry.report)
        if number is not None and not 1 <= number <= len(pack.levels):
            raise UserError(
                Message(
                    "the pack “{id}” has levels 1 to {last}, and no level {number}",
                    id=pack.id,
                    last=len(pack.levels),
                    number=number,
                )
            )
        index = (
            number - 1 if number else finish(find_place(pack, self._settings.places.get(pack.id)))
        )
        origin = self._play.attempt.origin
        if origin.pack is not pack or origin.index != index:
            self.open_level(pack, index)

    def override_changed(self) -> bool:
        """Whether the `--pack-file` has been saved again since the last call."""
        old = self._override_stamp
        self._override_stamp = self.shelf.override.source.stamp() if self.shelf.override else None
        return self._override_stamp != old

    def reload_override(self) -> Steps[None]:
        """Read the `--pack-file` again. While it is broken, its last good version stays."""
        old = self.shelf.override
        assert old is not None
        new = Entry(old.source)
        pack = yield from new.load_in_steps()
        if pack is None:
            self.override_problem = new.report
            self._feedback.emit(Chimed("error"))
            return
        self.override_problem = None
        self.shelf.override, attempt = new, self._play.attempt
        if attempt.origin.pack and attempt.origin.pack.id == old.id:
            index = yield from find_place(pack, place_table(attempt.origin.index, attempt.start))
            self._carry_over(self._play.attempt, pack, index)
        self._feedback.say(Message("The pack was reloaded."), Tone.GOOD)

    def _origin_today(self) -> Steps[Origin]:
        """The open level's place in its pack, which may have been written since it was opened."""
        attempt = self._play.attempt
        old = attempt.origin.pack
        entry = self.shelf.find(old.id) if old and old.id != PASTED else None
        pack = (yield from entry.load_in_steps()) if entry else None
        if pack is None or pack is old:
            return attempt.origin
        index = yield from find_place(pack, place_table(attempt.origin.index, attempt.start))
        return Origin(Kind.PACK, pack, index)

    def _carry_over(self, attempt: Attempt | None, pack: Pack, index: int) -> None:
        """Go on with an attempt if the level is still its challenge. If not, Ctrl+Z finds it."""
        if attempt and holds(pack.levels[index], key_of(attempt.start)):
            self._play.begin(transplanted(attempt, pack, index))
            self.note_place()
            return
        if attempt and holds_work(attempt) and attempt is not self._play.attempt:
            self._play.begin(replace(attempt, origin=Origin(Kind.CUSTOM)))
        self.open_level(pack, index)

    def _in_its_pack(self, attempt: Attempt, table: Table) -> Attempt:
        """An earlier attempt where it was made. It is not worth reading a large pack for."""
        if attempt.origin.kind is not Kind.PACK:
            return attempt
        pack_id, index = str(table.get("pack")), index_in(table)
        entry = (
            self.shelf.find(pack_id) if pack_id in {self._settings.pack, *self.shelf.ours} else None
        )
        pack = entry.load() if entry else None
        if pack and index < len(pack.levels) and holds(pack.levels[index], key_of(attempt.start)):
            return transplanted(attempt, pack, index)
        return replace(attempt, origin=Origin(Kind.CUSTOM))

    def _last_pack(self) -> Pack:
        """The pack that was open last. If it is gone, Basic, with the reason in the news."""
        entry = self.shelf.find(self._settings.pack)
        if entry and (pack := entry.load()):
            return pack
        cause = entry.report if entry else Message("it is no longer installed")
        self._feedback.news.append(
            Message(
                "The pack “{id}” could not be opened: {cause}",
                id=plain(self._settings.pack, 64),
                cause=cause,
            )
        )
        for entry in self.entries():
            if pack := entry.load():
                return pack
        raise UserError(Message("no level pack can be read: install Tornos again"))

    def _return_to_pack(self) -> Steps[None]:
        if entry := self.shelf.find(self._settings.pack):
            yield from entry.load_in_steps()
        yield from self._open_where_left(self._last_pack())

    def _open_where_left(self, pack: Pack) -> Steps[None]:
        if pack.id == PASTED:
            self.open_level(pack, min(self._pasted_index, len(pack.levels) - 1))
        else:
            self.open_level(pack, (yield from find_place(pack, self._settings.places.get(pack.id))))
