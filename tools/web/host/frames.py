"""Frames as JSON, in the shapes that `page/types.d.ts` declares."""

import json
from functools import lru_cache
from operator import attrgetter

from tornos.app import App
from tornos.scene.toolkit.frame import Sprite

_SPRITE_FIELDS = attrgetter(
    *("layer", "scrolls", "image", "x", "y", "width", "height"),
    *("rotation", "tint", "opacity", "corner"),
)
_TEXT_FIELDS = attrgetter("layer", "scrolls", "text", "x", "y", "size", "bold", "colour")


def frame_json(app: App) -> str:
    frame = app.frame()
    rest = {
        "scale": frame.scale,
        "background": frame.background,
        "texts": list(map(_TEXT_FIELDS, frame.texts)),
        "viewport": frame.viewport,
        "pointing": frame.pointing,
        "language": app.language,
        "spoken": _spoken(app),
    }
    return f'{{"sprites": [{",".join(map(_sprite_json, frame.sprites))}], {json.dumps(rest)[1:]}'


@lru_cache(maxsize=4096)
def _sprite_json(sprite: Sprite) -> str:
    """Writing floats costs more than composing the frame, and few sprites change between two."""
    return json.dumps(_SPRITE_FIELDS(sprite))


def _spoken(app: App) -> dict[str, str]:
    """The text of each line of the live region, by its element's id."""
    page = app.describe()
    return {
        "challenge": page.title,
        "status": page.happened,
        "message": page.message,
        "notices": " ".join(page.notices),
        "choice": next((hit.label for hit in app.frame().hits if hit.id == page.cursor), ""),
    }
