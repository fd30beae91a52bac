"""The languages that the game speaks."""

import re
from collections.abc import Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import Final

from ...packs.model import Localised, in_language
from ...resources import asset
from ...text import Message, plain

LANGUAGES: Final = ("en", "es")
NAME_LIMIT: Final = 160

Words = Message | Localised
"""Anything that is shown: our own message, or a pack author's text."""


def language_of(locale: str) -> str:
    """Our language for a system's locale. Windows calls Spanish by its English name."""
    code = re.split("[^a-z]", locale.lower())[0].replace("spanish", "es")
    return code if code in LANGUAGES else "en"


@cache
def catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    with asset(f"locales/{language}/LC_MESSAGES/tornos.mo").open("rb") as file:
        return GNUTranslations(file)


def listed(parts: Sequence[Message]) -> Message:
    """Messages one after another, with commas between them."""
    values = {f"part{number}": part for number, part in enumerate(parts)}
    template = ", ".join(f"{{{name}}}" for name in values)
    return Message(template, **values) if parts else Message("none")


def translate(words: Words, language: str) -> str:
    """One printable line in a language."""
    if isinstance(words, Message):
        return words.render(catalogue(language))
    return plain(in_language(words, language), NAME_LIMIT)
