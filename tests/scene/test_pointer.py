import pytest

from tests.memory_host import MemoryHost, Player
from tornos.game.base.inputs import PointerLeft, PointerMoved, PointerPressed, PointerReleased

OPEN_FLOOR = "- - - - 3 3 A 2 2 B 1 3 X"


def phone(**request):
    return Player(MemoryHost(touch=True), size=(360, 640), **request)


def tooltip(player):
    return " ".join(text.text for text in player.app.frame().texts if "tooltip" in text.id)


def slide(player, hit_id, right, down):
    x, y = player.point_at(hit_id)
    return player.drag((x, y), (x + right, y + down))


def test_a_long_press_shows_the_tooltip_instead_of_pressing():
    player = phone().drag("cell7", "cell8").settle()
    at = player.point_at("UNDO")
    assert tooltip(player.send(PointerPressed(*at, finger=True))) == ""
    assert player.app.next_due is not None
    assert player.wait(0.6).app.needs_frame
    assert tooltip(player) == "Undo"
    player.send(PointerReleased(*at)).send(PointerLeft())
    assert (tooltip(player), player.attempt.cursor) == ("Undo", 1)
    assert (tooltip(player.click("UNDO").wait(1)), player.attempt.cursor) == ("", 0)


def test_a_slow_click_of_the_mouse_is_still_a_click():
    player = Player().press("right")
    at = player.point_at("UNDO")
    assert tooltip(player.send(PointerPressed(*at)).wait(1)) == ""
    assert player.send(PointerReleased(*at)).attempt.cursor == 0


def test_a_resting_mouse_shows_the_tooltip_until_it_leaves():
    player = Player()
    assert tooltip(player.send(PointerMoved(*player.point_at("HINT")))) == ""
    assert tooltip(player.wait(0.6)).endswith("(H)")
    assert tooltip(player.send(PointerLeft())) == ""


def test_a_tap_on_the_counter_explains_it_at_once():
    assert tooltip(phone().click("count").send(PointerLeft()))


@pytest.mark.parametrize("offset", [(10, 0), (0, -10), (-10, 10)])
def test_a_tap_that_slides_is_a_tap(offset):
    player = slide(phone(challenge=OPEN_FLOOR), "cell4", *offset)
    assert (player.game.play.selected, player.attempt.cursor) == ("B", 0)

    slid, tapped = (phone(challenge=OPEN_FLOOR).press("e") for _ in range(2))
    carried = [hit.id for hit in slid.app.frame().hits if hit.token]
    assert len(carried) > 3
    for hit_id in carried:
        assert slide(slid, hit_id, *offset).page.position == tapped.click(hit_id).page.position


def test_a_swipe_is_one_step_and_a_careful_drag_goes_where_it_is_dropped():
    assert phone(challenge=OPEN_FLOOR).drag("cell6", "cell0").attempt.position.cell_of("1") == 3
    player = phone(challenge=OPEN_FLOOR)
    start, end = map(player.point_at, ("cell6", "cell0"))
    player.send(PointerPressed(*start)).wait(0.5).send(PointerReleased(*end))
    assert player.attempt.position.cell_of("1") == 0
