"""A host with a real data folder and no window, for the fuzzer and the benchmarks."""

import time
from datetime import date, datetime
from pathlib import Path

from tornos.app import App, Request, open_app
from tornos.desktop.files import DataFolder
from tornos.game.base.inputs import KeyPressed, Resized
from tornos.packs.sources import Source

TODAY = date(2026, 12, 25)


class Windowless:
    site = None
    touch = False
    command_key = "Ctrl"

    def __init__(self, folder: Path) -> None:
        self.storage = DataFolder(folder)

    def clock(self) -> float:
        return time.monotonic()

    def local_time(self) -> datetime:
        return datetime(TODAY.year, TODAY.month, TODAY.day, 12)

    def locale(self) -> str:
        return "en"

    def measure(self, text: str, size: float, bold: bool) -> float:
        return len(text) * size / 2

    def play(self, sound: str) -> None:
        """There is no speaker."""

    def set_title(self, title: str) -> None:
        self.title = title

    def toggle_full_screen(self) -> None:
        """There is no screen."""

    def copy(self, text: str) -> None:
        """There is no clipboard."""

    def request_paste(self) -> None:
        """There is no clipboard."""

    def request_file(self) -> None:
        """There is nobody to choose one."""

    def save_file(self, name: str, data: bytes) -> None:
        self.storage.replace(name, data)


def start(folder: Path, packs: list[Source], request: Request | None = None) -> App:
    """Open the game, as far as its first frame."""
    app = open_app(Windowless(folder), request or Request(), packs, seed=0)
    app.handle(Resized(640, 860))
    app.frame()
    return app


def press(app: App, keys: str) -> None:
    """Press keys such as `left ctrl+z`, with a frame after each."""
    for shortcut in keys.split():
        *held, key = shortcut.split("+")
        app.handle(KeyPressed(key, "ctrl" in held, "shift" in held))
        app.frame()
