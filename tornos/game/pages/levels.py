"""The level list: every pack with the player's marks, and what was played outside them."""

from dataclasses import dataclass, field
from enum import Enum, auto

from ...engine.steps import Steps
from ...packs.model import Level, Pack
from ...packs.shelf import Entry
from ...text import Message, UserError
from ..base.commands import Action
from ..base.controls import Control
from ..base.jobs import Job
from ..base.language import Words
from ..base.names import tier_name
from ..game import Game
from ..modes import shelf
from ..modes.custom import mode_called, saved_mode
from ..playing.scores import Mark
from .stack import Handlers, Page, PageStack


class Listing(Enum):
    HIGHLIGHT = auto()  # a level's index
    CHOOSE = auto()  # a level's index, or None for the highlighted one
    SHOW_TAB = auto()  # a tab's index
    NEXT_TAB = auto()  # 1 or -1


@dataclass
class Tab:
    """A pack, the challenges played outside packs, or (with neither) how to add packs."""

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
            return self.pack.name if self.pack else self.entry.id or file_name
        return Message("Others") if self.outside else Message("Add packs")

    @property
    def counted(self) -> bool:
        return self.pack is not None and len(self.marks) == len(self.pack.levels)

    def heading(self, level: Level) -> Words:
        """What the run of levels that starts with this one is called."""
        return mode_called(level.tier).label if self.outside else tier_name(level.tier)


class LevelsPage(Page):
    """A tab for each pack, with one level highlighted."""

    opened_by = Action.LEVELS
    title = Message("All challenges")
    controls = (
        Control(Listing.CHOOSE, Message("Choose"), keys=("enter", " ")),
        Control(
            Listing.NEXT_TAB, Message("Next pack"), "next", ("tab", "m", "shift+tab"), (1, 1, -1)
        ),
    )

    def __init__(self, stack: PageStack) -> None:
        super().__init__(stack)
        game = self.game
        game.shelf.forget_folder()
        game.records.journal.sync()
        game.unfinished.refresh()
        self.tab_index, self.highlighted = 0, 0
        self._list_tabs()
        pack_id, self._open_index = game.mode.bookmark()
        ids = [tab.entry.id if tab.entry else None for tab in self.tabs]
        self._open_tab = ids.index(pack_id) if pack_id in ids else 0
        self._show_tab(self._open_tab)

    @property
    def tab(self) -> Tab:
        return self.tabs[self.tab_index]

    def handlers(self) -> Handlers:
        return {
            Listing.HIGHLIGHT: self._highlight,
            Listing.SHOW_TAB: self._show_tab,
            Listing.NEXT_TAB: lambda by: self._show_tab((self.tab_index + by) % len(self.tabs)),
            Listing.CHOOSE: self._open,
            Action.PREVIOUS: lambda: self._highlight(self.highlighted - 1),
            Action.NEXT: lambda: self._highlight(self.highlighted + 1),
            Action.PREVIOUS_TIER: lambda: self._highlight_tier(-1),
            Action.NEXT_TIER: lambda: self._highlight_tier(1),
        }

    def follow(self) -> None:
        """Another window may have solved something, or an author saved the pack."""
        if self._listed != self._sources():
            self._list_tabs()
            self.tab_index = min(self.tab_index, len(self.tabs) - 1)
            self.game.jobs.start(Job.PAGE, self._count())

    def closed(self) -> None:
        self.game.jobs.cancel(Job.PAGE)

    def _sources(self) -> object:
        return self.game.scores.version, self.game.shelf.override

    def _list_tabs(self) -> None:
        self._listed = self._sources()
        self.tabs = [Tab(entry) for entry in shelf.entries(self.game)]
        self._days: dict[str, object] = {}
        if outside := _outside_packs(self.game, self._days):
            self.tabs.append(Tab(outside=outside))
        if self.game.host.site is None:
            self.tabs.append(Tab())

    def _highlight(self, index: int) -> None:
        self.highlighted = (
            min(max(index, 0), len(self.tab.pack.levels) - 1) if self.tab.pack else index
        )

    def _show_tab(self, index: int) -> None:
        self.tab_index = index
        self._highlight(self._open_index if index == self._open_tab else 0)
        self.game.jobs.start(Job.PAGE, self._count())

    def _highlight_tier(self, by: int) -> None:
        if pack := self.tab.pack:
            run = pack.tier_run(self.highlighted, by) or pack.tier_run(self.highlighted)
            self._highlight(run.start)

    def _open(self, index: int | None = None) -> None:
        pack = self.tab.pack
        if pack is None:
            return
        index = min(self.highlighted if index is None else index, len(pack.levels) - 1)
        level = pack.levels[index]
        if self.tab.entry:
            shelf.open_level(self.game, pack, index)
        elif isinstance(level.challenge, Message):
            raise UserError(level.challenge)
        else:
            saved_mode(self.game, level.tier, self._days[level.text]).open(level.challenge)
        self.stack.uncover()

    def _count(self) -> Steps[None]:
        """Read the packs and count their marks, the one on show first."""
        for tab in (self.tab, *self.tabs):
            if tab.entry:
                yield from tab.entry.load_in_steps()
                self.game.jobs.announce()
            while tab.pack and not tab.counted:
                challenge = tab.pack.levels[len(tab.marks)].challenge
                if isinstance(challenge, Message):
                    tab.marks.append(Mark.UNSOLVED)
                else:
                    tab.marks.append((yield from self.game.scores.proven_mark(challenge)))
                if len(tab.marks) % 4 == 0:
                    yield
            self.game.jobs.announce()


def _outside_packs(game: Game, days: dict[str, object]) -> Pack | None:
    """What was started or solved in other modes, as a pack whose tiers are their sources."""
    started = (
        (t.get("start"), t.get("source"), t.get("day")) for t in game.unfinished.outside_packs()
    )
    solved = ((key, r.source, r.day) for key, r in game.records.solved_outside_packs().items())
    levels = []
    for key, source, day in (*started, *solved):
        if str(key) not in days:
            days[str(key)] = day
            levels.append(Level(mode_called(source).source, str(key)))
    return Pack("", "", tuple(sorted(levels, key=lambda level: level.tier))) if levels else None
