from tests.memory_host import MemoryHost, MemorySite, Player
from tornos.game.base.commands import Action
from tornos.game.base.controls import CONTROLS


def test_every_command_can_be_given_by_mouse():
    player = Player(MemoryHost(site=MemorySite()))
    on_screen = {hit.command.action for hit in player.app.frame().hits if hit.command}
    in_menu = {row.action for row in player.click("MENU").page.rows}
    settings = {row.action for row in player.click("menu.SETTINGS").page.rows}
    on_board = {Action.SELECT, Action.NEXT_TOKEN, Action.MOVE, Action.CLOSE}
    for_speech = {Action.READ_POSITION, Action.READ_MOVES}
    assert on_screen | in_menu | settings | on_board | for_speech >= {r.action for r in CONTROLS}


def test_the_menu_works_by_keys():
    player = Player().press("f10 down enter")
    assert "All challenges" in player.screen
    assert player.press("escape escape").page is None
    assert player.click("MENU").drag((5, 800), (5, 800)).page is None
