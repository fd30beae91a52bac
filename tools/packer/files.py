"""Writing a file whole, or saying why not."""

import os
from pathlib import Path

from tornos.atomic import write_atomically
from tornos.text import Message, UserError, cause_of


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
