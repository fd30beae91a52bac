"""Frames as JSON, in the shapes that `page/types.d.ts` declares."""

import json
from functools import lru_cache
from operator import attrgetter

from tornos.scene.toolkit.frame import Frame, Sprite

_SPRITE_FIELDS = attrgetter(
    *("layer", "scrolls", "image", "x", "y", "width", "height"),
    *("rotation", "tint", "opacity", "corner"),
)
_TEXT_FIELDS = attrgetter("layer", "scrolls", "text", "x", "y", "size", "bold", "colour")


def frame_json(frame: Frame, language: str, outline: object) -> str:
    rest = {
        "scale": frame.scale,
        "background": frame.background,
        "texts": list(map(_TEXT_FIELDS, frame.texts)),
        "viewport": frame.viewport,
        "pointing": frame.pointing,
        "language": language,
        "outline": outline,
    }
    return f'{{"sprites": [{",".join(map(_sprite_json, frame.sprites))}], {json.dumps(rest)[1:]}'


@lru_cache(maxsize=4096)
def _sprite_json(sprite: Sprite) -> str:
    """Writing floats costs more than composing the frame, and few sprites change between two."""
    return json.dumps(_SPRITE_FIELDS(sprite))
