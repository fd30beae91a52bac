from datetime import timedelta

import pytest

from tests.memory_host import Player
from tornos.engine import solve, write
from tornos.engine.idle import idle_pieces
from tornos.engine.steps import finish
from tornos.engine.tiers import Tier

TRAP = "NO NS EO S 2 2 A 1 2 B 3 3 C"
INTO_THE_TRAP = "Ba Ai Ab Ci"


def test_a_hint_shows_the_move_and_h_again_plays_it():
    player = Player().press("h")
    assert player.message == "Looking for a hint…"
    assert player.think().message == "Move token A right: 9 moves to go. Another hint plays it."
    assert "arrow" in {sprite.image for sprite in player.app.frame().sprites}
    assert player.attempt.cursor == 0
    assert player.press("h").attempt.cursor == 1


@pytest.mark.parametrize(("pack", "level"), [("basic", 12), ("basic", 60), ("extra", 60)])
def test_h_twice_a_move_solves_in_the_minimum_even_if_pressed_before_the_search_ends(pack, level):
    player = Player(pack=pack, level=level)
    length = player.attempt.challenge.length
    player.press("h h " * length).think()
    assert (player.attempt.solved, player.attempt.cursor) == (True, length)
    assert player.game.records.best(player.attempt.start).helped


def test_following_hints_needs_no_more_search():
    player = Player(level=40).think()
    for _ in range(10):
        player.press("h h")
        assert not player.game.jobs
    assert player.attempt.cursor == 10


def test_another_command_cancels_a_hint():
    assert not Player(level=60).press("h h escape").think().attempt.helped
    assert Player().think().press("h a h").attempt.cursor == 0


def test_a_dead_end_is_announced_and_h_leads_back_out():
    player = Player(challenge=TRAP).play(INTO_THE_TRAP).think()
    assert solve(player.attempt.position) is None
    assert player.notices.startswith("Dead end")
    player.play("Aa").press("h").think()
    assert (player.attempt.cursor, player.notices) == (3, "")
    assert player.message.startswith("Went back 2 moves")
    assert solve(player.attempt.position)


def test_the_dead_end_notice_can_be_turned_off():
    player = Player(challenge=TRAP).click("MENU", "menu.DEAD_ENDS", "CLOSE")
    assert player.play(INTO_THE_TRAP).think().notices == ""
    assert player.press("h").attempt.cursor == 3


def test_the_daily_challenge_keeps_a_streak():
    player, starts = Player(), set()
    for days_on, streak in [(0, "1 day"), (1, "2 days"), (1, "3 days"), (2, "1 day")]:
        player.host.day += timedelta(days_on)
        assert player.press("t").title == "Tornos - Daily - Playing"
        starts.add(player.attempt.start)
        assert f"Streak: {streak}" in player.play(solve(player.attempt.start)).screen
    assert len(starts) == 4
    assert player.press("p").title == "Tornos - Basic 1 - Playing"


def test_endless_keeps_the_tier_prepares_the_next_and_then_goes_idle():
    player = Player(level=20).press("g")
    assert player.message == "Making a new challenge…"
    first = player.think().attempt
    assert player.title == "Tornos - Endless - Playing"
    length = len(solve(first.start))
    assert Tier.of_length(length) is Tier.INTERMEDIATE
    assert finish(idle_pieces(first.start, length)) == []
    assert write(player.press("n").attempt.start) != write(first.start)
    assert player.settle().wait(2).app.next_due is None
    assert player.press("pagedown").think().attempt.challenge.length in Tier.ADVANCED.lengths


def test_a_search_that_is_no_longer_wanted_stops():
    player = Player(pack="extra", level=60).think().press("g")
    assert player.game.jobs
    assert not player.press("escape").game.jobs
    assert player.wait(1).title == "Tornos - Extra 60 - Playing"


def test_a_hint_that_is_asked_for_while_a_challenge_is_made_is_for_that_challenge():
    player = Player(level=55).think().press("g h").think()
    assert (player.title, player.attempt.helped) == ("Tornos - Endless - Playing", True)
    assert player.press("h").attempt.cursor == 1
    assert player.think().game.analysis.distance == player.attempt.challenge.length - 1
