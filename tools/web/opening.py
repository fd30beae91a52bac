"""The board that a first visit opens on, which the page draws before Python has arrived."""

import json
from collections.abc import Iterable
from typing import Any

from tornos.packs.sources import Source
from tornos.scene.toolkit.frame import Rect, Role

from .host.rehearsal import WINDOW, rehearse

_CELLS_ACROSS = 3.6  # with the frame and its shadow


def opening_picture(packs: Iterable[Source]) -> dict[str, Any]:
    """What `page/types.d.ts` calls a `Picture`. It has no text, as a build knows no fonts."""
    frame = json.loads(rehearse(list(packs)))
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
