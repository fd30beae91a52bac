import tomllib

import pytest

from tests.memory_host import BASIC_1, SOLUTION, MemoryHost, Player, pack_source
from tornos.engine import solve, write
from tornos.game.base.commands import Action
from tornos.game.base.controls import CONTROLS
from tornos.game.base.inputs import WheelTurned
from tornos.game.saving.records import Mark
from tornos.packs.sources import Source, install_command

BROKEN = Source("tornos_pack_bad/pack.toml", b"format = 1\nid = bad".strip, "bad")


def draft(player):
    return write(player.game.overlay.position)


def test_every_command_can_be_given_by_mouse():
    player = Player(MemoryHost(page=object()))
    on_screen = {hit.command.action for hit in player.app.frame().hits if hit.command}
    in_menu = {item.action for item in player.click("MENU").game.overlay.items}
    on_board = {Action.SELECT, Action.MOVE}
    assert on_screen | in_menu | on_board | {Action.CLOSE} >= {row.action for row in CONTROLS}


def test_no_key_has_two_meanings():
    keys = [key for control in CONTROLS for key in control.keys]
    assert len(keys) == len(set(keys))


def test_the_menu_works_by_keys_and_stays_open_for_a_setting():
    player = Player().press("f10 up enter")
    assert player.host.full_screen
    assert "All challenges" in player.press("down enter").screen
    assert player.press("escape escape").game.overlay is None
    assert player.click("MENU").drag((5, 800), (5, 800)).game.overlay is None


@pytest.mark.parametrize("key", ["f10", "f1", "shift+?", "l", "e"])
def test_an_overlays_key_opens_and_closes_it(key):
    player = Player().press(key)
    assert player.game.overlay
    assert player.press(key).game.overlay is None


def test_the_help_lists_every_key_and_says_whose_challenges_these_are():
    screen = Player().press("f1").screen
    assert "Only the first challenge is from the original" in screen
    assert all(str(control.label) in screen for control in CONTROLS if control.keys)
    assert "Ctrl+N" in screen
    web = Player(MemoryHost(page=object())).press("f1").screen
    assert "Ctrl+N" not in web
    assert "PgDn" in web


def test_the_browser_marks_levels_and_totals_them():
    player = Player().think().play("Ad Ai " + SOLUTION).press("n")
    player.play(solve(player.attempt.start)).press("n").think().press("h " * 8).press("l").think()
    assert player.game.overlay.tab.marks[:4] == [Mark.SOLVED, Mark.PERFECT, Mark.HELPED, 0]
    assert all(total in player.screen for total in ("3/60", "3/15", "1 perfect", "1 with help"))


def test_the_browser_opens_on_the_current_level_and_works_by_arrows_wheel_and_click():
    player = Player(level=47).press("l").think()
    assert "level46" in {hit.id for hit in player.app.frame().hits}
    assert player.press("up right enter").title == "Tornos - Basic 43 - Playing"
    player.press("l").send(WheelTurned(40)).settle()
    assert player.click("level2").title == "Tornos - Basic 3 - Playing"
    assert "Extra 2" in player.press("l").click("tab1").think().click("level1").title


def test_choosing_the_open_level_keeps_the_attempt():
    assert Player().play("Ad Aa").press("l enter").attempt.cursor == 2


def test_the_browser_draws_only_what_shows_of_a_large_pack():
    big = pack_source("big", [BASIC_1] * 6000)
    player = Player(packs=[big], pack="big", level=5000).press("l")
    assert len(player.app.frame().sprites) < 1200
    assert player.press("down enter").title == "Tornos - Big 5005 - Playing"


def test_a_broken_pack_is_listed_with_its_cause_and_skipped_by_m():
    player = Player(packs=[BROKEN], size=(900, 900)).press("l").think().click("tab2")
    assert "line 2" in player.screen
    assert "line 2" in player.click("tab3").screen
    assert player.click("code1").host.clipboard == install_command()
    assert player.press("escape m m").title == "Tornos - Basic 1 - Playing"
    assert "tornos_pack_bad/pack.toml: line 2" in player.message


def test_a_solved_pasted_challenge_can_be_found_again():
    player = Player().paste("- - - - 2 1 A").think().press("left n").restart_program()
    player.press("l tab tab").think()
    assert player.game.overlay.tab.marks == [Mark.PERFECT]
    assert write(player.press("enter").attempt.start) == "- - - - 2 1 A"


def test_the_editor_changes_arms_and_tokens_and_undoes():
    player = Player().press("e").click("border00", "hub1", "paletteX", "cell0")
    assert draft(player) == "O O NSO O 2 3 A 1 1 X"
    player.drag("paletteB", "cell4").drag("cell7", "cell8").drag("cell0", (2, 400))
    assert draft(player) == "O O NSO O 3 3 A 2 2 B"
    assert draft(player.press("ctrl+z " * 6)) == BASIC_1
    assert draft(player.press("enter e a up ctrl+z ctrl+y")) == "NO S NSO O 2 2 A"


def test_the_editor_refuses_what_is_impossible_with_the_reason():
    player = Player().press("e")
    assert "same border" in player.click("border30").message
    assert "same border" in player.click("hub3").message
    assert "at least one coloured" in player.press("delete").message
    assert "Token A is in that cell" in player.drag("paletteB", "cell7").message
    assert draft(player) == BASIC_1
    assert "four greys" in player.click("paletteX", *(f"cell{n}" for n in range(5))).message


def test_the_editor_gives_its_verdict_after_each_change():
    player = Player(challenge="- - - NS 2 1 A 3 3 X").press("e")
    assert "Solving…" in player.screen
    assert "1 move · Beginner" in player.think().screen
    assert "Idle: grey 1, the bottom-right turnstile" in player.screen
    assert "Solved already" in player.press("left").think().screen
    assert "Move one away" in player.press("enter").message
    assert "No solution" in player.paste("ESO - EO NE 1 3 A").press("e").think().screen
    assert "no solution" in player.press("s").message


def test_make_it_harder_goes_to_the_farthest_position():
    player = Player(challenge="- - - - 2 1 A").press("e h").think()
    assert draft(player) == "- - - - 3 3 A"
    assert "nothing harder" in player.press("h").think().message
    assert player.press("ctrl+c").host.clipboard == "4 - - - - 3 3 A"


def test_a_draft_that_was_left_is_one_undo_away():
    player = Player().press("e right escape e")
    assert draft(player) == BASIC_1
    assert draft(player.press("ctrl+z")) == "NO S NSO O 3 3 A"


def test_the_editor_adds_to_the_players_own_pack_by_tier():
    player = Player(level=20).press("e s escape").paste(BASIC_1).press("e s")
    assert "as challenge 1" in player.message
    assert "already" in player.press("s").message
    levels = tomllib.loads(player.host.storage.files["packs/my-pack.toml"].decode())["levels"]
    assert [level["tier"] for level in levels] == ["beginner", "intermediate"]
    assert player.press("escape m m").title == "Tornos - My pack 1 - Playing"


def test_a_command_given_during_harder_gets_the_harder_board():
    harder = Player(level=50).press("e h").think().game.overlay.position
    player = Player(level=50).press("e h s enter")
    assert player.attempt.start == harder != Player(level=50).attempt.start
    assert write(harder) in player.host.storage.files["packs/my-pack.toml"].decode()


@pytest.mark.parametrize("key", ["r", "n", "p", "m", "t", "g", "tab", "shift+tab", "pagedown"])
def test_a_stray_key_neither_closes_the_editor_nor_changes_the_game(key):
    player = Player().play("Ad Aa")
    before = player.attempt
    assert "Esc leaves it" in player.press(f"e {key}").message
    assert player.game.overlay and player.attempt is before


def test_a_draft_outlives_the_program_until_it_is_kept():
    player = Player().press("e right up").restart_program().press("e ctrl+z")
    assert write(player.game.overlay.position) == "NO S NSO O 3 2 A"
    assert "nothing to undo" in player.press("s").restart_program().press("e ctrl+z").message


def test_a_level_that_is_kept_follows_in_the_open_pack():
    player = Player(challenge="- - - - 2 2 A").press("e s escape m m e down s escape n")
    assert player.title == "Tornos - My pack 2 - Playing"
