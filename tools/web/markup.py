"""`index.html`: all that shows before Python has loaded, in every language."""

import json
from base64 import b64encode
from collections.abc import Iterable, Mapping
from html import escape
from string import Template

from tornos.game.base.language import LANGUAGES, translate
from tornos.resources import asset
from tornos.scene.toolkit import theme
from tornos.text import Message

from .node import WEB

_WORDS = {
    "loading": Message("Loading…"),
    "no_script": Message("Tornos needs JavaScript. Turn it on, and reload the page."),
    "no_download": Message("Tornos could not be loaded. Check your connection."),
    "too_old": Message("This browser is too old for Tornos."),
    "crashed": Message("Something went wrong."),
    "reload": Message("Reload"),
    "way_out": Message("To leave the game by keyboard, press Esc and then Tab."),
}
_COLOURS = {"ink": theme.INK, "raised": theme.RAISED, "cream": theme.CREAM, "gold": theme.GOLD}


def index_page(game_folder: str, modules: Iterable[str], site: Mapping[str, object]) -> str:
    """`site` is what `page/types.d.ts` calls a `Site`."""
    words = {name: _in_every_language(message) for name, message in _WORDS.items()}
    colours = {name: f"#{bytes(colour).hex()}" for name, colour in _COLOURS.items()}
    return Template(_read("index.html")).substitute(
        words | colours,
        style=Template(_read("style.css")).substitute(colours),
        picture=b64encode(asset("sprites/icon-256.png").read_bytes()).decode(),
        game=game_folder,
        preloads="\n".join(f'<link rel="modulepreload" href="{name}">' for name in modules),
        site=json.dumps({**site, "languages": LANGUAGES}),
    )


def _in_every_language(message: Message) -> str:
    """The style sheet hides all but the page's language."""
    return "".join(
        f'<span lang="{language}">{escape(translate(message, language))}</span>'
        for language in LANGUAGES
    )


def _read(name: str) -> str:
    return (WEB / "page" / name).read_text(encoding="utf-8")
