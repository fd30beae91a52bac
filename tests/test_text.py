"""Messages are translated at the edge, and outside text stays text."""

import errno
from gettext import NullTranslations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tornos.text import Counted, Message, UserError, cause_of, plain


class Spanish(NullTranslations):
    def gettext(self, message: str) -> str:
        return {"refused: {reason}": "rechazado: {reason}", "the edge": "el borde"}[message]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return "{count} paso" if n == 1 else "{count} pasos"


def test_a_message_is_translated_with_the_messages_inside_it() -> None:
    message = Message("refused: {reason}", reason=Message("the edge"))
    assert str(message) == "refused: the edge"
    assert message.render(Spanish()) == "rechazado: el borde"


def test_a_value_is_neither_a_template_nor_translated() -> None:
    for value in ["{reason.__class__} %s", "the edge"]:
        assert Message("refused: {reason}", reason=value).render(Spanish()) == f"rechazado: {value}"


@pytest.mark.parametrize(
    ("count", "english", "spanish"),
    [(0, "0 moves", "0 pasos"), (1, "1 move", "1 paso"), (2, "2 moves", "2 pasos")],
)
def test_a_count_chooses_the_wording(count: int, english: str, spanish: str) -> None:
    message = Counted("{count} move", "{count} moves", count)
    assert (str(message), message.render(Spanish())) == (english, spanish)


def test_messages_are_equal_by_template_and_values() -> None:
    assert len({Message("{n}", n=1), Message("{n}", n=1), Message("{n}", n=2)}) == 2
    assert Message("words") != "words" == Message("words").as_str()


def test_a_user_error_reads_as_its_message_on_one_line() -> None:
    assert str(UserError(Message("no pack {name}", name="a\nb"))) == "no pack a b"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Iniciación 🙂", "Iniciación 🙂"),
        ("one\r\ntwo\tthree", "one  two three"),
        ("\x1b[31mred", "\ufffd[31mred"),
        ("\u202eright to left", "\ufffdright to left"),
        ("half \ud83d", "half \ufffd"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
    ids=ascii,
)
def test_outside_text_cannot_steer_a_terminal(text: str, shown: str) -> None:
    assert plain(text) == shown


def test_long_text_is_cut_with_an_ellipsis() -> None:
    assert (plain("abcde", 5), plain("abcdef", 5)) == ("abcde", "abcd…")


@given(st.text(st.characters()), st.integers(1, 20))
def test_plain_text_is_one_line_within_its_limit(text: str, limit: int) -> None:
    shown = plain(text, limit)
    assert len(shown) <= limit
    assert len(shown.splitlines()) <= 1
    assert shown.encode().decode() == plain(shown, limit)


def test_a_system_error_is_told_without_its_number_and_path() -> None:
    assert str(cause_of(OSError(errno.ENOSPC, "No space left", "a/path"))) == "the disk is full"
    assert str(cause_of(OSError(errno.EDOM, "Out of domain", "a/path"))) == "Out of domain"
    assert str(cause_of(OSError("it broke"))) == "it broke"
