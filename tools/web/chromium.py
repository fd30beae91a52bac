"""The system's Chromium, for the tests and the benchmark."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, sync_playwright

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_WITHOUT_WINDOWS = "chromium-headless-shell"
_NO_OPTIMISING = "--js-flags=--liftoff-only"


def launch_options(*, light: bool = False) -> dict[str, Any]:
    """A `light` one starts Python with a third less work, but is no good for timing it."""
    names = [_WITHOUT_WINDOWS] * light + ["chromium", "chromium-browser"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise FileNotFoundError("chromium is not on PATH")
    return {"executable_path": path, "args": _QUIET + [_NO_OPTIMISING] * light}


@contextmanager
def chromium(*, light: bool = False) -> Iterator[Browser]:
    options = launch_options(light=light)
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        yield browser
