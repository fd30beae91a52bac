"""The board in words."""

import pytest

from tests.memory_host import BASIC_1, SOLUTION, Player


def happened(player):
    return player.app.describe().happened


def test_a_cell_says_its_token_its_home_and_its_arms():
    player = Player(challenge="E - - O 1 1 B 2 2 A 3 3 X")
    assert player.hit("cell0").label == "Top left: B (purple), home of A."
    assert player.hit("cell4").label == (
        "Centre: A (blue). Arm above, of the top-left turnstile. "
        "Arm below, of the bottom-right turnstile."
    )
    assert player.hit("cell6").label == "Bottom left: empty."  # C is not on this board
    assert player.hit("cell8").label == "Bottom right: 1 (grey)."


def test_a_move_says_what_turned_and_undoing_it_says_the_opposite():
    player = Player(challenge="- - - NS 2 2 A").press("right")
    assert happened(player) == (
        "A goes right, to middle right. "
        "The bottom-right turnstile turned clockwise, and now points right, left."
    )
    assert happened(player.press("backspace")) == (
        "Undone: A is back at centre. "
        "The bottom-right turnstile turned anticlockwise, and now points up, down."
    )


def test_of_many_moves_only_the_last_is_told():
    player = Player(challenge=BASIC_1).play(SOLUTION).press("shift+tab tab")
    assert happened(player).startswith("9 moves, and this was the last. A goes left, to top left")
    assert happened(player).endswith("SOLVED!")


@pytest.mark.parametrize(
    ("challenge", "key", "in_the_way"),
    [
        ("- - - NS 2 2 A 2 3 X", "right", "1 (grey) at bottom centre"),
        (BASIC_1, "up", "the top-right turnstile"),
    ],
)
def test_a_refused_push_says_what_is_in_the_way(challenge, key, in_the_way):
    player = Player(challenge=challenge).press(f"a {key}")
    assert happened(player) == (
        f"The bottom-right turnstile cannot turn clockwise. In the way: {in_the_way}."
    )


def test_one_key_reads_the_position_and_one_the_legal_moves():
    player = Player(challenge="- - - N 1 1 A 2 1 X 1 2 X 2 2 D")
    assert player.press("z").message == (
        "A (blue): top left, at home. D (orange): centre, its home is bottom right. "
        "1 (grey): top centre. 2 (grey): middle left. The bottom-right turnstile points up."
    )
    assert player.press("j").message == (
        "A (blue): cannot move. D (orange): right (turns the bottom-right turnstile), down. "
        "1 (grey): right. 2 (grey): down."
    )
