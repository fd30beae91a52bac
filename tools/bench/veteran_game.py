"""`timed_game` with the records in the file VETERAN_PROGRESS, at noon of the day VETERAN_DAY.

It adds the time of each frame that holds a review's graph to the file VETERAN_GRAPHS.
"""

import gc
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
    from tornos.scene.toolkit.frame import Frame

    prepare_pyglet()
    from tornos.desktop.host import Desktop

    plain_frame, noon = App.frame, datetime.fromisoformat(f"{os.environ['VETERAN_DAY']} 12:00")

    def watched_frame(self: App) -> Frame:
        frame = plain_frame(self)
        if any(hit.id == "graph" for hit in frame.hits):
            print(time.monotonic(), file=graphs)
        return frame

    App.frame = watched_frame  # type: ignore[method-assign]
    Desktop.local_time = staticmethod(lambda tz=None: noon)
    shutil.copy(os.environ["VETERAN_PROGRESS"], os.environ["TORNOS_DATA_DIR"])
    with Path(os.environ["VETERAN_GRAPHS"]).open("w", encoding="ascii") as graphs:
        runpy.run_path(str(Path(__file__).with_name("timed_game.py")), run_name="__main__")
