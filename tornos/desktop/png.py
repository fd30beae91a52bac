"""Just enough PNG for our own files. pyglet's fallback decoder would take seconds over the atlas.

`tools/art` writes every image as 8-bit RGBA with unfiltered rows, so zlib alone can read it.
"""

import struct
import zlib
from typing import NamedTuple

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB = 2


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes
    """The rows from the top."""


def read_png(data: bytes) -> Pixels:
    width, height = struct.unpack_from(">II", data, len(_SIGNATURE) + 8)
    parts, at = [], len(_SIGNATURE)
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IDAT":
            parts.append(data[at + 8 : at + 8 + length])
        at += length + 12
    stride = 4 * width + 1
    rows = memoryview(zlib.decompress(b"".join(parts), bufsize=stride * height))
    rgba = b"".join(rows[at + 1 : at + stride] for at in range(0, len(rows), stride))
    return Pixels(width, height, rgba)


def write_png(width: int, rows: list[bytes]) -> bytes:
    """A file of RGB rows, given from the top."""
    header = struct.pack(">IIBBBBB", width, len(rows), 8, _RGB, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    chunks = (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
