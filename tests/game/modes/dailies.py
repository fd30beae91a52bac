"""Playing the daily challenge, day after day."""

from datetime import timedelta

from tornos.engine import solve


def solve_daily(player):
    return player.press("t").play(solve(player.attempt.start)).think()


def later(player, days):
    player.host.day += timedelta(days)
    return player
