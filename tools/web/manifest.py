"""What a browser needs to install the site as an app."""

import json
from typing import Final

from tornos.scene.toolkit import theme

from .markup import css_colour

ICONS: Final = ("icon-64.png", "app-180.png", "app-192.png", "app-512.png", "app-maskable-512.png")


def manifest(icon_folder: str) -> bytes:
    icons = [
        {
            "src": f"{icon_folder}/{name}-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, side, purpose in (
            ("app", 192, "any"),
            ("app", 512, "any"),
            ("app-maskable", 512, "maskable"),
        )
    ]
    fields = {
        "name": "Tornos",
        "start_url": "./",
        "scope": "./",
        "display": "fullscreen",
        "background_color": css_colour(theme.INK),
        "theme_color": css_colour(theme.INK),
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(fields, indent=1).encode()
