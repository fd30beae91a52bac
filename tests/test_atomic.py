"""Replacing a file. What can go wrong differs on Windows, so these run there too."""

import os
import stat
import threading

import pytest

from tornos.atomic import write_atomically


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_bytes(b"old")
    return path


def test_a_reader_only_delays_it(file):
    with file.open("rb") as reader:
        threading.Timer(0.1, reader.close).start()
        write_atomically(file, b"new", patience=60)
    assert file.read_bytes() == b"new"


def test_a_file_that_was_once_read_only_blocks_no_later_save(file):
    file.chmod(stat.S_IREAD)
    try:
        write_atomically(file, b"new", alone=True)
    except PermissionError:
        assert (os.name, file.read_bytes()) == ("nt", b"old")
    assert list(file.parent.iterdir()) == [file]
    file.chmod(stat.S_IREAD | stat.S_IWRITE)
    write_atomically(file, b"newer", alone=True)
    assert file.read_bytes() == b"newer"


def test_what_a_kill_left_behind_is_cleared_away(file):
    left = file.with_name(f".{file.name}.new")
    left.write_bytes(b"half")
    left.chmod(stat.S_IREAD)
    write_atomically(file, b"new", alone=True)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], b"new")


def test_a_failure_leaves_the_old_file_and_nothing_else(file, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_atomically(file, b"new")
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], b"old")
