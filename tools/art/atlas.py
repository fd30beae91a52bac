"""Packs sprites into one texture that is safe to mipmap."""

import numpy as np
from numpy.typing import NDArray

from .sprite import Pixels, Sprite

WIDTH = 2048
MAX_HEIGHT = 2304
BORDER = 4  # round each sprite, so twice this between two
MIPMAPS = 4

# Sprites start on multiples of this, so that the first two mipmaps never mix neighbours.
_GRID = 4
# Fainter pixels than this take their colour from the edge as well.
_TRUSTED_ALPHA = 24
_BLEED_STEPS = 4


def pack(sprites: dict[str, Sprite]) -> tuple[Pixels, dict[str, list[int]]]:
    """Return the texture, and each sprite's x, y, width, height and pivot."""
    texture = np.zeros((MAX_HEIGHT, WIDTH, 4), np.uint8)
    taken = np.zeros((MAX_HEIGHT // _GRID, WIDTH // _GRID), np.bool_)
    corners: dict[tuple[int, bytes], tuple[int, int]] = {}
    regions = {}
    for name, sprite in sorted(sprites.items(), key=lambda item: (-item[1].height, item[0])):
        picture = sprite.width, sprite.pixels.tobytes()
        if picture not in corners:  # two names may share one
            block = _with_border(sprite)
            height, width, _ = block.shape
            x, y = _claim(taken, -(-width // _GRID), -(-height // _GRID))
            texture[y : y + height, x : x + width] = block
            corners[picture] = x + BORDER, y + BORDER
        regions[name] = [*corners[picture], sprite.width, sprite.height, *sprite.pivot]
    height = -(-taken.any(axis=1).sum() * _GRID // 2**MIPMAPS) * 2**MIPMAPS
    return texture[:height], dict(sorted(regions.items()))


def _claim(taken: NDArray[np.bool_], columns: int, rows: int) -> tuple[int, int]:
    """Take the highest free place of this size in the grid, and return its corner in pixels."""
    sums = np.pad(taken, ((1, 0), (1, 0))).cumsum(axis=0).cumsum(axis=1)
    strips = sums[rows:] - sums[:-rows]
    free = strips[:, columns:] == strips[:, :-columns]
    if not free.any():
        raise ValueError("the atlas is full")
    row, column = divmod(int(free.argmax()), free.shape[1])
    taken[row : row + rows, column : column + columns] = True
    return column * _GRID, row * _GRID


def mipmap(texture: Pixels, level: int) -> Pixels:
    """The texture halved so many times."""
    side = 2**level
    blocks = texture.reshape(-1, side, WIDTH // side, side, 4)
    return np.asarray(blocks.mean(axis=(1, 3)).round(), np.uint8)


def _with_border(sprite: Sprite) -> Pixels:
    border = ((BORDER, BORDER), (BORDER, BORDER), (0, 0))
    if sprite.overflows:
        return np.pad(sprite.pixels, border, mode="edge")
    return _bled(np.pad(sprite.pixels, border))


def _bled(block: Pixels) -> Pixels:
    """Give transparent pixels the colour of the edge nearby, or filtering would add a fringe."""
    block = block.copy()
    colours = block[..., :3]
    known = block[..., 3] >= _TRUSTED_ALPHA
    for _ in range(_BLEED_STEPS):
        latest = ~known
        for shift, axis in ((1, 1), (-1, 1), (1, 0), (-1, 0)):
            reached = np.roll(known, shift, axis) & ~known
            colours[reached] = np.roll(colours, shift, axis)[reached]
            known |= reached
        latest &= known
    # Only the smallest mipmaps see any farther, and one flat colour compresses best.
    colours[~known] = np.median(colours[latest], axis=0)
    return block
