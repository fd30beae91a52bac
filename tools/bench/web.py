"""The browser edition's size, start and frames, beside a page that only starts Pyodide.

Both pages come from the same server to the same Chromium, in turns, each with an empty cache.
"""

import gzip
import shutil
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from tools.web.chromium import chromium
from tools.web.node import PYODIDE
from tools.web.server import serving
from tools.web.site import build

STARTS = 5
IDLE_SECONDS = 3
MOST_MEGABYTES = 8
MOST_START_RATIO = 1.3

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
performance.mark("first-frame");
</script>"""
_TIME_FRAMES = """{
  window.frameTimes = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((now) => {
    const began = performance.now();
    draw(now);
    frameTimes.push(performance.now() - began);
  });
}"""
# An observer, since polling would ask for frames.
_STARTED = """new Promise((resolve) => new PerformanceObserver(
  (marks) => resolve(marks.getEntries()[0].startTime)
).observe({ type: "mark", buffered: true }))"""
_ALL_BUT_THE_LAST_MOVE = ("Right", "Up", "Left", "Down", "Up", "Left", "Right", "Up")


def megabytes(files: Iterable[Path]) -> tuple[float, float]:
    """From a server that compresses with gzip, and from one that does not."""
    contents = [path.read_bytes() for path in files if path.is_file()]
    compressed = sum(min(len(gzip.compress(data, 6)), len(data)) for data in contents)
    return compressed / 1e6, sum(map(len, contents)) / 1e6


def seconds_to_start(browser: Browser, address: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        return float(page.evaluate(_STARTED)) / 1000


def frames_during(page: Page, keys: Iterable[str], pause: float) -> list[float]:
    """The milliseconds of Python and JavaScript in each frame, with a pause after each key."""
    page.evaluate("frameTimes.length = 0")
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_timeout(1000 * pause)
    return list(page.evaluate("frameTimes"))


def print_frames(browser: Browser, address: str) -> None:
    with browser.new_context(viewport={"width": 640, "height": 860}) as context:
        page = context.new_page()
        page.add_init_script(_TIME_FRAMES)
        page.goto(address)
        page.evaluate(_STARTED)
        walking = frames_during(page, (f"Arrow{way}" for way in _ALL_BUT_THE_LAST_MOVE), 0.4)
        page.wait_for_timeout(2000)
        idle = frames_during(page, ["Shift"], IDLE_SECONDS)
        frames_during(page, ["l"], 1)
        scrolling = frames_during(page, ["ArrowDown"] * 10, 0.3)
    print(f"Frames in {IDLE_SECONDS} idle seconds: {len(idle)} (goal: 0)")
    for name, times in (("walking", walking), ("scrolling the level browser", scrolling)):
        print(
            f"Script in a frame, {name}: median {median(times):.1f} ms, "
            f"worst {max(times):.1f} ms, of {len(times)} frames"
        )


def main() -> None:
    with TemporaryDirectory() as scratch:
        folders = game, bare = Path(scratch, "game"), Path(scratch, "bare")
        build(game)
        bare.mkdir()
        (bare / "index.html").write_text(_BARE_PAGE)
        for name in _PYODIDE_FILES:
            shutil.copy(PYODIDE / name, bare)

        with serving(Path(scratch)) as server, chromium() as browser:
            addresses = [f"{server.address}{folder.name}/" for folder in folders]
            turns = [[seconds_to_start(browser, each) for each in addresses] for _ in range(STARTS)]
            starts = [median(times) for times in zip(*turns, strict=True)]
            print(f"Chromium {browser.version}, on loopback. A start is the median of {STARTS}.")
            print(f"{'':<14}{'gzip MB':>10}{'plain MB':>10}{'start s':>10}")
            for name, folder, start in zip(
                ("Tornos", "bare Pyodide"), folders, starts, strict=True
            ):
                figures = (*megabytes(folder.rglob("*")), start)
                print(f"{name:<14}{''.join(f'{figure:>10.2f}' for figure in figures)}")
            print(
                f"Start: {starts[0] / starts[1]:.2f} times the bare page's "
                f"(goals: at most {MOST_START_RATIO} times, and {MOST_MEGABYTES} MB with gzip)"
            )
            print_frames(browser, addresses[0])


if __name__ == "__main__":
    main()
