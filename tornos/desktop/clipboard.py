"""The clipboard, reached without ever holding up the window."""

import subprocess
import sys
import threading
from collections.abc import Callable

import pyglet.app
import pyglet.clock
from pyglet.event import EventDispatcher
from pyglet.window import BaseWindow

from ..game.base.inputs import Answer, ClipboardFailed, Copied, Pasted

_PATIENCE = 3.0
_READER = """
import sys, pyglet
pyglet.options.shadow_window = False
sys.stdout.buffer.write(pyglet.window.Window(1, 1, visible=False).get_clipboard_text().encode())
"""


class Clipboard(EventDispatcher):
    """Each request runs on a thread of its own, since a frozen owner makes pyperclip hang."""

    def __init__(self, window: BaseWindow, send: Callable[[Answer], None]) -> None:
        self._window = window
        self._send = send
        self._waiting: set[object] = set()
        self._last: threading.Thread | None = None

    def copy(self, text: str) -> None:
        self._request(text)

    def paste(self) -> None:
        self._request(None)

    def on_answer(self, request: object, answer: Answer | None, text: str | None) -> None:
        if request in self._waiting:
            self._waiting.remove(request)
            self._send(answer or self._copy_without_helper(text or ""))

    def _request(self, text: str | None) -> None:
        request, earlier = object(), self._last

        def work() -> None:
            if earlier:
                earlier.join(_PATIENCE / 4)  # A paste that follows a copy should find it.
            answer = _ask_pyperclip(text)
            pyglet.app.platform_event_loop.post_event(self, "on_answer", request, answer, text)

        self._waiting.add(request)
        self._last = threading.Thread(target=work, daemon=True)
        self._last.start()
        timeout = ClipboardFailed("no-answer")
        pyglet.clock.schedule_once(lambda _: self.on_answer(request, timeout, text), _PATIENCE)

    def _copy_without_helper(self, text: str) -> Answer:
        self._window.set_clipboard_text(text)
        return Copied()


Clipboard.register_event_type("on_answer")


def _ask_pyperclip(text: str | None) -> Answer | None:
    """Copy `text`, or paste if there is none. None means that the window must copy it itself."""
    import pyperclip  # not needed for the first frame

    try:
        if text is None:
            return Pasted(pyperclip.paste())
        pyperclip.copy(text)
    except pyperclip.PyperclipException:
        return _paste_without_helper() if text is None else None
    except UnicodeError:
        return ClipboardFailed("not-text")
    except OSError:
        return ClipboardFailed("unavailable")
    return Copied()


def _paste_without_helper() -> Answer:
    """With no xclip, xsel or wl-clipboard, a second process reads it through pyglet.

    pyglet waits for the owner without a time limit, so it must not run in the game's own.
    """
    command = [sys.executable, "-P", "-c", _READER]
    try:
        result = subprocess.run(command, capture_output=True, timeout=_PATIENCE, check=False)
    except subprocess.TimeoutExpired:
        return ClipboardFailed("no-answer")
    # pyglet gives nothing for an image or a long text, just as for an empty clipboard.
    text = result.stdout.decode(errors="replace")
    return Pasted(text) if text else ClipboardFailed("no-helper")
