"""Undoing what forums, word processors and phones do to a line of notation."""

import re
import unicodedata
from typing import Final

from .errors import NotationError

MAX_TEXT_BYTES: Final = 64 * 1024
ARROW: Final = "->"

_DASH = re.compile("[\u2010-\u2015\u2043\u2212\u2500\u2e3a\u2e3b\u30fc]")
_ARROW = re.compile("(?:--?|==?)>|[→⇒⇨⟶⟹➔➜➝➞➡⮕]")
_BLANK_GLYPHS = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f]")
_QUOTES = "\"'`«»‹›“”„‘’‚「」"
_SEPARATORS = re.compile(rf"[\s,;()\[\]{{}}、{_QUOTES}]+")
_LIST_NUMBER = re.compile(rf"\A[\s{_QUOTES}]*[0-9]+[.)]")


def check_size(text: str) -> None:
    """Refuse a text over the limit before any work is spent on it."""
    if len(text) > MAX_TEXT_BYTES or len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise NotationError("too-long")


def normalise(text: str) -> str:
    """The text with ordinary characters, dashes and arrows, and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.replace("´", "'")).replace("。", ".")
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
        text = _DASH.sub("-", _BLANK_GLYPHS.sub("", text))
    return _ARROW.sub(f" {ARROW} ", text)


def single_spaced(text: str) -> str:
    """Normalised text without its list number, and with one space between items."""
    return _SEPARATORS.sub(" ", _LIST_NUMBER.sub("", text)).strip(" .")
