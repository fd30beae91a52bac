"""White sprites that the game tints: marks on the board, confetti and panels."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from .geometry import Path, box, circle, grown, minus, square, thickened, trace
from .palette import WHITE
from .pen import Pen, silhouette
from .sprite import Sprite, flat_sprite

PANEL_PIXELS = 112
PANEL_MARGIN = 48


def sprites() -> dict[str, Sprite]:
    in_hundredths = {
        "ring": minus(circle(0, 0, 38.5), circle(0, 0, 34.5)),
        "chevron": thickened(trace("M-8 4 L0 -4 L8 4"), 6),
        "arrow": grown(trace("M0 -18 L13 -2 H4 V18 H-4 V-2 H-13 Z"), 2),
    }
    in_pixels = {
        "disc": circle(0, 0, 64),
        "confetti": box(-16, -8, 16, 8, 4),
        "spark": trace("M0 -32 Q4 -4 32 0 Q4 4 0 32 Q-4 4 -32 0 Q-4 -4 0 -32 Z"),
    }
    panel = square(PANEL_PIXELS / 2, PANEL_MARGIN)
    return {
        **{name: silhouette(path, WHITE) for name, path in in_hundredths.items()},
        **{name: silhouette(path, WHITE, scale=1) for name, path in in_pixels.items()},
        "panel": _nine_slice(panel),
        "outline": _nine_slice(minus(panel, square(PANEL_PIXELS / 2 - 8, PANEL_MARGIN - 8))),
        "shadow": flat_sprite(_fade(PANEL_PIXELS, PANEL_MARGIN)),
        "solid": replace(flat_sprite(np.ones((16, 16))), overflows=True),
    }


def _nine_slice(path: Path) -> Sprite:
    pen = Pen(PANEL_PIXELS, scale=1)
    pen.fill(path, WHITE)
    return pen.sheet()


def _fade(side: int, margin: int) -> NDArray[np.float64]:
    """Opacity that eases from 1 to 0 over the margin of a square, with round corners."""
    into_margin = np.maximum(np.abs(np.arange(side) + 0.5 - side / 2) - (side / 2 - margin), 0)
    left = np.clip(1 - np.hypot(into_margin[:, None], into_margin) / margin, 0, 1)
    return np.asarray(left * left * (3 - 2 * left))
