"""Writing an author's files safely, and in the encoding that they had."""

import os
from pathlib import Path

from tornos.atomic import write_atomically
from tornos.packs.textfile import decode
from tornos.text import Message, UserError, cause_of

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252")
_BYTE_ORDER_MARK = "\ufeff"


def write_whole(path: Path, data: bytes) -> None:
    try:
        if path.exists() and not path.is_file():
            raise UserError(Message("{path}: it is not a file", path=path))
        if path.exists() and not os.access(path, os.W_OK):
            raise UserError(Message("{path}: it is read-only", path=path))
        write_atomically(path, data)
    except OSError as error:
        cause = "its folder is a file" if isinstance(error, FileExistsError) else cause_of(error)
        raise UserError(
            Message("{path}: it cannot be written: {cause}", path=path, cause=cause)
        ) from None


def encode_like(original: bytes, text: str) -> bytes | None:
    """`text` with the encoding, mark and line ends of `original`, or None if they are unclear."""
    wanted = decode(original)
    for encoding in _ENCODINGS:
        try:
            raw = original.decode(encoding)
        except UnicodeDecodeError:
            continue
        if raw.lstrip(_BYTE_ORDER_MARK).replace("\r\n", "\n").replace("\r", "\n") != wanted:
            continue
        mark = _BYTE_ORDER_MARK if raw.startswith(_BYTE_ORDER_MARK) else ""
        styled = mark + (text.replace("\n", "\r\n") if "\r\n" in raw else text)
        try:
            return styled.encode(encoding)
        except UnicodeEncodeError:
            return styled.encode()
    return None
