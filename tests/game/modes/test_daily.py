from datetime import timedelta

from tests.memory_host import Player
from tornos.engine import solve


def test_the_daily_challenge_keeps_a_streak():
    player, starts = Player(), set()
    for days_on, streak in [(0, "1 day"), (1, "2 days"), (1, "3 days"), (2, "1 day")]:
        player.host.day += timedelta(days_on)
        assert player.press("t").title == "Tornos - Daily - Playing"
        starts.add(player.attempt.start)
        assert f"Streak: {streak}" in player.play(solve(player.attempt.start)).screen
    assert len(starts) == 4
    assert player.press("p").title == "Tornos - Basic 1 - Playing"
