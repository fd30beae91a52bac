"""Sound. Whatever goes wrong with it, the game plays on in silence."""

import ctypes
import importlib
import os
import sys
import threading
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING

import pyglet.clock

from ..resources import asset
from .patches import pause_audio_device

if TYPE_CHECKING:
    from pyglet.media import Player, Source

_MOST_VOICES = 8
_REST_AFTER = 4.0  # longer than any sound
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


class Audio:
    def __init__(self) -> None:
        self._sources: dict[str, Source] = {}
        self._voices: deque[Player] = deque()
        self._importing: threading.Thread | None = None
        self._broken = False
        self._resting = False

    def prepare(self) -> None:
        """Start the slow import of `pyglet.media`, which also opens the device."""
        if self._importing is None:
            self._importing = threading.Thread(target=self._import, daemon=True)
            if sys.platform == "win32":  # whose audio objects belong to the thread that made them
                self._import()
            else:
                self._importing.start()
            self._rest_later()

    def play(self, sound: str) -> None:
        self.prepare()
        if self._broken or (self._importing and self._importing.is_alive()):
            return  # A late sound is worse than none.
        import pyglet.media

        try:
            if self._resting:
                self._resting = False
                pause_audio_device(False)
            self._rest_later()
            if sound not in self._sources:
                path = str(asset(f"sounds/{sound}.wav"))
                self._sources[sound] = pyglet.media.load(path, streaming=False)
            while len(self._voices) >= _MOST_VOICES:
                self._voices.popleft().delete()
            voice = pyglet.media.Player()
            voice.queue(self._sources[sound])
            voice.play()
            self._voices.append(voice)
        except Exception:  # Each driver has errors of its own.
            self._broken = True

    def close(self) -> None:
        with suppress(Exception):
            while self._voices:
                self._voices.pop().delete()

    def _rest_later(self) -> None:
        pyglet.clock.unschedule(self._rest)
        pyglet.clock.schedule_once(self._rest, _REST_AFTER)

    def _rest(self, _: float) -> None:
        if self._importing and self._importing.is_alive():
            self._rest_later()
        elif not self._broken:
            self.close()
            self._resting = True
            with suppress(Exception):
                pause_audio_device(True)

    def _import(self) -> None:
        try:
            _hush_linux_drivers()
            importlib.import_module("pyglet.media")
        except Exception:
            self._broken = True


def _hush_linux_drivers() -> None:
    """Without a device they print a page of errors, though the game is merely silent."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
