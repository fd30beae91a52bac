"""A record's own `minimum` is never enough for a star."""

import pytest

from tests.memory_host import BASIC_1, SOLUTION, pack_source
from tests.saving.disk import LONG_WAY, window
from tornos.engine import read
from tornos.game.playing.scores import Mark
from tornos.game.saving.progress_file import EMPTY_FILE, Record, write_records


@pytest.mark.parametrize("length", ["9 ", "", "5 "], ids=["true", "unknown", "false"])
@pytest.mark.parametrize(
    ("moves", "claim", "mark"),
    [(LONG_WAY, 11, Mark.SOLVED), (SOLUTION, 9, Mark.PERFECT), (SOLUTION, 7, Mark.PERFECT)],
)
def test_the_mark_goes_by_the_true_minimum(tmp_path, length, moves, claim, mark):
    record = Record(BASIC_1, False, "pack", None, claim, moves)
    (tmp_path / "progress.toml").write_bytes(EMPTY_FILE + write_records([record]))
    player = window(tmp_path, [pack_source("other", ["- - - - 3 3 A"])], level=20)
    challenge = read(length + BASIC_1)
    assert player.game.scores.mark(challenge) <= mark
    assert player.think().game.scores.mark(challenge) is mark
