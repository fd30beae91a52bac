"""Frames as JSON, in the shapes that `page/types.d.ts` declares."""

import json
from functools import lru_cache
from operator import attrgetter

from tornos.game import report
from tornos.game.base.controls import control_of
from tornos.game.game import Game
from tornos.game.pages.menu import Menu
from tornos.scene.toolkit.frame import Frame, Sprite

_SPRITE_FIELDS = attrgetter(
    *("layer", "scrolls", "image", "x", "y", "width", "height"),
    *("rotation", "tint", "opacity", "corner"),
)
_TEXT_FIELDS = attrgetter("layer", "scrolls", "text", "x", "y", "size", "bold", "colour")


def frame_json(frame: Frame, game: Game) -> str:
    rest = {
        "scale": frame.scale,
        "background": frame.background,
        "texts": list(map(_TEXT_FIELDS, frame.texts)),
        "viewport": frame.viewport,
        "pointing": frame.pointing,
        "language": game.language,
        "spoken": _spoken(game),
    }
    return f'{{"sprites": [{",".join(map(_sprite_json, frame.sprites))}], {json.dumps(rest)[1:]}'


@lru_cache(maxsize=4096)
def _sprite_json(sprite: Sprite) -> str:
    """Writing floats costs more than composing the frame, and few sprites change between two."""
    return json.dumps(_SPRITE_FIELDS(sprite))


def _spoken(game: Game) -> dict[str, str]:
    """The text of each line of the live region, by its element's id."""
    message, _ = report.message(game)
    menu, choice = game.overlay, ""
    if isinstance(menu, Menu) and menu.highlighted is not None:
        choice = game.text(menu.items[menu.highlighted].label)
    elif game.overlay:
        choice = game.text(control_of(game.overlay.opened_by).label)
    origin = game.play.attempt.origin
    return {
        "challenge": report.subtitle(game) + (f" · {origin.index + 1}" if origin.pack else ""),
        "status": game.text(report.status(game)),
        "message": game.text(message) if message else "",
        "notices": " ".join(map(game.text, report.notices(game))),
        "choice": choice,
    }
