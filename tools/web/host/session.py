"""One tab's game, as the page's scripts call it. `page/types.d.ts` declares the same methods."""

from base64 import b64decode
from urllib.parse import unquote

from tornos.app import App, Request, open_game
from tornos.game.base import inputs
from tornos.game.base.controls import command_for
from tornos.game.saving.settings_file import SETTINGS_FILE
from tornos.packs.sources import Source

from .browser import Browser
from .frames import frame_json
from .host import BrowserHost
from .packs import shipped_sources


class Session:
    def __init__(self, browser: Browser, packs: list[Source] | None = None) -> None:
        self._host = host = BrowserHost(browser)
        self._game = host.game = game = open_game(host, Request(), packs or shipped_sources())
        if browser.read(SETTINGS_FILE) is None:  # the first visit
            game.settings.reduce_motion = browser.prefersReducedMotion
        self._app = App(game)

    def send(self, kind: str, *values: object) -> None:
        """Handle an input, given by its class's name and its fields."""
        self._app.handle(getattr(inputs, kind)(*values))

    def press(self, key: str, ctrl: bool, shift: bool, repeat: bool) -> bool:
        """Handle a key, and return whether it is the game's. Any other is the browser's."""
        overlay = self._game.overlay
        ours = command_for(inputs.KeyPressed(key, ctrl, shift), overlay.controls if overlay else ())
        self._app.handle(inputs.KeyPressed(key, ctrl, shift, repeat))
        return ours is not None

    def has_overlay(self) -> bool:
        return self._game.overlay is not None

    def follow_link(self, fragment: str) -> None:
        if (text := unquote(fragment)).strip():
            self._app.handle(inputs.Pasted(text))

    def import_file(self, base64: str) -> None:
        self._app.handle(inputs.Imported(b64decode(base64)))

    def sync(self) -> None:
        """Take in what another tab has saved, and put back any record that it wrote over."""
        self._game.records.journal.sync()
        self._app.scene.follow_game()

    def save(self) -> None:
        self._game.save()

    def tick(self) -> None:
        self._app.tick(self._host.clock())

    def seconds_to_tick(self) -> float | None:
        due = self._app.next_due
        return None if due is None else due - self._host.clock()

    def needs_frame(self) -> bool:
        return self._app.needs_frame

    def frame(self) -> str:
        return frame_json(self._app.frame(), self._game)
