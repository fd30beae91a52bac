from tests.memory_host import MemoryHost, MemorySite, Player
from tornos.game.base.controls import CONTROLS


def test_the_help_lists_every_key_and_says_whose_challenges_these_are():
    screen = Player().press("f1").screen
    assert "Only the first challenge is from the original" in screen
    assert all(str(control.label) in screen for control in CONTROLS if control.keys)
    assert "Ctrl+N" in screen
    web = Player(MemoryHost(site=MemorySite())).press("f1").screen
    assert "Ctrl+N" not in web
    assert "PgDn" in web
