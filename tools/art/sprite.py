"""A finished picture, on its way to the atlas."""

from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]  # rows, columns, RGBA with straight alpha

CELL_PIXELS = 384
ICON_PIXELS = 96

_COLOUR_TOLERANCE = 16
_ALPHA_STEP = 51  # divides 255
_HIDDEN_SHARE = 0.25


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
        """The same picture with fewer shades along its edges, to compress better.

        A pixel changes by only a share of the contrast round it, so gradients get no bands.
        """
        exact = self.pixels.astype(int)
        alpha = np.round(exact[..., 3:] / _ALPHA_STEP) * _ALPHA_STEP
        coarse = np.dstack([_in_few_colours(exact[..., :3]), alpha])
        padded = np.pad(exact, ((1, 1), (1, 1), (0, 0)), mode="edge")
        contrast = np.ptp(sliding_window_view(padded, (3, 3), (0, 1)), axis=(3, 4)).max(axis=2)
        is_hidden = np.abs(coarse - exact).max(axis=2) <= contrast * _HIDDEN_SHARE
        return replace(self, pixels=np.where(is_hidden[..., None], coarse, exact).astype(np.uint8))


def _in_few_colours(picture: NDArray[np.int_]) -> NDArray[np.int_]:
    """Each colour gives way to a commoner one that is near enough."""
    colours, where, counts = np.unique(
        picture.reshape(-1, 3), axis=0, return_inverse=True, return_counts=True
    )
    palette = colours[counts.argmax()][None]
    for index in np.argsort(-counts, kind="stable"):
        errors = np.abs(palette - colours[index]).max(axis=1)
        if errors.min() > _COLOUR_TOLERANCE:
            palette = np.vstack([palette, colours[index]])
        else:
            colours[index] = palette[errors.argmin()]
    return np.asarray(colours[where.reshape(picture.shape[:2])])


def flat_sprite(opacity: NDArray[np.floating], grey: int = 255) -> Sprite:
    """A sprite of one grey level, from its opacity (0 to 1) at each pixel."""
    height, width = opacity.shape
    pixels = np.full((height, width, 4), grey, np.uint8)
    pixels[..., 3] = np.round(opacity * 255)
    return Sprite(pixels, (width // 2, height // 2))
