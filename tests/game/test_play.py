import subprocess
import sys
from pathlib import Path

import pytest

from tests.memory_host import BASIC_1, SOLUTION, MemoryHost, Player
from tornos.engine import solve
from tornos.game import report
from tornos.game.base.inputs import PointerPressed, WheelTurned
from tornos.game.playing.history import MAX_ATTEMPTS

DETOUR = "Ad Ai " + SOLUTION
OPEN_FLOOR = "- - - - 3 3 A 2 2 B 1 3 X"


def test_basic_1_is_played_to_the_end_without_pyglet():
    script = (
        "import sys; from tests.memory_host import Player\n"
        "player = Player().press('right up left down up left right up left').settle()\n"
        "print(player.title, [name for name in ('pyglet', 'pyperclip') if name in sys.modules])"
    )
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert output == "Tornos - Basic 1 - SOLVED! []\n"


@pytest.mark.parametrize("pack", ["basic", "extra"])
def test_every_level_is_solved_in_its_minimum_through_the_keys(pack):
    player = Player(pack=pack, level=1)
    for number in range(1, 61):
        assert player.title == f"Tornos - {pack.title()} {number} - Playing"
        player.play(solve(player.attempt.start))
        assert player.title == f"Tornos - {pack.title()} {number} - SOLVED!"
        assert player.message.startswith("Perfect!")
        player.press("n")
    assert "last challenge" in player.message


def test_a_challenge_opens_with_its_first_colour_selected():
    player = Player(challenge="- - - - 1 1 X 2 2 D 2 3 C")
    assert player.game.play.selected == "C"
    player.press("1")
    assert player.game.play.selected == "1"
    player.press("a")
    assert player.game.play.selected == "1"
    assert player.message == "There is no token A on this board."


def test_the_first_start_states_the_goal_and_the_first_blocked_push_is_explained():
    player = Player()
    assert "corner" in player.message
    assert "arrow keys" in player.message
    assert player.press("down").message == "Token A can't move: that is the edge of the board."
    assert player.press("up").message.startswith("A push turns the whole turnstile")
    assert (
        player.press("up").message
        == "Token A can't move: the turnstile would hit another turnstile."
    )
    assert player.host.sounds == ["error"] * 3
    assert player.press("right").restart_program().message == "Token A (blue)"


def test_a_click_selects_walks_or_says_why_not():
    player = Player(challenge=OPEN_FLOOR).click("cell2")
    assert (player.attempt.position.cell_of("A"), player.attempt.cursor) == (2, 2)
    player.click("cell4")
    assert player.game.play.selected == "B"
    player.click("cell0")
    assert "row or the column" in player.message
    assert player.attempt.cursor == 2


def test_a_walk_stops_at_the_step_that_is_refused():
    player = Player(challenge="- NE - - 1 1 B 3 2 X").click("cell2")
    assert player.attempt.position.cell_of("B") == 1
    assert "hit token 1" in player.message
    blocked = Player(challenge="- - - - 3 3 A 3 2 X").click("cell2")
    assert blocked.attempt.cursor == 0
    assert "token 1 is in that cell" in blocked.message


def test_a_swipe_moves_the_token_under_it_or_else_the_selected_one():
    player = Player(challenge=OPEN_FLOOR).drag("cell4", "cell1").drag("cell3", "cell4")
    assert player.attempt.position.cell_of("B") == 2


def test_undo_and_redo_by_key_button_and_wheel():
    player = Player().play("Ad Aa Ai")
    for act, cursor in [
        (lambda: player.press("backspace"), 2),
        (lambda: player.press("shift+tab"), 0),
        (lambda: player.press("enter"), 1),
        (lambda: player.press("tab"), 3),
        (lambda: player.click("UNDO"), 2),
        (lambda: player.click("UNDO_ALL"), 0),
        (lambda: player.click("REDO"), 1),
        (lambda: player.click("REDO_ALL"), 3),
        (lambda: player.send(WheelTurned(2)), 1),
        (lambda: player.send(WheelTurned(-0.6)), 1),
        (lambda: player.send(WheelTurned(-0.6)), 2),
        (lambda: player.send(WheelTurned(1)), 1),
    ]:
        act()
        assert (player.attempt.cursor, len(player.attempt.move_list)) == (cursor, 3)
    assert "1/3" in player.screen
    assert len(player.press("left").attempt.move_list) == 2


def test_a_solved_board_takes_no_moves_until_an_undo():
    player = Player().play(SOLUTION).press("down")
    assert player.attempt.solved
    assert "It is solved" in player.message
    assert player.press("backspace").title.endswith("Playing")


def test_ctrl_z_crosses_attempts_and_backspace_does_not():
    player = Player().play("Ad Aa").press("r backspace")
    assert (player.attempt.move_list, player.message) == ((), "There is nothing to undo.")
    assert player.press("n ctrl+z ctrl+z").attempt.cursor == 2
    assert player.press("ctrl+z ctrl+y").attempt.cursor == 2
    assert player.press("ctrl+y").attempt.move_list == ()
    assert player.press("ctrl+shift+z").title == "Tornos - Basic 2 - Playing"
    assert player.press("ctrl+z ctrl+z left ctrl+y").message == "There is nothing to redo."


def test_held_undo_stops_at_the_start_of_the_attempt_and_complains_once():
    player = Player().press("n p").play("Ad Aa").press("ctrl+z")
    player.press("ctrl+z " * 9, repeat=True)
    assert player.title == "Tornos - Basic 1 - Playing"
    assert (player.attempt.cursor, player.host.sounds.count("error")) == (0, 1)
    assert player.press("n", repeat=True).title == "Tornos - Basic 1 - Playing"


def test_leafing_through_levels_does_not_push_work_out_of_the_history():
    player = Player().play("Ad Aa").press("n p " * MAX_ATTEMPTS)
    assert player.press("ctrl+z " * MAX_ATTEMPTS).attempt.cursor == 2


def test_moving_through_a_pack():
    player = Player()
    assert "first challenge" in player.press("p").message
    for keys, number in [("n", 2), ("ctrl+n", 16), ("n pagedown", 31), ("n ctrl+p", 16)]:
        assert player.press(keys).title == f"Tornos - Basic {number} - Playing"
    assert "Basic 31" in player.click("NEXT", ctrl=True).title
    assert "Basic 30" in player.click("PREVIOUS").title
    assert "Basic 31" in player.send(PointerPressed(0, 0, "forward")).title
    assert "Basic 16" in player.send(PointerPressed(0, 0, "back", ctrl=True)).title
    assert "last tier" in player.press("pagedown pagedown pagedown").message


def test_m_goes_round_the_packs_each_where_it_was_left():
    player = Player().press("n n m n")
    assert player.title == "Tornos - Extra 2 - Playing"
    assert "icon-pack-ticked" in {sprite.image for sprite in player.app.frame().sprites}
    assert player.press("m").title == "Tornos - Basic 3 - Playing"
    assert player.press("m").paste(BASIC_1).press("n").title == "Tornos - Extra 2 - Playing"


def test_only_a_shorter_solution_replaces_the_record():
    player = Player().think()
    assert report.minimum(player.game) == "(9)"
    assert report.minimum(player.play(DETOUR).game) == "(11/9)"
    assert player.message == "11 moves. It can be done in 9."
    assert report.minimum(player.press("r").play(SOLUTION).game) == "(9/9)"
    assert report.minimum(player.press("r").play(DETOUR).game) == "(9/9)"


def test_the_unaided_record_is_shown_and_played_before_a_shorter_helped_one():
    player = Player().think().press("h " * 18)
    assert player.game.records.best(player.attempt.start).helped
    assert player.press("s").wait(7).attempt.helped
    player.press("r").play(DETOUR).press("s").wait(8)
    assert (player.attempt.cursor, player.attempt.helped) == (11, False)


def test_s_plays_one_move_at_a_time_and_any_command_stops_it():
    player = Player().press("s")
    assert "no saved solution" in player.message
    player.play(SOLUTION).press("s").wait(2)
    assert (player.attempt.cursor, len(player.attempt.move_list)) == (3, 9)
    assert player.press("v").wait(5).attempt.cursor == 3
    assert player.game.settings.labels


def test_copying_gives_the_start_with_its_true_length_and_the_moves_made():
    player = Player(challenge=f"12 {BASIC_1}").play("Ad Aa Ai").press("backspace")
    assert player.press("ctrl+c").host.clipboard == f"9 {BASIC_1}"
    assert player.press("ctrl+shift+c").host.clipboard == f"9 {BASIC_1} -> Ad Aa"
    assert player.message.startswith("Copied")


def test_switches_do_what_they_say():
    player = Player().press("x right").settle()
    assert player.host.sounds == []
    assert player.press("x up").settle().host.sounds
    assert any(sprite.image.startswith("head-A") for sprite in player.app.frame().sprites)
    assert "token-A" in {sprite.image for sprite in player.press("f").app.frame().sprites}
    assert "A" not in {text.text for text in player.app.frame().texts}
    assert "A" in {text.text for text in player.press("v").app.frame().texts}
    assert player.press("f11").host.full_screen


@pytest.mark.parametrize(
    ("locale", "title"),
    [
        ("es_MX.UTF-8", "Tornos - Básico 1 - Jugando"),
        ("es-419", "Tornos - Básico 1 - Jugando"),
        ("Spanish_Spain", "Tornos - Básico 1 - Jugando"),
        ("et_EE", "Tornos - Basic 1 - Playing"),
        ("", "Tornos - Basic 1 - Playing"),
    ],
)
def test_the_language_follows_the_system(locale, title):
    assert Player(MemoryHost(locale=locale)).title == title


def test_i_changes_the_language_even_of_what_is_on_show():
    player = Player().paste("NO S NSO O 4 3 A").press("f10 i")
    assert "Pegar un reto" in player.screen
    assert "no es una columna" in player.paste("NO S NSO O 4 3 A").message
    assert player.play(SOLUTION).title == "Tornos - Básico 1 - ¡RESUELTO!"
    assert player.restart_program().game.language == "es"


def test_work_that_ctrl_z_has_gone_past_is_never_dropped():
    player = Player().press("n").play("Ad Aa").press("ctrl+z ctrl+z ctrl+z n ctrl+z ctrl+z")
    assert (player.title, len(player.attempt.move_list)) == ("Tornos - Basic 2 - Playing", 2)


def test_restarting_an_untouched_board_adds_nothing_to_undo():
    assert Player().play("Ad Aa").press("r r r ctrl+z").attempt.cursor == 2
