"""`tornos --import-progress`."""

import subprocess
import sys

import pytest

from tests.memory_host import BASIC_1, SOLUTION
from tests.saving.disk import LONG_WAY, close, progress_bytes, solve_easy, solved_in, window
from tornos.cli import main
from tornos.game.saving.progress_file import Record, write_records
from tornos.packs.reader import MAX_BYTES


@pytest.fixture
def bring(tmp_path, capsys):
    def run(data):
        if data is not None:
            (tmp_path / "brought.toml").write_bytes(data)
        options = ["--data-dir", tmp_path / "data", "--import-progress", tmp_path / "brought.toml"]
        return main(["--lang", "en", *map(str, options)]), *capsys.readouterr()

    return run


def test_the_real_command_merges_while_a_window_is_open(tmp_path):
    solve_easy(window(tmp_path / "there").think().play(SOLUTION), 0)
    here = solve_easy(window(tmp_path).think().play(LONG_WAY), 1)
    options = ["--data-dir", tmp_path, "--import-progress", tmp_path / "there" / "progress.toml"]
    said = subprocess.check_output([sys.executable, "-m", "tornos", "--lang", "en", *options])
    assert said.strip() == b"Imported 2 records."
    close(solve_easy(here, 2))
    assert solved_in(tmp_path) == {0, 1, 2}
    assert "(9/9)" in window(tmp_path, level=1).screen


def test_only_new_and_true_records_are_taken(bring):
    data = progress_bytes(3) + write_records([Record(BASIC_1, False, "pack", None, 1, "Ai")])
    assert bring(data) == (0, "Imported 3 records.\n", "")
    assert bring(data) == bring(progress_bytes(0)) == (0, "There was nothing new to import.\n", "")


def test_a_damaged_file_gives_its_whole_records_and_says_so(bring, tmp_path):
    status, said, _ = bring(progress_bytes(3)[:-4])
    assert (status, solved_in(tmp_path / "data")) == (0, {0, 1})
    assert "The file is damaged" in said


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "no such file"),
        (b"", "not a Tornos progress file"),
        (b"format = 1\nsound = true\n", "not a Tornos progress file"),
        (b"format = 2", "newer Tornos"),
        (progress_bytes(1) + b"\n" * MAX_BYTES, "16 MB"),
    ],
    ids=["missing", "empty", "settings", "newer", "huge"],
)
def test_a_wrong_file_is_refused_with_its_cause(bring, tmp_path, data, cause):
    status, said, complaint = bring(data)
    assert (status, said, complaint.count("\n")) == (2, "", 1)
    assert "brought.toml" in complaint
    assert cause in complaint
    assert not (tmp_path / "data").exists()


def test_a_failure_to_save_is_not_reported_as_an_import(bring, tmp_path):
    (tmp_path / "data").touch()
    status, said, complaint = bring(progress_bytes(1))
    assert (status, said, "Can't save" in complaint) == (1, "", True)
