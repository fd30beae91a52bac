"""Files that are dropped on the real window, or chosen in the system's picker."""

import os

import pytest

from tests.desktop.test_solving import SOLUTION_KEYS
from tests.saving.samples import PROGRESS
from tools.harness.virtual_desktop import Window, until


def test_a_dropped_file_is_opened_and_dropped_text_does_no_harm(launch, data, tmp_path):
    file = tmp_path / os.fsdecode(b"mi a\xf1o 100%.toml")
    file.write_bytes(PROGRESS.read_bytes())
    game = launch()
    game.drop("text/plain", "not a file")
    game.drop("text/uri-list", f"{(tmp_path / 'gone.toml').as_uri()}\r\n")
    game.shows("gone.toml: it cannot be read")
    game.drop("text/uri-list", f"{file.as_uri()}\r\n")
    game.shows("Imported")


def test_the_picker_saves_and_opens_while_the_game_goes_on(launch, desktop, tmp_path):
    def choose(path):
        picker = Window(desktop, game.process, None, [game.id])
        picker.press("ctrl+a")
        picker.send("type", "--delay", 2, path)
        until(lambda: picker.press("Return") or len(desktop.window_ids()) == 1)

    game = launch(HOME=str(tmp_path))
    game.click("MENU", "menu.sharing", "menu.EXPORT")
    choose(tmp_path / "año.toml")
    game.shows("Exported")


def test_one_window_sees_what_another_has_saved(launch):
    first = launch("--level", 2).press("l").shows("0/60")
    launch("--level", 1).press(SOLUTION_KEYS).wait_for_title("Tornos - Basic 1 - SOLVED!")
    first.focus()
    first.shows("1/60")
