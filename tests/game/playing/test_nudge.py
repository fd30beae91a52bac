import pytest

from tests.memory_host import SOLUTION, MemoryHost, Player
from tornos.engine import legal_moves, solve
from tornos.engine.position import with_sorted_greys


def goal_of(player):
    return player.game.hints.nudge.goal


def way_to(start, goal):
    """A shortest one, by a plain search that shares nothing with the game's."""
    ways = {with_sorted_greys(start): (start, [])}
    queue = [*ways.values()]
    for position, moves in queue:
        if with_sorted_greys(position) == with_sorted_greys(goal):
            return moves
        for move, moved in legal_moves(position):
            if (key := with_sorted_greys(moved.position)) not in ways:
                ways[key] = moved.position, [*moves, move]
                queue.append(ways[key])
    return None


@pytest.mark.parametrize(("pack", "level"), [("basic", 1), ("basic", 35), ("extra", 50)])
def test_goal_after_goal_is_a_shortest_solution(pack, level):
    player = Player(pack=pack, level=level)
    while not player.attempt.solved:
        goal = goal_of(player.press("shift+h").think())
        moves = way_to(player.attempt.position, goal.position)
        assert f"{len(moves)} move" in player.message
        assert len(moves) > 1 or goal.position.solved
        assert goal_of(player.play(moves[:-1]).think()) is goal
        assert goal_of(player.play(moves[-1:]).think()) is None
        assert player.attempt.solved or player.message.startswith("Goal reached!")
    assert player.attempt.cursor == player.attempt.challenge.length
    assert player.game.records.best(player.attempt.start).helped


def test_what_differs_is_marked_and_the_idea_is_said():
    player = Player(level=27).press("shift+h").think()
    assert player.message == "A goal, 3 moves away. Turn the bottom-left turnstile as shown."
    here, there = player.attempt.position, goal_of(player).position
    turned = [post for post in range(4) if here.turnstiles[post] != there.turnstiles[post]]
    moved = set(there.tokens) - set(here.tokens)
    spots = [each for each in player.app.frame().sprites if each.id.startswith("goal.board.spot")]
    assert (turned, len(spots)) == ([2, 3], 2 + len(moved))
    assert player.message in player.app.describe().lines


def test_the_distance_to_the_goal_stays_true_wherever_the_player_goes():
    player = Player(level=27).press("shift+h").think()
    goal, seen = goal_of(player), set()
    for _ in range(6):
        position = player.attempt.position
        ways = [(way_to(to.position, goal.position), move) for move, to in legal_moves(position)]
        way, move = max((each for each in ways if each[0]), key=lambda each: len(each[0]))
        player.play([move]).think()
        assert player.game.analysis.to_goal == len(way)
        seen.add(len(way))
    assert len(seen) > 1
    assert player.press("shift+tab").think().game.analysis.to_goal == goal.moves


def test_a_goal_that_is_passed_by_another_way_is_over():
    player = Player(challenge="- - - - 3 3 A 1 3 B").press("shift+h").think()
    assert player.message.endswith("Bring token A (blue) home.")
    assert goal_of(player.play("Ba Bd Ba Bd").think())
    assert "past the goal" in player.play("Ai").think().message


@pytest.mark.parametrize("keys", ["escape", "r", "n"])
def test_a_goal_goes_when_dismissed_and_with_its_attempt(keys):
    assert goal_of(Player().press("shift+h").think().press(keys)) is None


def test_a_finger_can_ask_for_a_goal_keep_it_through_a_hint_and_dismiss_it():
    player = Player(MemoryHost(touch=True), size=(360, 640)).click("NUDGE").think()
    assert player.attempt.helped
    assert goal_of(player.click("HINT")) and player.game.hints.shown
    assert goal_of(player.click("goal")) is None


def test_in_a_dead_end_a_nudge_leads_back_out():
    player = Player(challenge="NO NS EO S 2 2 A 1 2 B 3 3 C").play("Ba Ai Ab Ci")
    assert solve(player.press("shift+h").think().attempt.position)


@pytest.mark.parametrize("key", ["h", "shift+h"])
def test_help_on_a_solved_board_offers_the_review(key):
    player = Player().play(SOLUTION).settle().press(key).think()
    assert "review" in player.message
    assert "error" not in player.host.sounds and not player.attempt.helped
