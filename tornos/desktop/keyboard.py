"""pyglet's key events as `KeyPressed` inputs, on any keyboard layout."""

import sys
from collections.abc import Callable
from dataclasses import replace
from string import ascii_lowercase

import pyglet.clock
from pyglet.event import EVENT_HANDLED
from pyglet.window import BaseWindow, key

from ..game.base.inputs import KeyPressed

_REPEAT_DELAY = 0.35
_REPEAT_EVERY = 0.09

_NAMES = {
    **{ord(character): character for character in ascii_lowercase + "1234? "},
    **{key.NUM_1 + offset: str(offset + 1) for offset in range(4)},
    key.NUM_END: "1",
    **dict.fromkeys((key.UP, key.NUM_UP), "up"),
    **dict.fromkeys((key.DOWN, key.NUM_DOWN), "down"),
    **dict.fromkeys((key.LEFT, key.NUM_LEFT), "left"),
    **dict.fromkeys((key.RIGHT, key.NUM_RIGHT), "right"),
    **dict.fromkeys((key.ENTER, key.NUM_ENTER), "enter"),
    **dict.fromkeys((key.PAGEUP, key.NUM_PAGE_UP), "pageup"),
    **dict.fromkeys((key.PAGEDOWN, key.NUM_PAGE_DOWN), "pagedown"),
    **dict.fromkeys((key.DELETE, key.NUM_DELETE), "delete"),
    key.BACKSPACE: "backspace",
    key.TAB: "tab",
    key.ESCAPE: "escape",
    key.F1: "f1",
    key.F10: "f10",
    key.F11: "f11",
}
if sys.platform == "linux":
    # X11 gives a key that pyglet has no name for by its place: Shift+Tab, and Cyrillic letters.
    _ROWS = {10: "1234", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
    _NAMES[key.user_key(23)] = "tab"
    for _first, _row in _ROWS.items():
        _NAMES |= {key.user_key(code): name for code, name in enumerate(_row, _first)}


class Keyboard:
    """Push this onto a window's handlers. It repeats held keys itself, as pyglet does not."""

    def __init__(self, window: BaseWindow, send: Callable[[KeyPressed], None]) -> None:
        self._window = window
        self._send = send
        self._held: tuple[int, KeyPressed] | None = None
        self._unnamed = False

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._stop_repeating()
        name = _NAMES.get(symbol)
        self._unnamed = name is None
        elsewhere = (key.MOD_ALT | key.MOD_WINDOWS | key.MOD_CTRL) & ~key.MOD_ACCEL
        if name and not modifiers & elsewhere:
            ctrl, shift = bool(modifiers & key.MOD_ACCEL), bool(modifiers & key.MOD_SHIFT)
            self._held = symbol, KeyPressed(name, ctrl, shift)
            pyglet.clock.schedule_once(self._repeat_after_events, _REPEAT_DELAY)
            self._send(self._held[1])
        return EVENT_HANDLED  # or Esc would close the window

    def on_text(self, text: str) -> None:
        """Some systems tell a shifted digit or `?` only as text."""
        if self._unnamed and text in {*"1234?"}:
            self._unnamed = False
            self._send(KeyPressed(text))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # With Shift let go first, a key goes up under another symbol than it went down with.
        if self._held and (symbol == self._held[0] or symbol not in _NAMES):
            self._stop_repeating()
        if isinstance(pressed := getattr(self._window, "pressed_keys", None), set):
            # X11 only: such a key would stay in this set, and its next press be swallowed.
            pressed.intersection_update([self._held[0]] if self._held else [])

    def on_deactivate(self) -> None:
        self._stop_repeating()
        self.on_key_release(0, 0)

    def _stop_repeating(self) -> None:
        self._held = None
        pyglet.clock.unschedule(self._repeat_after_events)
        pyglet.clock.unschedule(self._repeat)

    def _repeat_after_events(self, _: float) -> None:
        """After a slow frame the key's release may be waiting in the queue: let it in first."""
        pyglet.clock.schedule_once(self._repeat, 0.01)

    def _repeat(self, _: float) -> None:
        if self._held:
            pyglet.clock.schedule_once(self._repeat_after_events, _REPEAT_EVERY - 0.01)
            self._send(replace(self._held[1], repeat=True))
