"""Frames and the atlas as JSON, in the shapes that `page/types.d.ts` declares."""

import json
from operator import attrgetter

from tornos.game import report
from tornos.game.game import Game
from tornos.game.menu import Menu
from tornos.scene.atlas import SLICE_MARGINS, atlas
from tornos.scene.frame import Frame

_SPRITE = attrgetter(
    *("layer", "scrolls", "image", "x", "y", "width", "height"),
    *("rotation", "tint", "opacity", "corner"),
)
_TEXT = attrgetter("layer", "scrolls", "text", "x", "y", "size", "bold", "colour")


def atlas_json() -> str:
    return json.dumps({"regions": atlas().regions, "margins": SLICE_MARGINS})


def frame_json(frame: Frame, game: Game) -> str:
    return json.dumps(
        {
            "scale": frame.scale,
            "background": frame.background,
            "sprites": list(map(_SPRITE, frame.sprites)),
            "texts": list(map(_TEXT, frame.texts)),
            "viewport": frame.viewport,
            "pointing": frame.pointing,
            "language": game.language,
            "spoken": _spoken(game),
        },
        check_circular=False,
    )


def _spoken(game: Game) -> dict[str, str]:
    """The text of each line of the live region, by its element's id."""
    message, _ = report.message(game)
    menu, choice = game.overlay, ""
    if isinstance(menu, Menu) and menu.highlighted is not None:
        choice = game.text(menu.items[menu.highlighted].label)
    return {
        "challenge": report.subtitle(game),
        "status": game.text(report.status(game)),
        "message": game.text(message) if message else "",
        "notices": " ".join(map(game.text, report.notices(game))),
        "choice": choice,
    }
