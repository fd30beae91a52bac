"""Reading the pack in a wheel. Nothing in the wheel runs, and nothing is unpacked to disk."""

from io import BytesIO

from ..text import Message
from .model import PACK_FILE, PackError


def is_wheel(data: bytes) -> bool:
    """Whether a file starts as a zip archive does."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_archive(data: bytes) -> bool:
    """A wheel, or the gzipped source archive that is built beside it."""
    return is_wheel(data) or data.startswith(b"\x1f\x8b")


def pack_in_wheel(data: bytes, limit: int) -> bytes | None:
    """The wheel's `pack.toml`, or None if it is larger than `limit`. Raises a `PackError`."""
    import zipfile  # which most starts do not need
    import zlib

    try:
        with zipfile.ZipFile(BytesIO(data)) as wheel:
            members = [m for m in wheel.infolist() if m.filename.rpartition("/")[2] == PACK_FILE]
            if not members:
                raise PackError(Message("it has no pack.toml inside"))
            if len(members) > 1:
                raise PackError(Message("it has more than one pack.toml inside"))
            [member] = members
            if member.file_size > limit:
                return None
            # zipfile cannot stop the other methods at the size that the member declares.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise PackError(Message("it is not compressed as a wheel is"))
            with wheel.open(member) as file:
                return file.read(member.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError):
        raise PackError(Message("the archive is damaged, cut short or locked")) from None
