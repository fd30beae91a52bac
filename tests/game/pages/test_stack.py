import pytest

from tests.memory_host import Player
from tornos.game.base.controls import CONTROLS


def test_no_key_has_two_meanings():
    keys = [key for control in CONTROLS for key in control.keys]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("key", ["f10", "f1", "shift+?", "l", "e"])
def test_a_pages_key_opens_and_closes_it(key):
    player = Player().press(key)
    assert player.page
    assert player.press(key).page is None
