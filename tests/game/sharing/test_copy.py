from tests.memory_host import BASIC_1, Player


def test_copying_gives_the_start_with_its_true_length_and_the_moves_made():
    player = Player(challenge=f"12 {BASIC_1}").play("Ad Aa Ai").press("backspace")
    assert player.press("ctrl+c").host.clipboard == f"9 {BASIC_1}"
    assert player.press("ctrl+shift+c").host.clipboard == f"9 {BASIC_1} -> Ad Aa"
    assert player.message.startswith("Copied")
