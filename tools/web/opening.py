"""The board that a first visit opens on, which the page draws before Python has arrived."""

import json
from collections.abc import Iterable
from typing import Any, Final, cast

from tornos.packs.sources import Source
from tornos.scene.toolkit.frame import Rect, Role

from .host.browser import Browser
from .host.session import Session

WINDOW: Final = (390, 664)

_CELLS_ACROSS = 3.6  # with the frame and its shadow


class _NewBrowser:
    """A browser that has nothing stored, and nothing to show."""

    locale = "en"

    def storageWorks(self) -> bool:  # noqa: N802
        return True

    def names(self) -> str:
        return ""

    def measure(self, text: str, size: float, bold: bool) -> float:
        return len(text) * size / 2

    def __getattr__(self, name: str) -> object:
        return lambda *_: None


def opening_picture(packs: Iterable[Source]) -> dict[str, Any]:
    """What `page/types.d.ts` calls a `Picture`. It has no text, as a build knows no fonts."""
    session = Session(cast(Browser, _NewBrowser()), list(packs))
    session.send("Resized", *WINDOW)
    frame = json.loads(session.frame())
    cells = [part["rect"] for part in frame.pop("outline")["parts"] if part["role"] == Role.CELL]
    (x, y), side = Rect(*cells[4]).centre, Rect(*cells[4]).width * _CELLS_ACROSS
    frame["texts"] = []
    frame["sprites"] = [
        sprite
        for sprite in frame["sprites"]
        if max(abs(sprite[3] - x), abs(sprite[4] - y)) < side / 2 and sprite[6] < 1.5 * side
    ]
    area = [length * frame["scale"] for length in (x - side / 2, y - side / 2, side, side)]
    return {"frame": frame, "window": WINDOW, "area": area}
