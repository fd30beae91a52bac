"""What a program gets when something is refused: named errors, and messages that are strings."""

import copy
import json
import pickle

import pytest

from tornos.engine import (
    Direction,
    InvalidPositionError,
    Move,
    NotationError,
    Position,
    apply_move,
    distances,
    legal_moves,
    read,
    solve,
    solve_in_steps,
    write,
)
from tornos.text import Message

NO_ARMS = (0, 0, 0, 0)
CLASHES = [
    (Position((2, 8, 0, 0), (("A", 4),)), "overlap"),
    (Position(NO_ARMS, (("A", 4), ("1", 4))), "shared-cell"),
    (Position(NO_ARMS, (("A", 4), ("A", 5))), "repeated-token"),
]
MALFORMED = [
    *(
        (Position(layout, (("A", 4),)), "bad-turnstiles")
        for layout in [(0, 0, 0), (0,) * 5, (16, 0, 0, 0), (-1, 0, 0, 0), ("N", 0, 0, 0)]
    ),
    *(
        (Position(NO_ARMS, (("A", 4), token)), "bad-placement")
        for token in [("B", 9), ("B", -1), ("B", None), ("E", 0), ("5", 0), ("BC", 0), ("", 0)]
    ),
]
USES = {
    "solve": solve,
    "solve_in_steps": lambda position: list(solve_in_steps(position)),
    "distances": lambda position: distances(position, ()),
    "apply_move": lambda position: apply_move(position, Move("A", Direction.UP)),
    "legal_moves": lambda position: list(legal_moves(position)),
}


@pytest.mark.parametrize("use", USES)
def test_an_impossible_position_is_a_named_error(use):
    for position, code in CLASHES + MALFORMED:
        with pytest.raises(InvalidPositionError) as caught:
            USES[use](position)
        assert caught.value.code == code


def test_a_clash_can_be_written_but_not_a_part_that_does_not_exist():
    assert write(CLASHES[0][0]) == "E O - - 2 2 A"
    for position, _ in MALFORMED:
        with pytest.raises(InvalidPositionError):
            write(position)


@pytest.mark.parametrize("kind", [KeyError, IndexError, ValueError])
def test_older_handlers_still_catch_an_impossible_position(kind):
    with pytest.raises(kind) as caught:
        solve(CLASHES[0][0])
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert str(error) == "the turnstiles “E O” have arms on the same border"


def test_an_unusual_position_is_not_an_impossible_one():
    assert solve(Position(NO_ARMS, ())) == ()
    assert len(solve(Position([0, 0, 0, 0], (("3", 8), ("B", 5), ("A", 1))))) == 2


def refusals_message():
    return apply_move(read("- - - - 2 2 A 2 1 X").start, Move("A", Direction.UP)).message


def errors_message():
    with pytest.raises(NotationError) as caught:
        read("- - - - 2 1 A -> Aa")
    return caught.value.message


MESSAGES = [
    (refusals_message, "token 1 is in that cell"),
    (errors_message, "move 1, “Aa”, is illegal: that is the edge of the board"),
]


@pytest.mark.parametrize(("make", "text"), MESSAGES)
def test_a_message_is_its_text(make, text):
    message = make()
    assert isinstance(message, str)
    assert (message == text, text == message, message != text) == (True, True, False)
    assert {text: 1}[message] == 1
    assert "<" + message + ">" == f"<{message:s}>" == f"<{text}>"
    assert (len(message), message[:4], message.upper()) == (len(text), text[:4], text.upper())
    assert " is " in message
    assert json.loads(json.dumps(message)) == text
    assert type(str(message)) is str


@pytest.mark.parametrize(("make", "text"), MESSAGES)
def test_a_message_and_its_copies_can_still_be_translated(make, text):
    message = make()
    bare = Message(message.template, **message.values)
    for each in message, copy.deepcopy(message), pickle.loads(pickle.dumps(message)):
        assert isinstance(each, Message)
        assert (each.render(), repr(each)) == (text, f"Message({text!r})")
        assert (each == bare, bare == each, each != bare) == (True, True, False)
        assert len({each, bare}) == 1
