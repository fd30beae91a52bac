"""`timed_game` with the records in the file VETERAN_PROGRESS, at noon of the day VETERAN_DAY.

It writes to the file VETERAN_MOMENTS when W is pressed, and when a frame holds the review's page
or its graph.
"""

import gc
import json
import os
import runpy
import shutil
import time
from datetime import datetime
from pathlib import Path

if __name__ == "__main__":
    gc.disable()  # as `cli.main` does before it imports the following
    from tornos.app import App
    from tornos.desktop.patches import prepare_pyglet
    from tornos.game.base.inputs import Input, KeyPressed
    from tornos.scene.toolkit.frame import Frame

    prepare_pyglet()
    from tornos.desktop.host import Desktop

    plain_handle, plain_frame = App.handle, App.frame
    noon = datetime.fromisoformat(f"{os.environ['VETERAN_DAY']} 12:00")

    def note(what: str) -> None:
        print(json.dumps([what, time.monotonic()]), file=moments)

    def watched_handle(self: App, event: Input) -> bool:
        if isinstance(event, KeyPressed) and event.key == "w":
            note("key")
        return plain_handle(self, event)

    def watched_frame(self: App) -> Frame:
        frame = plain_frame(self)
        if any(sprite.id == "graph.card" for sprite in frame.sprites):
            note("page")
        if any(hit.id == "graph" for hit in frame.hits):
            note("graph")
        return frame

    App.handle, App.frame = watched_handle, watched_frame  # type: ignore[method-assign]
    Desktop.local_time = staticmethod(lambda tz=None: noon)
    shutil.copy(os.environ["VETERAN_PROGRESS"], os.environ["TORNOS_DATA_DIR"])
    with Path(os.environ["VETERAN_MOMENTS"]).open("w", encoding="ascii") as moments:
        runpy.run_path(str(Path(__file__).with_name("timed_game.py")), run_name="__main__")
