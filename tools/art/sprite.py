"""A finished picture, on its way to the atlas."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]  # rows, columns, RGBA with straight alpha

CELL_PIXELS = 384
ICON_PIXELS = 96

_COLOUR_TOLERANCE = 8
_ALPHA_STEP = 17  # divides 255


@dataclass(frozen=True)
class Sprite:
    pixels: Pixels
    pivot: tuple[int, int]
    # Whether the edge stays opaque in the padding, so that it is still hard when stretched.
    overflows: bool = False

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    def trimmed(self) -> "Sprite":
        rows, columns = np.nonzero(self.pixels[..., 3])
        left, top = int(columns.min()), int(rows.min())
        pixels = self.pixels[top : rows.max() + 1, left : columns.max() + 1]
        return Sprite(pixels, (self.pivot[0] - left, self.pivot[1] - top))

    def posterised(self) -> "Sprite":
        """The same flat-coloured picture with fewer shades along its edges, to compress better."""
        colours, where, counts = np.unique(
            self.pixels[..., :3].reshape(-1, 3), axis=0, return_inverse=True, return_counts=True
        )
        palette = colours[counts.argmax()][None].astype(int)
        for index in np.argsort(-counts, kind="stable"):
            errors = np.abs(palette - colours[index]).max(axis=1)
            if errors.min() > _COLOUR_TOLERANCE:
                palette = np.vstack([palette, colours[index]])
            else:
                colours[index] = palette[errors.argmin()]
        pixels = np.empty_like(self.pixels)
        pixels[..., :3] = colours[where.reshape(self.height, self.width)]
        pixels[..., 3] = np.round(self.pixels[..., 3] / _ALPHA_STEP) * _ALPHA_STEP
        return Sprite(pixels, self.pivot).trimmed()


def flat_sprite(opacity: NDArray[np.floating], grey: int = 255) -> Sprite:
    """A sprite of one grey level, from its opacity (0 to 1) at each pixel."""
    height, width = opacity.shape
    pixels = np.full((height, width, 4), grey, np.uint8)
    pixels[..., 3] = np.round(opacity * 255)
    return Sprite(pixels, (width // 2, height // 2))
