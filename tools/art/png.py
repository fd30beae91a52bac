"""Writes PNG files."""

import struct
import zlib

import numpy as np
from numpy.typing import NDArray

from .sprite import Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_INDEXED, _RGBA = 3, 6


def encode(pixels: Pixels) -> bytes:
    """RGBA with unfiltered rows, so that zlib alone can read it back."""
    return _file(pixels, _RGBA, {})


def encode_indexed(pixels: Pixels) -> bytes:
    """In 256 colours, at a third of the size. The game itself cannot read these."""
    palette, indices = _quantised(pixels)
    tables = {b"PLTE": palette[:, :3].tobytes()}
    if palette[:, 3].min() < 255:
        tables[b"tRNS"] = palette[:, 3].tobytes()
    return _file(indices, _INDEXED, tables)


def _quantised(pixels: Pixels) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Keep adding the worst-served colour. Pillow's methods leave bands in the gradients."""
    colours, where, counts = np.unique(
        pixels.reshape(-1, 4), axis=0, return_inverse=True, return_counts=True
    )
    errors, nearest = np.full(len(colours), 1e9), np.zeros(len(colours), np.uint8)
    palette = np.zeros((256, 4), np.uint8)
    for index in range(len(palette)):
        palette[index] = colours[(errors * counts).argmax()]
        distances = np.square(colours - palette[index].astype(float)).sum(axis=1)
        nearest[distances < errors] = index
        errors = np.minimum(errors, distances)
    return palette, nearest[where.reshape(pixels.shape[:2])]


def _file(samples: NDArray[np.uint8], colour_type: int, tables: dict[bytes, bytes]) -> bytes:
    height, width = samples.shape[:2]
    header = struct.pack(">IIBBBBB", width, height, 8, colour_type, 0, 0, 0)
    rows = np.pad(samples.reshape(height, -1), ((0, 0), (1, 0)))  # the leading 0 is the filter
    chunks = {b"IHDR": header, **tables, b"IDAT": zlib.compress(rows.tobytes(), 9), b"IEND": b""}
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
