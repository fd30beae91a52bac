"""Writing a file so that it is whole, old or new, whatever happens on the way."""

import errno
import os
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

_WINDOWS = sys.platform == "win32"


def write_atomically(path: Path, data: bytes, *, alone: bool = False, patience: float = 2) -> None:
    """Write beside the file and then replace it, keeping its permissions and any link to it.

    A caller that is `alone`, by holding a lock, always uses the same name for the new file, so
    that kills leave no pile of them. On Windows, a file that another program has open is waited
    for, for `patience` seconds. A failure is an `OSError`, and changes nothing.
    """
    target = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    target.parent.mkdir(parents=True, exist_ok=True)
    new = target.with_name(f".{target.name}.new" if alone else f".tornos-{os.getpid()}.tmp")
    _remove(new)
    try:
        with new.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            new.chmod(stat.S_IMODE(target.stat().st_mode))
        _replace(new, target, patience)
    except BaseException:
        _remove(new)
        raise
    _sync_folder(target.parent)


def _remove(path: Path) -> None:
    with suppress(OSError):
        if _WINDOWS:
            path.chmod(stat.S_IWRITE)  # It will not delete a read-only file.
        path.unlink()


def _replace(new: Path, target: Path, patience: float) -> None:
    give_up = time.monotonic() + patience
    while True:
        try:
            new.replace(target)
            return
        except PermissionError:
            read_only = target.exists() and not os.access(target, os.W_OK)
            if not _WINDOWS or read_only or time.monotonic() >= give_up:
                raise
            time.sleep(0.01)


def _sync_folder(folder: Path) -> None:
    """Make a rename durable, on the file systems that can. Windows cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
