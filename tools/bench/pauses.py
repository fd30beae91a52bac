"""The longest pause in the real window, for a player with ten years of dailies. Linux only.

A pause is one turn of the loop: the input, a slice of long work, and the frame. Each is given
in usual frames of the bare window, and the goal is three of those. The bare window is timed just
before each start of the game, as a shared machine has fast and slow spells.
"""

import compileall
import json
import math
from collections import defaultdict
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
from .solver import HARDEST, ROOT, report
from .window import Bench, Run

ROUNDS = 5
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
        self._moments = folder / "moments.jsonl"
        self._figures: dict[tuple[str, str], list[float]] = defaultdict(list)
        """For each label and unit, one figure from each round."""
        (folder / PROGRESS_FILE).write_bytes(ten_years())
        with self._bench.run("timed_game"):
            pass  # which leaves the scene that the bare window copies
        self._scene = (folder / "scene.json").read_bytes()

    def time(self, arguments: Sequence[object], *tasks: Task) -> None:
        """One start of the game, and its tasks in order. One with no label only prepares."""
        bare = self._bare_frame()
        environment = {
            "VETERAN_PROGRESS": str(self._folder / PROGRESS_FILE),
            "VETERAN_DAY": str(TODAY),
            "VETERAN_MOMENTS": str(self._moments),
        }
        with self._bench.run("veteran_game", *arguments, **environment) as run:
            spans = [run.watch(task.seconds, *task.keys) for task in tasks]
        moments = [*map(json.loads, self._moments.read_text(encoding="ascii").splitlines())]
        for task, (first, last) in zip(tasks, spans, strict=True):
            if task.label:
                # A turn that outlasts the task counts too, as it is the worst kind.
                turns = (each for each in run.turns if each[0] <= last and each[1] >= first)
                longest = max(ended - began for began, ended, _ in turns)
                self._figures[task.label, "×"].append(longest / bare)
            if task.opens_a_review:
                within = [(what, time) for what, time in moments if first <= time <= last]
                for shown in ("page", "graph"):
                    wait = 1000 * _from_key_to(shown, within, run)
                    self._figures[f"{task.label}: its {shown}", " ms"].append(wait)

    def report(self) -> None:
        for (label, unit), figures in self._figures.items():
            report(label, f"median {median(figures):.1f}{unit}, worst {max(figures):.1f}{unit}")

    def _bare_frame(self) -> float:
        (self._folder / "scene.json").write_bytes(self._scene)
        with self._bench.run("bare_window") as run:
            span = run.watch(0.45, *STEPS[:4])
        usual, longest = median(run.durations(span)), max(run.durations(span))
        self._figures["the bare window's usual frame", " ms"].append(1000 * usual)
        self._figures["the bare window's longest", "×"].append(longest / usual)
        return usual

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
            Task("", ["Escape n"], 1),
            Task("", ["ctrl+z"], 0.3),
            Task("reviewing it 0.3 s after it opens", ["w"], 1, opens_a_review=True),
            Task("", ["Escape"], 0.2),
            Task("a nudge on it", ["shift+h", "Tab"], 0.5),
        )
        self.time(
            ["--challenge", write(start, None, wandering(start, 1000))],
            leave,
            Task("reviewing 1,000 moves of it", ["ctrl+z w"], 2, opens_a_review=True),
            Task("going through them", [*STEPS, "End", "n", "h", "h", "Home"], 0.15),
        )

    def pastes(self) -> None:
        start = read(HARDEST).start
        moves = write(start, None, wandering(start, MAX_TEXT_BYTES // 3 - 50))
        for label, text in (
            ("a 64 KB paste of challenges", _dailies()[:MAX_TEXT_BYTES].rpartition("\n")[0]),
            ("a 64 KB paste of moves", moves),
        ):
            (post := self._folder / "post.txt").write_text(text, encoding="ascii")
            self._desktop.start(["xclip", "-quiet", "-selection", "clipboard", post])
            self.time([], Task(label, ["ctrl+v"], 3))

    def lists(self) -> None:
        pack, lines = self._folder / "large.toml", (_dailies().splitlines() * 2)[:6000]
        levels = "".join(f'[[levels]]\nchallenge = "{line}"\n' for line in lines)
        pack.write_text(f'format = 1\nid = "large"\n{levels}', encoding="ascii")
        self.time(
            ["--pack-file", pack],
            Task("opening a list of 6,000 levels", ["l"]),
            Task("scrolling it", ["Down"] * 40, 0.1),
        )


def _dailies() -> str:
    return (ROOT / "assets" / "daily.txt").read_text(encoding="ascii")


def _from_key_to(shown: str, moments: list[tuple[str, float]], run: Run) -> float:
    """From W to the end of the turn that first draws something."""
    pressed = next(time for what, time in moments if what == "key")
    laid_out = next((time for what, time in moments if what == shown), math.inf)
    return next((ended for _, ended, _ in run.turns if ended >= laid_out), math.inf) - pressed


def main() -> None:
    compileall.compile_dir(ROOT / "tornos", quiet=1)
    with VirtualDesktop() as desktop, TemporaryDirectory() as folder:
        print(f"The longest pause in each of {ROUNDS} rounds, with ten years of dailies solved")
        pauses = Pauses(desktop, Path(folder))
        for _ in range(ROUNDS):
            pauses.pages()
            pauses.reviews()
            pauses.pastes()
            pauses.lists()
        pauses.report()


if __name__ == "__main__":
    main()
