"""The real window under real keys, beside a bare pyglet window. Linux only."""

import compileall
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from operator import truediv
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from ..harness.virtual_desktop import VirtualDesktop, Window
from .solver import HARDEST, ROOT, ms, report

SCREEN = (1920, 1080)
"""On which a first start opens at the usual size."""
STARTS = 15
SETTLING_SECONDS = 5
IDLE_SECONDS = 5
SOLUTION_BUT_ONE = ("Right", "Up", "Left", "Down", "Up", "Left", "Right", "Up")
IN_THE_LARGEST_FAMILY = "N N S S 3 3 A 1 3 B 3 1 C 1 1 D 2 1 X 2 2 X 2 3 X"


@dataclass
class Run:
    """One program from start to close. Its turns are known once it has closed."""

    window: Window
    launched: float
    turns: list[tuple[float, float, bool]] = field(default_factory=list)

    @property
    def first_frame(self) -> float:
        return next(ended for _, ended, drew in self.turns if drew) - self.launched

    def durations(self, span: tuple[float, float], *, drawn: bool = True) -> list[float]:
        """Of the frames within a span, or else of every turn."""
        within = (turn for turn in self.turns if span[0] <= turn[1] <= span[1])
        return [ended - began for began, ended, drew in within if drew or not drawn]

    def watch(self, seconds: float, *keys: str) -> tuple[float, float]:
        """Wait so long after each key, or just once. Returns the span that it all took."""
        began = time.monotonic()
        for key in keys or [""]:
            if key:
                self.window.press(key)
            time.sleep(seconds)
        return began, time.monotonic()

    def megabytes(self) -> float:
        return int(self._fact("statm").split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self) -> float:
        ticks = self._fact("stat").rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    def _fact(self, name: str) -> str:
        return Path(f"/proc/{self.window.process.pid}/{name}").read_text(encoding="utf-8")


class Bench:
    def __init__(self, desktop: VirtualDesktop, folder: Path) -> None:
        self._desktop = desktop
        self._folder = folder

    @contextmanager
    def run(self, program: str, *arguments: object, **environment: str) -> Iterator[Run]:
        log, scene = self._folder / "log.jsonl", self._folder / "scene.json"
        command = sys.executable, "-P", Path(__file__).with_name(f"{program}.py"), log, scene
        with TemporaryDirectory() as data:
            launched = time.monotonic()
            environment["TORNOS_DATA_DIR"] = data
            # Looking for the window any sooner would take time from the start.
            with self._desktop.window(*command, *arguments, after=1.5, **environment) as window:
                yield (run := Run(window, launched))
                window.close()
        run.turns = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]

    def starts(self) -> None:
        times: dict[str, list[float]] = {"timed_game": [], "bare_window": []}
        for _ in range(STARTS):
            for program, its_times in times.items():
                with self.run(program) as run:
                    pass
                its_times.append(run.first_frame)
        game, bare = map(median, times.values())
        report(f"start to first frame, median of {STARTS}", _beside(1000 * game, 1000 * bare, "ms"))
        # A shared machine has fast and slow spells, which two starts in a row mostly share.
        ratios = map(truediv, *times.values())
        report("the median of each pair's ratio", f"{median(ratios):.2f}×")

    def animation(self) -> None:
        frames, memory = [], []
        for program in ("timed_game", "bare_window"):
            with self.run(program) as run:
                span = run.watch(0.45, *SOLUTION_BUT_ONE, *["BackSpace"] * 8, *["Return"] * 8)
                memory.append(run.megabytes())
            frames.append(1000 * median(run.durations(span)))
        report("frame while animating, median", _beside(frames[0], frames[1], "ms"))
        report("memory", _beside(memory[0], memory[1], "MB"))

    def idle(self, label: str, program: str, **environment: str) -> None:
        with self.run(program, **environment) as run:
            run.watch(0.5, "Right", "Up")
            run.watch(SETTLING_SECONDS)
            before = run.cpu_seconds()
            span = run.watch(IDLE_SECONDS)
            share = (run.cpu_seconds() - before) / IDLE_SECONDS
        report(f"idle, {label}", f"{len(run.durations(span))} frames, {share:.1%} of a core")

    def endurance(self) -> None:
        rounds = {
            "10,000 moves": (3, ["Right", "Left"] * 1000),
            "1,000 changes of challenge": (40, [*["n"] * 49, "m", *["p"] * 49, "m"] * 2),
        }
        for label, (delay, keys) in rounds.items():
            with self.run("timed_game") as run:
                memory = []
                for _ in range(5):
                    run.window.send("key", "--delay", delay, *keys)
                    run.watch(1.5)
                    memory.append(f"{run.megabytes():.1f}")
            report(f"memory at each fifth of {label}", f"{', '.join(memory)} MB")

    def longest_frames(self) -> None:
        # Ctrl+Z goes back to the challenge, so that its search starts while the window is timed.
        for label, arguments, prepare, seconds, keys in (
            ("a hint on the hardest challenge", ["--challenge", HARDEST], "n", 1, ["ctrl+z h"]),
            (
                "the same, largest family",
                ["--challenge", IN_THE_LARGEST_FAMILY],
                "n",
                1,
                ["ctrl+z h"],
            ),
            ("making it harder", ["--challenge", IN_THE_LARGEST_FAMILY], "e", 3, ["h"]),
            ("making genius challenges", ["--pack", "extra", "--level", 60], "g", 1, ["g"] * 8),
        ):
            with self.run("timed_game", *arguments) as run:
                run.watch(0.7, prepare)
                span = run.watch(seconds, *keys)
            usual, longest = median(run.durations(span)), max(run.durations(span, drawn=False))
            report(f"frames: {label}", f"median {ms(usual)}, longest {ms(longest)}")


def _beside(game: float, bare: float, unit: str) -> str:
    return f"{game:.1f} {unit}, bare {bare:.1f} {unit}: {game / bare:.2f}×"


def main() -> None:
    compileall.compile_dir(ROOT / "tornos", quiet=1)
    with VirtualDesktop(SCREEN) as desktop, TemporaryDirectory() as folder:
        print("The window, beside a bare one with as many sprites and labels, of the same sizes")
        bench = Bench(desktop, Path(folder))
        bench.starts()
        bench.animation()
        bench.idle("bare", "bare_window")
        bench.idle("no audio device", "timed_game")
        bench.idle("OpenAL mixing", "timed_game", ALSOFT_DRIVERS="null")
        bench.longest_frames()
        bench.endurance()


if __name__ == "__main__":
    main()
