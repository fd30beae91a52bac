import json
import subprocess
import sys
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest

from tools.harness.virtual_desktop import PATIENCE, VirtualDesktop, until


class Watched:
    """A real window, and what its last frame showed."""

    def __init__(self, window, report):
        self.window = window
        self._report = report
        until(report.exists, lambda: f"no frame: {window.output}")

    def __getattr__(self, name):
        return getattr(self.window, name)

    @property
    def frame(self):
        return json.loads(self._report.read_text())

    @property
    def text(self):
        return " ".join(self.frame["texts"].values())

    def press(self, keys):
        self.window.press(keys)
        return self

    def shows(self, words):
        until(lambda: words in self.text, lambda: f"{words!r} is not in {self.text!r}")
        return self

    def rests(self):
        until(lambda: not self.frame["moving"])
        return self

    def place(self, id):
        return until(lambda: self.frame["places"].get(id), lambda: f"no {id} by {self.text!r}")

    def click(self, *ids, button=1):
        for id in ids:
            self.window.click(self.place(id), button)
        return self

    def drag(self, start, end):
        self.point(self.place(start))
        self.send("mousedown", 1)
        self.point(self.place(end))
        self.send("mouseup", 1)
        return self


@pytest.fixture
def desktop():
    with VirtualDesktop() as desktop:
        yield desktop


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def launch(desktop, data, tmp_path):
    """Starts a watched game. Whatever it prints fails the test, unless the test expects it."""
    numbers, quiet = count(), []

    def launch(*arguments, on=desktop, prints=False, **environment):
        report = tmp_path / f"frame-{next(numbers)}.json"
        command = sys.executable, "-P", Path(__file__).with_name("watched.py"), "--data-dir", data
        window = on.window(*command, *arguments, WATCHED_REPORT=str(report), **environment)
        game = Watched(windows.enter_context(window), report)
        quiet.extend([] if prints else [game])
        return game

    with ExitStack() as windows:
        yield launch
        assert [game.output for game in quiet if game.output] == []


@pytest.fixture
def own_clipboard(desktop, tmp_path):
    """Has another program put something in the clipboard, and returns that program."""

    owners = []

    def own(content, kind="UTF8_STRING"):
        for earlier in owners:  # One that a reader left half way would never answer again.
            earlier.kill()
            earlier.wait()
        file = tmp_path / "clipboard"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        xclip = "xclip", "-selection", "clipboard", "-target", kind
        owners.append(desktop.start([*xclip, "-quiet", file]))
        read = {"env": desktop.environment, "capture_output": True, "timeout": PATIENCE}
        until(lambda: subprocess.run([*xclip, "-out"], **read).stdout == file.read_bytes())
        return owners[-1]

    return own
