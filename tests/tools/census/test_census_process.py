"""A real census in a terminal: its progress bar, and how it ends when it is stopped."""

import contextlib
import os
import pty
import re
import select
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

PACKER = Path(sys.executable).with_name("tornos-packer")
PATIENCE = 120


class RunningCensus:
    """The full census in a process group of its own, with a terminal for standard error."""

    def __init__(self) -> None:
        self.terminal, far_end = pty.openpty()
        self.screen = b""
        self.process = subprocess.Popen(
            [PACKER, "census"],
            stdout=subprocess.PIPE,
            stderr=far_end,
            env={**os.environ, "TERM": "xterm", "COLUMNS": "100"},
            start_new_session=True,
            # A test run in the background would pass on its deafness to Ctrl+C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(far_end)

    def read(self) -> bool:
        """Take what the terminal shows. False once the last process that has it has ended."""
        assert select.select([self.terminal], [], [], PATIENCE)[0], "the census hangs"
        try:
            data = os.read(self.terminal, 65536)
        except OSError:
            return False
        self.screen += data
        return bool(data)

    def wait_for(self, pattern: bytes) -> None:
        while not re.search(pattern, self.screen):
            assert self.read(), self.screen

    def wait_for_every_process(self) -> tuple[int, bytes]:
        while self.read():
            pass
        output, _ = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, output


@pytest.fixture
def census() -> Iterator[RunningCensus]:
    running = RunningCensus()
    try:
        running.wait_for(rb"Census.*%.*\d:\d\d:\d\d.* left")
        yield running
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(running.process.pid, signal.SIGKILL)
        running.process.wait()
        os.close(running.terminal)


def test_ctrl_c_stops_every_process_cleanly(census: RunningCensus) -> None:
    os.killpg(census.process.pid, signal.SIGINT)
    assert census.wait_for_every_process() == (130, b"")
    assert b"Traceback" not in census.screen
    assert b"Interrupted" in census.screen
    assert census.screen.rfind(b"\x1b[?25h") > census.screen.rfind(b"\x1b[?25l"), "cursor hidden"


def test_no_worker_outlives_a_killed_census(census: RunningCensus) -> None:
    census.process.kill()
    assert census.wait_for_every_process() == (-signal.SIGKILL, b"")
    assert b"Traceback" not in census.screen
