"""Writes PNG files whose rows are all unfiltered, so that zlib alone can read them back."""

import struct
import zlib

import numpy as np

from .sprite import Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGBA = 6


def encode(pixels: Pixels) -> bytes:
    height, width, _ = pixels.shape
    header = struct.pack(">IIBBBBB", width, height, 8, _RGBA, 0, 0, 0)
    rows = np.pad(pixels.reshape(height, -1), ((0, 0), (1, 0)))  # the leading 0 is the filter
    chunks = ((b"IHDR", header), (b"IDAT", zlib.compress(rows.tobytes(), 9)), (b"IEND", b""))
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
