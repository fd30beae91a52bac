import pytest

from tests.memory_host import BASIC_1, SOLUTION, MemoryHost, MemorySite, Player
from tornos.engine import write
from tornos.game import report
from tornos.game.base.inputs import ClipboardFailed

POST = f"""Hola a todos, os dejo los de esta semana:

> Reto 1: {BASIC_1} (el de siempre)
* [code]- - - - 3 3 A[/code]
Reto 3: E O - - 2 3 A
¡Suerte!"""


def test_the_solver_supplies_a_missing_length_and_corrects_a_wrong_one():
    player = Player().paste(BASIC_1)
    assert (player.title, report.minimum(player.game)) == ("Tornos - Custom - Playing", "(…)")
    assert (report.minimum(player.think().game), player.notices) == ("(9)", "")
    assert player.paste(f"12 {BASIC_1}").think().notices == "Its minimum is 9, not 12."


def test_a_pasted_solution_waits_for_s_and_counts_as_help():
    player = Player().paste(f"{BASIC_1} -> {SOLUTION}")
    assert player.attempt.move_list == ()
    assert player.press("s").wait(7).title == "Tornos - Custom - SOLVED!"
    assert player.game.records.best(player.attempt.start).helped


def test_unfinished_moves_are_ready_to_redo_and_help_only_if_used():
    player = Player().paste(f"{BASIC_1} -> Ad Aa")
    assert (player.attempt.cursor, len(player.attempt.move_list)) == (0, 2)
    assert not player.play(SOLUTION).attempt.helped
    assert player.paste(f"{BASIC_1} -> Ad Aa").press("enter").attempt.helped


def test_a_solution_for_other_home_corners_renames_the_colours_and_says_so():
    player = Player().paste("- - - - 2 3 B -> Bd")
    assert write(player.attempt.start) == "- - - - 2 3 D"
    assert "renamed" in player.message


def test_no_solution_is_a_standing_notice():
    player = Player().paste("ESO - EO NE 1 3 A").think()
    assert report.minimum(player.game) == "(–)"
    assert player.press("right up left").notices == "This challenge has no solution."
    assert "no solution" in player.press("h").think().message
    assert player.press("n").notices == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no text"),
        ("see you on Monday", "“see”"),
        (f"{BASIC_1} -> Ad Ad", "move 2, “Ad”, is illegal: that is the edge"),
        (f"{BASIC_1} -> Ar", "a (up), b (down), i (left) or d (right)"),
        ("It was a dark and stormy night. " * 3000, "64 KB"),
        ("{token} \x1b[2J {0.__class__}", "“token”"),
    ],
    ids=["empty", "prose", "illegal", "english", "novel", "format"],
)
def test_a_refusal_names_the_cause_and_leaves_the_game_as_it_was(text, cause):
    player = Player().play("Ad Aa")
    before = player.attempt
    assert cause in player.paste(text).message
    assert player.attempt is before
    assert player.host.sounds[-1] == "error"


@pytest.mark.parametrize("fault", ["not-text", "no-answer", "unavailable"])
def test_a_failing_clipboard_is_explained(fault):
    assert "clipboard" in Player().send(ClipboardFailed(fault)).message


def test_a_post_opens_as_a_temporary_pack_with_its_bad_lines_in_place():
    player = Player().paste(POST)
    assert player.title == "Tornos - Pasted 1 - Playing"
    assert write(player.press("n").attempt.start) == "- - - - 3 3 A"
    assert "same border" in player.press("n").screen
    assert "cannot be played" in player.press("up").message
    assert player.press("p m").title == "Tornos - Basic 1 - Playing"
    assert player.press("m m").title == "Tornos - Pasted 2 - Playing"


def test_a_link_copied_in_the_browser_pastes_on_the_desktop():
    web = Player(MemoryHost(site=MemorySite()), size=(900, 900)).click(
        "MENU", "menu.sharing", "menu.COPY_LINK"
    )
    assert web.host.clipboard == "https://example.org/tornos/#9%20NO%20S%20NSO%20O%202%203%20A"
    desktop = Player().paste(f"Try this one: {web.host.clipboard}")
    assert (desktop.title, write(desktop.attempt.start)) == ("Tornos - Custom - Playing", BASIC_1)
