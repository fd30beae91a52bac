"""The level browser: every pack with the player's marks, and what was solved outside them."""

from bisect import bisect_right
from dataclasses import dataclass, field

from ...engine.steps import Steps
from ...packs.model import Level, Pack
from ...packs.shelf import Entry
from ...text import Message
from ..base.attempt import Kind, Origin
from ..base.commands import Action, Command
from ..base.controls import BROWSER_CONTROLS
from ..base.feedback import Feedback
from ..base.jobs import Job, Jobs
from ..base.language import Words
from ..base.names import KIND_NAMES, pack_name, tier_name
from ..modes.pack import Navigation
from ..playing.play import Play
from ..saving.records import Mark, Records
from .page import Overlay


@dataclass
class Tab:
    """A pack, the challenges solved outside packs, or (with neither) how to add packs."""

    entry: Entry | None = None
    outside: Pack | None = None
    marks: list[Mark] = field(default_factory=list)
    """For each level, as far as they are counted."""

    @property
    def pack(self) -> Pack | None:
        return self.entry.pack if self.entry and not self.entry.problem else self.outside

    @property
    def problem(self) -> Message | None:
        return self.entry.report if self.entry and self.entry.problem else None

    @property
    def name(self) -> Words:
        if self.entry:
            file_name = self.entry.source.place.replace("\\", "/").rpartition("/")[2]
            return pack_name(self.pack) if self.pack else self.entry.id or file_name
        return Message("Others") if self.outside else Message("Add packs")

    @property
    def counted(self) -> bool:
        return self.pack is not None and len(self.marks) == len(self.pack.levels)

    def heading(self, level: Level) -> Words:
        """What the run of levels that starts with this one is called."""
        return KIND_NAMES[Kind(level.tier)] if self.outside else tier_name(level.tier)


class Browser(Overlay):
    opened_by = Action.LEVELS
    controls = BROWSER_CONTROLS

    def __init__(
        self,
        navigation: Navigation,
        play: Play,
        progress: Records,
        jobs: Jobs,
        feedback: Feedback,
        *,
        can_add_packs: bool,
    ) -> None:
        self._navigation = navigation
        self._play = play
        self._progress = progress
        self._jobs = jobs
        self._feedback = feedback
        navigation.shelf.forget_folder()
        progress.journal.sync()
        self.tabs = [Tab(entry) for entry in navigation.entries()]
        if outside := _outside_packs(progress):
            self.tabs.append(Tab(outside=outside))
        if can_add_packs:
            self.tabs.append(Tab())
        self.tab_index, self.highlighted = 0, 0
        pack_id, self._open_index = navigation.place()
        ids = [tab.entry.id if tab.entry else None for tab in self.tabs]
        self._open_tab = ids.index(pack_id) if pack_id in ids else 0
        self._show_tab(self._open_tab)

    @property
    def tab(self) -> Tab:
        return self.tabs[self.tab_index]

    def handle(self, command: Command) -> Command | None:
        match command.action:
            case Action.HIGHLIGHT:
                self._highlight(command.argument)
            case Action.SHOW_TAB:
                self._show_tab(command.argument)
            case Action.NEXT_TAB:
                self._show_tab((self.tab_index + command.argument) % len(self.tabs))
            case Action.PREVIOUS | Action.NEXT:
                self._highlight(self.highlighted + (1 if command.action is Action.NEXT else -1))
            case Action.PREVIOUS_TIER | Action.NEXT_TIER:
                self._step_tier(1 if command.action is Action.NEXT_TIER else -1)
            case Action.CHOOSE:
                return self._open(
                    self.highlighted if command.argument is None else command.argument
                )
            case _:
                return command
        return None

    def _highlight(self, index: int) -> None:
        self.highlighted = (
            min(max(index, 0), len(self.tab.pack.levels) - 1) if self.tab.pack else index
        )

    def _show_tab(self, index: int) -> None:
        self.tab_index = index
        self._highlight(self._open_index if index == self._open_tab else 0)
        self._jobs.start(Job.OVERLAY, self._count())

    def _step_tier(self, by: int) -> None:
        if self.tab.pack:
            starts = self.tab.pack.tier_starts
            target = bisect_right(starts, self.highlighted) - 1 + by
            self._highlight(starts[min(max(target, 0), len(starts) - 1)])

    def _open(self, index: int) -> Command | None:
        pack = self.tab.pack
        if pack is None:
            return None
        index = min(index, len(pack.levels) - 1)
        origin = self._play.attempt.origin
        if self.tab.entry and (origin.pack is not pack or origin.index != index):
            self._navigation.open_level(pack, index)
        elif self.tab.outside:
            challenge = pack.levels[index].challenge
            if isinstance(challenge, Message):
                self._feedback.refuse(challenge)
                return None
            self._play.open(Origin(Kind.CUSTOM), challenge)
        return Command(Action.CLOSE)

    def _count(self) -> Steps[None]:
        """Read the packs and count their marks, the one on show first."""
        for tab in (self.tab, *self.tabs):
            if tab.entry:
                yield from tab.entry.load_in_steps()
                self._jobs.announce()
            while tab.pack and not tab.counted:
                challenge = tab.pack.levels[len(tab.marks)].challenge
                tab.marks.append(
                    Mark.UNSOLVED
                    if isinstance(challenge, Message)
                    else self._progress.mark(challenge)
                )
                if len(tab.marks) % 4 == 0:
                    yield
            self._jobs.announce()


def _outside_packs(progress: Records) -> Pack | None:
    kinds = [Kind.CUSTOM, Kind.DAILY, Kind.ENDLESS]
    groups: dict[str, list[Level]] = {kind: [] for kind in kinds}
    for key, record in progress.solved_outside_packs().items():
        kind = record.source if record.source in groups else Kind.CUSTOM
        groups[kind].append(Level(kind, f"{record.minimum or ''} {key}"))
    levels = tuple(level for group in groups.values() for level in group)
    return Pack("", "", levels) if levels else None
