"""The real `tornos`, which also writes what each frame shows to a file, for a test to read."""

import json
import os
import sys
from pathlib import Path

import pyglet

pyglet.options.shadow_window = False

from tornos import cli  # noqa: E402
from tornos.app import App  # noqa: E402

REPORT = Path(os.environ["WATCHED_REPORT"])
draw, handle, frames = App.frame, App.handle, 0


def frame(app):
    global frames
    shown, frames = draw(app), frames + 1
    scrolled = shown.viewport.offset if shown.viewport else 0
    places = {
        hit.id: (hit.rect.centre[0], hit.rect.centre[1] - scrolled * hit.scrolls)
        for hit in shown.hits
    }
    report = {
        "frames": frames,
        "moving": app.needs_frame,
        "size": (shown.width * shown.scale, shown.height * shown.scale),
        "texts": {text.id: text.text for text in shown.texts},
        "places": {id: (x * shown.scale, y * shown.scale) for id, (x, y) in places.items()},
    }
    REPORT.with_suffix(".new").write_text(json.dumps(report))
    REPORT.with_suffix(".new").replace(REPORT)
    return shown


def handle_or_fail(app, event):
    if getattr(event, "key", None) == os.environ.get("WATCHED_FAILS_ON", ""):
        raise ZeroDivisionError("planted")
    return handle(app, event)


App.frame, App.handle = frame, handle_or_fail
sys.exit(cli.main())
