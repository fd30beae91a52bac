"""Following a `--pack-file` while its author edits it."""

from ...engine.steps import Steps
from ...packs.shelf import Entry
from ...text import Message
from ..base.events import Chimed
from ..base.feedback import Tone
from ..base.jobs import Job
from ..game import Game
from ..saving.place import find_level, holds
from .pack import PackMode

_LOOK_EVERY = 0.5


class PackFileWatcher:
    """Reads the file again when it changes. While it is broken, its last good version stays."""

    def __init__(self, game: Game, entry: Entry) -> None:
        self._game = game
        self._entry = entry
        self._stamp = entry.source.stamp()
        game.timers.set(self, _LOOK_EVERY, self._look)

    def _look(self) -> bool:
        self._game.timers.set(self, _LOOK_EVERY, self._look)
        before, self._stamp = self._stamp, self._entry.source.stamp()
        if self._stamp != before:
            self._game.hints.dismiss()
            self._game.jobs.start(Job.OPENING, self._reload())
        return self._stamp != before

    def _reload(self) -> Steps[None]:
        game, old, new = self._game, self._entry, Entry(self._entry.source)
        pack = yield from new.load_in_steps()
        if pack is None:
            game.feedback.problems[self] = new.report
            game.feedback.emit(Chimed("error"))
            return
        game.feedback.problems.pop(self, None)
        game.shelf.override = self._entry = new
        pack_id, index = game.mode.bookmark()
        if game.mode.level and pack_id == old.id:
            attempt = game.play.attempt
            mode = PackMode(game, pack, (yield from find_level(pack, attempt.key, index)))
            if holds(mode.level, attempt.key):
                game.play.begin(attempt.carried_to(mode, mode.challenge))
            else:
                mode.open()
        game.feedback.say(Message("The pack was reloaded."), Tone.GOOD)
