"""The browser edition's start, size and frames, beside a build of the latest release.

Each build has a Chromium profile of its own on disk, as a phone with a slowed processor. Both come
from one server, which compresses nothing.
"""

import shutil
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from tools.web.chromium import chromium, launch_options
from tools.web.release import RELEASE, released_site
from tools.web.server import serving
from tools.web.site import build

LATER_VISITS = 5
SLOWDOWN = 4
MEGABITS = 1.6
IDLE_SECONDS = 3

_PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
_SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": MEGABITS * 1e6 / 8,
    "uploadThroughput": -1,
}
_TIME_FRAMES = """{
  window.frameTimes = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((now) => {
    const began = performance.now();
    draw(now);
    frameTimes.push(performance.now() - began);
  });
}"""
# An observer, since polling would ask for frames. The release has no picture before its game.
_SECONDS_TO = """(name) => new Promise((resolve) => new PerformanceObserver(() => {
  const [mark] = [name, "first-frame"].flatMap((each) => performance.getEntriesByName(each));
  if (mark) resolve(mark.startTime / 1000);
}).observe({ type: "mark", buffered: true }))"""
_MEGABYTES_BEFORE_PLAY = """performance.getEntries()
  .filter((entry) => entry.name.startsWith("http"))
  .filter((entry) => entry.startTime < performance.getEntriesByName("first-frame")[0].startTime)
  .reduce((sum, entry) => sum + entry.transferSize, 0) / 1e6"""
_ALL_BUT_THE_LAST_MOVE = ("Right", "Up", "Left", "Down", "Up", "Left", "Right", "Up")


def seconds_to(page: Page, mark: str) -> float:
    return float(page.evaluate(_SECONDS_TO, mark))


def visit(profile: BrowserContext, address: str, *, first: bool = False) -> dict[str, float]:
    with profile.new_page() as page:
        tools = profile.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        if first:
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", _SLOW_NETWORK)
        page.goto(address, wait_until="commit")
        figures = {
            "played": seconds_to(page, "first-frame"),
            "seen": seconds_to(page, "first-picture"),
            "sent": page.evaluate(_MEGABYTES_BEFORE_PLAY),
        }
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.wait_for_function("navigator.serviceWorker.controller", polling=100)
        page.wait_for_timeout(2000 if first else 300)  # for what it keeps for the next visit
        page.goto("about:blank")
        return figures


def print_starts(scratch: Path, addresses: list[str]) -> None:
    with sync_playwright() as playwright, ExitStack() as stack:
        launch = playwright.chromium.launch_persistent_context
        profiles = {
            address: stack.enter_context(launch(scratch / str(n), **launch_options(), **_PHONE))
            for n, address in enumerate(addresses)
        }
        first = [visit(profile, address, first=True) for address, profile in profiles.items()]
        turns = [
            [visit(profile, address) for address, profile in profiles.items()]
            for _ in range(LATER_VISITS)
        ]
    later = [
        {name: median(figures[name] for figures in visits) for name in ("played", "seen")}
        for visits in zip(*turns, strict=True)
    ]
    print(f"Processor slowed {SLOWDOWN} times. A later visit is the median of {LATER_VISITS}.")
    print(f"{'':<52}{'now':>8}{RELEASE:>9}{'ratio':>8}  goal")
    for label, pair, name, goal in (
        ("later visit, until it can be played (s)", later, "played", "0.4 times"),
        ("later visit, until the board is seen (s)", later, "seen", "0.1 times"),
        (f"first at {MEGABITS} Mbit/s, until the board is seen (s)", first, "seen", "0.1 times"),
        (f"first at {MEGABITS} Mbit/s, until it can be played (s)", first, "played", ""),
        ("sent before it can be played (MB)", first, "sent", "5.5 MB"),
    ):
        now, then = (figures[name] for figures in pair)
        print(f"{label:<52}{now:>8.2f}{then:>9.2f}{now / then:>8.2f}  {goal}")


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
        seconds_to(page, "first-frame")
        walking = frames_during(page, (f"Arrow{way}" for way in _ALL_BUT_THE_LAST_MOVE), 0.4)
        page.wait_for_timeout(2000)
        idle = frames_during(page, ["Shift"], IDLE_SECONDS)
        frames_during(page, ["l"], 1)
        scrolling = frames_during(page, ["ArrowDown"] * 10, 0.3)
    print(f"Frames in {IDLE_SECONDS} idle seconds: {len(idle)} (goal: 0)")
    for name, times in (("walking", walking), ("scrolling the level list", scrolling)):
        print(
            f"Script in a frame, {name}: median {median(times):.1f} ms, "
            f"worst {max(times):.1f} ms, of {len(times)} frames"
        )


def main() -> None:
    with TemporaryDirectory() as scratch:
        sites = Path(scratch, "sites")
        build(sites / "now")
        shutil.copytree(released_site(), sites / "release")
        with serving(sites) as server:
            now = f"{server.address}now/"
            print_starts(Path(scratch), [now, f"{server.address}release/"])
            with chromium() as browser:
                print(f"Chromium {browser.version}. From here on, at full speed.")
                print_frames(browser, now)


if __name__ == "__main__":
    main()
