"""Just enough PNG for our own files. pyglet's fallback decoder would take seconds over the atlas.

`tools/art` writes every image as 8-bit RGBA with unfiltered rows, so zlib alone can read it.
"""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB = 2


class Png(NamedTuple):
    width: int
    height: int
    compressed: bytes

    def bands(self, rows: int) -> Iterator[bytes]:
        """The pixels from the top, so many rows at a time, to keep little of them in memory."""
        inflater, data, stride = zlib.decompressobj(), self.compressed, 4 * self.width + 1
        while band := memoryview(inflater.decompress(data, rows * stride)):
            data = inflater.unconsumed_tail
            yield b"".join(band[row + 1 : row + stride] for row in range(0, len(band), stride))


def read_png(data: bytes) -> Png:
    width, height = struct.unpack_from(">II", data, len(_SIGNATURE) + 8)
    parts, at = [], len(_SIGNATURE)
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IDAT":
            parts.append(data[at + 8 : at + 8 + length])
        at += length + 12
    return Png(width, height, b"".join(parts))


def write_png(width: int, rows: list[bytes]) -> bytes:
    """A file of RGB rows, given from the top."""
    header = struct.pack(">IIBBBBB", width, len(rows), 8, _RGB, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    chunks = (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
