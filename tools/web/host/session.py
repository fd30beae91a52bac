"""One tab's game, as the page's scripts call it. `page/types.d.ts` declares the same methods."""

from base64 import b64decode
from urllib.parse import unquote

from tornos.app import Request, open_app
from tornos.game.base import inputs
from tornos.packs.sources import Source

from .browser import Browser
from .frames import frame_json
from .host import BrowserHost
from .packs import shipped_sources


class Session:
    def __init__(self, browser: Browser, packs: list[Source] | None = None) -> None:
        self._host = host = BrowserHost(browser)
        self._app = host.app = open_app(host, Request(), packs or shipped_sources())
        self._app.handle(inputs.MotionPreferred(browser.prefersReducedMotion))

    def send(self, kind: str, *values: object) -> None:
        """Handle an input, given by its class's name and its fields."""
        self._answered(getattr(inputs, kind)(*values))

    def press(self, key: str, ctrl: bool, shift: bool, repeat: bool) -> bool:
        """Handle a key, and return whether it is the game's. Any other is the browser's."""
        return self._answered(inputs.KeyPressed(key, ctrl, shift, repeat))

    def has_overlay(self) -> bool:
        return self._app.open_pages > 0

    def follow_link(self, fragment: str) -> None:
        if (text := unquote(fragment)).strip():
            self._app.handle(inputs.Pasted(text))

    def import_file(self, base64: str) -> None:
        self._app.handle(inputs.FileOpened("", b64decode(base64)))

    def sync(self) -> None:
        """Take in what another tab has saved, and put back any record that it wrote over."""
        self._app.handle(inputs.StorageChanged())

    def save(self) -> None:
        self._app.save()

    def tick(self) -> None:
        self._app.tick(self._host.clock())

    def seconds_to_tick(self) -> float | None:
        due = self._app.next_due
        return None if due is None else due - self._host.clock()

    def needs_frame(self) -> bool:
        return self._app.needs_frame

    def frame(self) -> str:
        return frame_json(self._app)

    def _answered(self, event: inputs.Input) -> bool:
        used = self._app.handle(event)
        while self._host.answers:
            self._app.handle(self._host.answers.pop(0))
        return used
