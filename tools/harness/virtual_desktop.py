"""An X desktop with no screen, and real keys and clicks: for tests, benchmarks and pictures."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TypeVar

from PIL import Image, ImageGrab

T = TypeVar("T")

TORNOS = Path(sys.executable).with_name("tornos")
PATIENCE = 30

_NOT_INHERITED = ("LC_", "LANG", "PYTHONPATH", "WAYLAND_DISPLAY", "TORNOS_")


def until(ask: Callable[[], T | None], what: Callable[[], str] = str) -> T:
    """The first true answer. `what` describes the wait if none comes."""
    give_up = time.monotonic() + PATIENCE
    while not (answer := ask()):
        if time.monotonic() > give_up:
            raise TimeoutError(what())
        time.sleep(0.02)
    return answer


class VirtualDesktop:
    """Xvfb, usually with a window manager. Leaving it ends every program that was started on it."""

    def __init__(
        self, size: tuple[int, int] = (1280, 1024), *server_options: str, managed: bool = True
    ) -> None:
        self._managed = managed
        self._server = ["Xvfb", "-screen", "0", f"{size[0]}x{size[1]}x24", *server_options]
        self._programs = ExitStack()
        self._owners: list[subprocess.Popen[bytes]] = []
        inherited = os.environ.items()
        self.environment = {k: v for k, v in inherited if not k.startswith(_NOT_INHERITED)}
        self.environment["LANG"] = "C.UTF-8"
        # So that GTK asks for keys as `Window` expects, and does not look for a screen reader.
        self.environment |= {"GDK_CORE_DEVICE_EVENTS": "1", "NO_AT_BRIDGE": "1"}

    def __enter__(self) -> "VirtualDesktop":
        reading, writing = os.pipe()
        command = [*self._server, "-nolisten", "tcp", "-noreset", "-displayfd", str(writing)]
        server = subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL)
        self._programs.callback(_end, server)
        os.close(writing)
        with os.fdopen(reading) as number:
            self.environment["DISPLAY"] = f":{int(number.readline())}"
        if self._managed:
            self.start(["openbox", "--sm-disable"])
            until(lambda: self.run("xdotool", "get_num_desktops", check=False))
            self.run("xdotool", "mousemove", 0, 0)
        return self

    def __exit__(self, *_: object) -> None:
        self._programs.close()

    def run(self, *command: object, check: bool = True, stdin: str | None = None) -> str:
        """Run a short command and return its output."""
        result = subprocess.run(
            [str(word) for word in command],
            env=self.environment,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            check=check,
            timeout=PATIENCE,
        )
        return result.stdout.strip()

    def start(
        self, command: Sequence[object], output: IO[bytes] | None = None, **environment: str
    ) -> subprocess.Popen[bytes]:
        """Start a program, away from the checkout."""
        process = subprocess.Popen(
            [str(word) for word in command],
            env=self.environment | environment,
            cwd="/",
            stdout=output or subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
        )
        self._programs.callback(_end, process)
        return process

    def window_ids(self) -> list[str]:
        """The oldest first. pyglet does not mark a window with its process."""
        return re.findall("0x[0-9a-f]+", self.run("xprop", "-root", "_NET_CLIENT_LIST"))

    @contextmanager
    def window(self, *command: object, after: float = 0, **environment: str) -> Iterator["Window"]:
        """Start a program, and wait until its window has the keyboard, looking `after` so long."""
        with TemporaryFile() as output:
            # The id of a window that has just gone may be listed still, and be given out again.
            until(lambda: len(self.window_ids()) == sum(old.poll() is None for old in self._owners))
            others = self.window_ids()
            process = self.start(command, output, **environment)
            self._owners.append(process)
            try:
                time.sleep(after)
                yield Window(self, process, output, others)
            finally:
                _end(process)


def _end(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Window:
    def __init__(
        self,
        desktop: VirtualDesktop,
        process: subprocess.Popen[bytes],
        output: IO[bytes],
        older_windows: list[str],
    ) -> None:
        self.desktop = desktop
        self.process = process
        self._output = output
        self._older_windows = older_windows
        until(lambda: "KeyPress" in desktop.run("xwininfo", "-events", "-id", self.id, check=False))
        self.focus()

    @property
    def output(self) -> str:
        """What the program has printed."""
        self._output.seek(0)
        return self._output.read().decode(errors="replace")

    @property
    def id(self) -> str:
        """Looked up each time, since going to full screen may replace the window."""

        def find() -> str:
            if self.process.poll() is not None:
                raise ChildProcessError(f"it exited with {self.process.returncode}: {self.output}")
            return next(
                (id for id in self.desktop.window_ids() if id not in self._older_windows), ""
            )

        return until(find, lambda: f"no window: {self.output}")

    @property
    def title(self) -> str:
        return self.desktop.run("xdotool", "getwindowname", self.id, check=False)

    @property
    def box(self) -> tuple[int, int, int, int]:
        """The left, top, width and height of its inside, on the screen."""
        lines = self.desktop.run("xwininfo", "-id", self.id).splitlines()
        facts = dict(line.strip().split(":", 1) for line in lines if ":" in line)
        left, top = (int(facts[f"Absolute upper-left {axis}"]) for axis in "XY")
        return left, top, int(facts["Width"]), int(facts["Height"])

    def wait_for_title(self, title: str) -> None:
        until(lambda: self.title == title, lambda: f"the title is {self.title!r}, not {title!r}")

    def focus(self) -> None:
        self.send("windowactivate", "--sync", self.id)

    def send(self, *words: object) -> None:
        """Any xdotool command. Its keys and clicks reach the server as a device's would."""
        self.desktop.run("xdotool", *words)

    def press(self, keys: str) -> None:
        """Keys by their X names, such as `Left ctrl+z`."""
        self.send("key", *keys.split())

    def point(self, at: Sequence[float]) -> None:
        left, top, _, _ = self.box
        self.send("mousemove", left + round(at[0]), top + round(at[1]))

    def click(self, at: Sequence[float], button: int = 1) -> None:
        self.point(at)
        self.send("click", "--delay", 10, button)

    def drop(self, kind: str, data: str) -> None:
        """Drag data of a MIME type from another program, and wait until that is told the end."""
        left, top, width, height = self.box
        program = Path(__file__).with_name("drag_source.py")
        with self.desktop.window(sys.executable, "-P", program, kind, data) as source:
            source.point((20, 20))
            self.send("mousedown", 1)
            for step in range(8):
                self.send("sleep", 0.1, "mousemove", left + width // 2 + step, top + height // 2)
            self.send("sleep", 0.2, "mouseup", 1)
            source.process.wait(PATIENCE)

    def resize(self, width: int, height: int) -> None:
        self.send("windowmove", self.id, 0, 0, "windowsize", self.id, width, height)
        until(lambda: self.box[2:] == (width, height), lambda: f"its box is {self.box}")

    def picture(self, box: tuple[int, int, int, int] | None = None) -> Image.Image:
        """What the screen shows of the window. Passing its `box` saves looking that up."""
        left, top, width, height = box or self.box
        area = left, top, left + width, top + height
        return ImageGrab.grab(area, xdisplay=self.desktop.environment["DISPLAY"])

    def close(self) -> int:
        """Close it as a player would, and return the program's exit status."""
        self.focus()
        self.press("alt+F4")
        return self.process.wait(PATIENCE)
