"""The longest pause in the real window, for a player with ten years of dailies. Linux only.

A pause is one turn of the loop: the input, a slice of long work, and the frame. Each is given
beside the bare window's usual frame, and the goal is three of those.
"""

import compileall
import math
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tornos.engine import Move, Position, legal_moves, read, solve, write
from tornos.engine.cleanup import MAX_TEXT_BYTES
from tornos.engine.notation import write_moves
from tornos.engine.position import refit, with_sorted_greys
from tornos.engine.rules import replay
from tornos.game.saving.progress_file import EMPTY_FILE, PROGRESS_FILE, Record, write_records
from tornos.packs.daily import FIRST_DAY, daily_challenge

from ..harness.virtual_desktop import VirtualDesktop
from .solver import HARDEST, ROOT, ms, report
from .window import Bench, Run

DAYS = 3650
TODAY = FIRST_DAY + timedelta(DAYS - 1)
DAYS_REALLY_SOLVED = 70
STEPS = ("Right",) * 8


class Task(NamedTuple):
    """Keys to time, with so many seconds after each."""

    label: str
    keys: Sequence[str]
    seconds: float = 0.7
    opens_a_review: bool = False


def solutions() -> Iterator[tuple[Position, Sequence[Move]]]:
    """The latest dailies. Solving every one would take minutes, so the earlier days get the
    positions along those solutions, which cost as much to check."""
    solved = []
    for back in count():
        start = daily_challenge(TODAY - timedelta(back)).start
        solved.append((start, solve(start) or ()))
        yield solved[-1]
        while back >= DAYS_REALLY_SOLVED and solved:
            start, moves = solved.pop()
            for made, position in enumerate(replay(start, moves)[1:-8], 1):
                yield position, moves[made:]


def ten_years() -> bytes:
    def record(day: date, start: Position, moves: Sequence[Move]) -> Record:
        key = with_sorted_greys(start)
        written = write_moves(refit(moves, start, key))
        return Record(write(key), False, "daily", day, len(moves), written)

    latest_first = enumerate(islice(solutions(), DAYS))
    records = [record(TODAY - timedelta(back), *solution) for back, solution in latest_first]
    return EMPTY_FILE + write_records(reversed(records))


def wandering(start: Position, length: int) -> list[Move]:
    rng, moves = Random(0), []
    for _ in range(length):
        move, moved = rng.choice([*legal_moves(start)])
        moves.append(move)
        start = moved.position
    return moves


class Pauses:
    def __init__(self, desktop: VirtualDesktop, folder: Path) -> None:
        self._desktop, self._folder, self._bench = desktop, folder, Bench(desktop, folder)
        self._graphs = folder / "graphs.txt"
        (folder / PROGRESS_FILE).write_bytes(ten_years())
        with self._bench.run("timed_game"):
            pass  # which leaves the scene that the bare window copies
        with self._bench.run("bare_window") as run:
            span = run.watch(0.45, *STEPS)
        self._bare = median(run.durations(span))
        longest = max(run.durations(span))
        report("the bare window's frame", f"median {ms(self._bare)}, longest {ms(longest)}")

    def time(self, arguments: Sequence[object], *tasks: Task) -> None:
        """One start of the game, and its tasks in order. One with no label only prepares."""
        environment = {
            "VETERAN_PROGRESS": str(self._folder / PROGRESS_FILE),
            "VETERAN_DAY": str(TODAY),
            "VETERAN_GRAPHS": str(self._graphs),
        }
        with self._bench.run("veteran_game", *arguments, **environment) as run:
            spans = [run.watch(task.seconds, *task.keys) for task in tasks]
        graphs = [*map(float, self._graphs.read_text(encoding="ascii").split())]
        for task, span in zip(tasks, spans, strict=True):
            if task.label:
                # A turn that outlasts the task counts too, as it is the worst kind.
                turns = (each for each in run.turns if each[0] <= span[1] and each[1] >= span[0])
                longest = max((ended - began for began, ended, _ in turns), default=math.nan)
                report(task.label, f"longest {ms(longest)}: {longest / self._bare:.1f}×")
            if task.opens_a_review:
                report("  from the key to its graph", _until_graph(run, span, graphs))

    def pages(self) -> None:
        self.time(
            [],
            Task("the first T", ["t"]),
            Task("sharing the result", ["y"]),
            Task("the first L", ["l"], 1.5),
            Task("", ["l"], 0.2),
            Task("the first K", ["k"], 1.5),
            Task("turning months, and scrolling", [*"pppnnn", *["Tab"] * 3, "End"], 0.15),
        )

    def reviews(self) -> None:
        """N and Ctrl+Z leave the challenge and come back, so that W finds no search done."""
        start = read(HARDEST).start
        leave = Task("", ["n"], 3)
        self.time(
            ["--challenge", write(start, None, solve(start) or ())],
            leave,
            Task("reviewing the hardest challenge", ["ctrl+z w"], 2, opens_a_review=True),
            Task("going through it", STEPS, 0.15),
            Task("", ["Escape"], 0.2),
            Task("reviewing it with its search done", ["w"], 1, opens_a_review=True),
            Task("", ["Escape"], 0.2),
            Task("a nudge on it", ["shift+h", "Tab"], 0.5),
        )
        self.time(
            ["--challenge", write(start, None, wandering(start, 1000))],
            leave,
            Task("reviewing 1,000 moves of it", ["ctrl+z w"], 2, opens_a_review=True),
            Task("going through them", [*STEPS, "End", "n", "h", "h", "Home"], 0.15),
        )

    def lists(self) -> None:
        daily = (ROOT / "assets" / "daily.txt").read_text(encoding="ascii")
        post, pack = self._folder / "post.txt", self._folder / "large.toml"
        post.write_text(daily[:MAX_TEXT_BYTES].rpartition("\n")[0], encoding="ascii")
        self._desktop.start(["xclip", "-quiet", "-selection", "clipboard", post])
        lines = (daily.splitlines() * 2)[:6000]
        levels = "".join(f'[[levels]]\nchallenge = "{line}"\n' for line in lines)
        pack.write_text(f'format = 1\nid = "large"\n{levels}', encoding="ascii")
        self.time([], Task("a 64 KB paste", ["ctrl+v"], 2))
        self.time(
            ["--pack-file", pack],
            Task("opening a list of 6,000 levels", ["l"]),
            Task("scrolling it", ["Down"] * 40, 0.1),
        )


def _until_graph(run: Run, span: tuple[float, float], graphs: list[float]) -> str:
    turns = [(began, ended) for began, ended, _ in run.turns if span[0] <= ended <= span[1]]
    drawn = (ended for began, ended in turns if any(began <= time <= ended for time in graphs))
    shown = next(drawn, None)
    return ms(shown - turns[0][0]) if shown else f"over {ms(span[1] - span[0])}"


def main() -> None:
    compileall.compile_dir(ROOT / "tornos", quiet=1)
    with VirtualDesktop() as desktop, TemporaryDirectory() as folder:
        print("The longest pause, with ten years of dailies solved, in bare frames")
        pauses = Pauses(desktop, Path(folder))
        pauses.pages()
        pauses.reviews()
        pauses.lists()


if __name__ == "__main__":
    main()
