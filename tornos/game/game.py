"""The game: its parts, and the one place where a command is sent to the right one."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import Final

from ..engine.solver import minimum
from ..engine.steps import Steps, finish
from ..engine.tiers import Tier
from ..packs.daily import daily_challenge
from ..packs.shelf import Shelf
from ..packs.sources import Source
from ..text import Message
from .base.attempt import Kind, Origin
from .base.commands import Action, Command
from .base.feedback import Feedback, Tone
from .base.host import Host
from .base.inputs import Answer, Pasted
from .base.jobs import Job, Jobs
from .base.language import LANGUAGES, Words, language_of, translate
from .modes.endless import Endless
from .modes.pack import Navigation
from .pages.editor import Editor
from .pages.levels import Browser
from .pages.menu import Menu
from .pages.page import Help, Overlay
from .playing.analysis import Analysis
from .playing.hints import Hints
from .playing.play import Play
from .saving.own_packs import add_to_own_pack, folder_sources
from .saving.records import Records
from .saving.settings_file import SettingsFile
from .sharing.receiving import Sharing

SWITCHES: Final = {
    Action.SOUND: "sound",
    Action.VIEW: "characters",
    Action.LABELS: "labels",
    Action.MOTION: "reduce_motion",
    Action.DEAD_ENDS: "dead_end_notice",
}
"""The actions that turn a setting on and off."""

_KEEP_OVERLAY = {*SWITCHES, Action.LANGUAGE, Action.FULL_SCREEN, Action.COPY_TEXT}
_WORK_SLICE = 0.005
_SAVE_AFTER_QUIET = 0.8  # past any animation, so that writing never holds up a frame
_SAVE_AT_LATEST = 10.0
_SAVE_AGAIN_AFTER = 3.0
_WATCH_EVERY = 0.5


class Game:
    def __init__(
        self,
        host: Host,
        installed: Iterable[Source],
        pack_file: Source | None = None,
        seed: int | None = None,
    ) -> None:
        self.host = host
        self.overlay: Overlay | None = None
        self.feedback = feedback = Feedback()
        self.jobs = jobs = Jobs(host.clock)
        self._settings_file = SettingsFile(host.storage, feedback.news.append)
        self.settings = self._settings_file.values
        self.records = Records(host.storage, feedback.news.append)
        self.analysis = Analysis(jobs)
        self.play = play = Play(feedback, self.records, self.analysis, self.settings, host.clock)
        self.hints = Hints(play, self.analysis, feedback)
        self.endless = Endless(play, jobs, Random(seed))
        shelf = Shelf(installed, partial(folder_sources, host.storage), pack_file)
        self.navigation = Navigation(shelf, play, feedback, self.settings)
        self.sharing = Sharing(host, play, self.navigation, self.records, feedback)
        self._editor = Editor(
            play,
            self.sharing,
            partial(add_to_own_pack, host.storage, shelf),
            self.settings,
            jobs,
            feedback,
        )
        self._system_language = language_of(host.locale())
        self._unsaved_since: float | None = None
        self._save_due = host.clock() + _SAVE_AGAIN_AFTER if self.save_problem else None
        self._watch_due = host.clock() if pack_file else None
        self._handlers = self._handler_table()
        self.navigation.resume()

    @property
    def language(self) -> str:
        chosen = self.settings.language
        return chosen if chosen in LANGUAGES else self._system_language

    @property
    def save_problem(self) -> Message | None:
        return self.records.journal.problem or self._settings_file.problem

    @property
    def next_due(self) -> float | None:
        """When `tick` next has something to do: at once while there is work."""
        times = (self.play.replay_due, self._save_due, self._watch_due, 0.0 if self.jobs else None)
        return min((time for time in times if time is not None), default=None)

    def text(self, words: Words) -> str:
        return translate(words, self.language)

    def perform(self, command: Command) -> None:
        """Do what the player asked, at once."""
        feedback = self.feedback
        overshoots = command.action is Action.MOVE and self.play.attempt.solved and not self.overlay
        if command.repeat and (feedback.tone is Tone.BAD or overshoots):
            return  # A held key complains once, and does not spoil the moment of solving.
        self.jobs.complete(Job.OPENING)  # The command is meant for the pack that is opening.
        self.play.replay_due = None
        if not (self.hints.shown and command.action in _KEEP_OVERLAY):
            feedback.say(None)
        passed_on = self.overlay.handle(command) if self.overlay else command
        if passed_on:
            self._perform(passed_on)
        self._catch_up()

    def receive(self, answer: Answer) -> None:
        """Take the host's answer to an earlier request."""
        before = self.play.attempt
        self.sharing.receive(answer)
        if isinstance(answer, Pasted) and self.play.attempt is not before:
            self._stop_waiting()
            self._show_overlay(None)
        self._catch_up()

    def tick(self, now: float) -> bool:
        """Do what is due, and a slice of any long work. Returns whether anything changed."""
        changed = False
        if self.play.replay_due is not None and now >= self.play.replay_due:
            self.play.continue_replay(now)
            changed = True
        if self._watch_due is not None and now >= self._watch_due:
            self._watch_due = now + _WATCH_EVERY
            if self.navigation.override_changed():
                self.hints.dismiss()
                self.jobs.start(Job.OPENING, self._reload_pack_file())
                changed = True
        if self.jobs.run(_WORK_SLICE) or changed:
            self._catch_up()
            return True
        if self._save_due is not None and now >= self._save_due:
            shown = self.save_problem, len(self.feedback.news)
            self.save()
            return shown != (self.save_problem, len(self.feedback.news))
        return False

    def save(self) -> None:
        """Write the player's place and settings, and any record that could not be written yet."""
        self.navigation.note_attempts()
        self.records.journal.sync()
        self._settings_file.save()
        self._unsaved_since = None
        self._save_due = self.host.clock() + _SAVE_AGAIN_AFTER if self.save_problem else None

    def save_soon(self) -> None:
        now = self.host.clock()
        if self._unsaved_since is None:
            self._unsaved_since = now
        self._save_due = min(now + _SAVE_AFTER_QUIET, self._unsaved_since + _SAVE_AT_LATEST)

    def _perform(self, command: Command) -> None:
        action, closing = command.action, self.overlay
        if action not in _KEEP_OVERLAY:
            self._show_overlay(None)
            if action is not Action.HINT:
                self._stop_waiting()
        if command.repeat and action in {Action.UNDO_ANY, Action.REDO_ANY}:
            action = Action.UNDO if action is Action.UNDO_ANY else Action.REDO
        if action in SWITCHES:
            self._switch(action)
        elif not (closing and closing.opened_by is action) and action in self._handlers:
            arguments = () if command.argument is None else (command.argument,)
            self._handlers[action](*arguments)

    def _handler_table(self) -> dict[Action, Callable[..., object]]:
        play, sharing = self.play, self.sharing
        return {
            Action.SELECT: play.select,
            Action.MOVE: play.move,
            Action.TOUCH: play.touch,
            Action.UNDO: play.undo,
            Action.UNDO_ALL: play.undo_all,
            Action.REDO: play.redo,
            Action.REDO_ALL: play.redo_all,
            Action.UNDO_ANY: play.step_back,
            Action.REDO_ANY: play.step_forward,
            Action.RESTART: play.restart,
            Action.SOLUTION: play.replay_solution,
            Action.HINT: self.hints.ask,
            Action.PREVIOUS: partial(self._step, -1),
            Action.NEXT: partial(self._step, 1),
            Action.PREVIOUS_TIER: partial(self._step_tier, -1),
            Action.NEXT_TIER: partial(self._step_tier, 1),
            Action.NEXT_PACK: lambda: self.jobs.start(Job.OPENING, self.navigation.next_pack()),
            Action.DAILY: self._open_daily,
            Action.ENDLESS: self._ask_for_endless,
            Action.PASTE: self.host.request_paste,
            Action.COPY: lambda: sharing.copy_attempt(self._minimum()),
            Action.COPY_MOVES: lambda: sharing.copy_attempt(self._minimum(), moves=True),
            Action.COPY_LINK: lambda: sharing.copy_attempt(self._minimum(), link=True),
            Action.COPY_TEXT: sharing.copy,
            Action.EXPORT: sharing.export_progress,
            Action.IMPORT: sharing.request_import,
            Action.LANGUAGE: self._next_language,
            Action.FULL_SCREEN: self.host.toggle_full_screen,
            Action.MENU: lambda: self._show_overlay(Menu(web=self.host.page is not None)),
            Action.HELP: lambda: self._show_overlay(Help()),
            Action.LEVELS: self._open_browser,
            Action.EDITOR: lambda: self._show_overlay(self._editor.open()),
        }

    def _catch_up(self) -> None:
        self.endless.keep_up()
        if not self.endless.wanted:  # else the hint is meant for the challenge that is coming
            self.hints.answer()
        self.navigation.note_place()
        if self.analysis.proven and self.analysis.minimum:
            self.records.note_minimum(self.play.attempt.start, self.analysis.minimum)
        self.save_soon()

    def _stop_waiting(self) -> None:
        self.hints.dismiss()
        self.endless.wanted = None

    def _show_overlay(self, overlay: Overlay | None) -> None:
        self.overlay = overlay
        if overlay is None:
            self.jobs.cancel(Job.OVERLAY)

    def _reload_pack_file(self) -> Steps[None]:
        yield from self.navigation.reload_override()
        if isinstance(self.overlay, Browser):
            self._open_browser()

    def _open_browser(self) -> None:
        parts = self.navigation, self.play, self.records, self.jobs, self.feedback
        self._show_overlay(Browser(*parts, can_add_packs=self.host.page is None))

    def _switch(self, action: Action) -> None:
        setattr(self.settings, SWITCHES[action], not getattr(self.settings, SWITCHES[action]))

    def _next_language(self) -> None:
        self.settings.language = LANGUAGES[(LANGUAGES.index(self.language) + 1) % len(LANGUAGES)]

    def _minimum(self) -> int | None:
        """The proven minimum, for a command that cannot wait for it."""
        attempt = self.play.attempt
        if self.analysis.proven or not attempt.playable:
            return self.analysis.minimum
        return finish(minimum(attempt.start))

    def _step(self, by: int) -> None:
        if by > 0 and self.play.attempt.origin.kind is Kind.ENDLESS:
            self._ask_for_endless()
        else:
            self.jobs.start(Job.OPENING, self.navigation.step(by))

    def _step_tier(self, by: int) -> None:
        if self.play.attempt.origin.kind is Kind.ENDLESS:
            self._ask_for_endless(by)
        else:
            self.jobs.start(Job.OPENING, self.navigation.step_tier(by))

    def _ask_for_endless(self, tiers_up: int = 0) -> None:
        tier = self.play.attempt.tier(self.analysis.minimum)
        if not isinstance(tier, Tier):
            tier = Tier.of_length(self._minimum() or 1)
        index = list(Tier).index(tier) + tiers_up
        if 0 <= index < len(Tier):
            self.endless.wanted = list(Tier)[index]
        else:
            self.navigation.refuse_tier(tiers_up)

    def _open_daily(self) -> None:
        today = self.host.today()
        if self.play.attempt.origin.day == today:
            self.feedback.say(Message("This is today's challenge. There is a new one tomorrow."))
        else:
            self.play.open(Origin(Kind.DAILY, day=today), daily_challenge(today))
