import pytest

from tests.memory_host import Player
from tornos.engine import solve

TRAP = "NO NS EO S 2 2 A 1 2 B 3 3 C"

INTO_THE_TRAP = "Ba Ai Ab Ci"


def test_a_hint_shows_the_move_and_h_again_plays_it():
    player = Player().press("h")
    assert player.message == "Looking for a hint…"
    assert (
        player.think().message == "Token A (blue) goes right: 9 moves to go. Another hint plays it."
    )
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
    assert Player().think().press("h escape h").attempt.cursor == 0


def test_selecting_the_token_that_a_hint_names_keeps_the_hint():
    player = Player(level=5).think().press("h")
    hint = player.game.hints.shown
    player.click(f"cell{player.attempt.position.cell_of(hint.token)}")
    assert (player.game.hints.shown, "to go" in player.message) == (hint, True)
    assert player.press("space").game.hints.shown is None


def test_a_dead_end_is_announced_and_h_leads_back_out():
    player = Player(challenge=TRAP).play(INTO_THE_TRAP).think()
    assert solve(player.attempt.position) is None
    assert player.notices.startswith("Dead end")
    player.play("Aa").press("h").think()
    assert (player.attempt.cursor, player.notices) == (3, "")
    assert player.message.startswith("Went back 2 moves")
    assert solve(player.attempt.position)


def test_the_dead_end_notice_can_be_turned_off():
    player = Player(challenge=TRAP).click("MENU", "menu.SETTINGS", "settings.DEAD_ENDS", "CLOSE")
    assert player.play(INTO_THE_TRAP).think().notices == ""
    assert player.press("h").attempt.cursor == 3
