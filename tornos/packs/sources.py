"""Where packs come from: entry points, and files."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import distribution, entry_points
from pathlib import Path
from typing import Final

from ..resources import package_folder
from ..text import Message
from .model import PACK_FILE, PackError
from .reader import read_file

ENTRY_POINT_GROUP: Final = "tornos.levelpacks"
OUR_DISTRIBUTION: Final = "tornos"


@dataclass(frozen=True)
class Source:
    """A pack that has not been read yet."""

    place: str
    """Where it is, in a form that a person can follow."""
    read: Callable[[], bytes]
    """Returns the file's bytes, or raises a `PackError`."""
    id: str | None = None
    """Known beforehand only for an installed pack."""
    ours: bool = False
    stamp: Callable[[], object] = tuple
    """Returns a value that changes when the file does."""


def file_source(path: Path) -> Source:
    """A pack file that the user named."""
    return Source(str(path), partial(read_file, path), stamp=partial(_stamp, path))


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def installed_sources() -> list[Source]:
    """The installed packs, those that come with the game first. No pack's file is touched."""
    our_points = distribution(OUR_DISTRIBUTION).entry_points
    sources = []
    for point in entry_points(group=ENTRY_POINT_GROUP):
        package = point.value.partition(":")[0].strip()
        ours = point in our_points
        place = f"{package}/{PACK_FILE}"
        sources.append(Source(place, partial(_read_installed, package), point.name, ours))
    return sorted(sources, key=lambda source: (not source.ours, source.id, source.place))


def _read_installed(package: str) -> bytes:
    folder = package_folder(package)
    if folder is None:
        raise PackError(Message("its package “{package}” is not installed", package=package))
    return read_file(folder / PACK_FILE)


def install_command(pack: str = "PACK") -> str:
    """The command that installs a pack into this game's own environment."""
    prefix = Path(sys.prefix)
    if (prefix / "pipx_metadata.json").exists():
        words = ["pipx", "inject", prefix.name, pack]
    else:
        words = [sys.executable, "-m", "pip", "install", pack]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
