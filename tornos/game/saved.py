"""What `progress.toml` and `settings.toml` share: the format number, and surviving damage."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any, Final, TypeAlias

from ..packs.textfile import TextFileError, decode, parse_toml
from ..text import Message, UserError, cause_of
from .host import Storage

FORMAT: Final = 1

Table: TypeAlias = dict[str, Any]

_FORMAT_LINE = re.compile(r"(?m)^[ \t]*+format[ \t]*+=[ \t]*+([0-9]{1,9})[ \t]*+(?:#.*)?$")


class NewerFormatError(UserError):
    """A file that a later version wrote, which this one must leave alone."""

    def __init__(self, name: str) -> None:
        super().__init__(Message("{file} comes from a newer Tornos", file=name))


def read_document(name: str, data: bytes) -> tuple[str, Table | None]:
    """A saved file's text, and its contents unless it is damaged."""
    document = None
    try:
        text = decode(data)
    except TextFileError:
        text = data.decode(errors="replace").replace("\r", "")
    else:
        document = parsed(text)
    # A newer file may be in a syntax that we cannot parse.
    line = _FORMAT_LINE.search(text)
    version = document.get("format") if document is not None else line and int(line[1])
    if type(version) is int and version > FORMAT:
        raise NewerFormatError(name)
    return text, document if type(version) is int and version == FORMAT else None


def parsed(text: str) -> Table | None:
    """TOML that can be written again, or None."""
    try:
        table = parse_toml(text)
    except TextFileError:
        return None
    return table if _is_modest(table, depth=0) else None


def _is_modest(value: object, depth: int) -> bool:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth < 32 and all(type(v) is str or _is_modest(v, depth + 1) for v in items)
    return not isinstance(value, int) or value.bit_length() <= 64


def surviving_lines(text: str) -> Iterator[Table]:
    """Each `key = value` line of a damaged text that still reads."""
    for line in re.split("[\n\0]", text):
        if "=" in line and (table := parsed(line)):
            yield table


def set_aside(storage: Storage, name: str, data: bytes) -> str:
    """Keep a damaged file's bytes under a free name, and say where."""
    names = (name.replace(".toml", f".damaged-{number}.toml") for number in count(1))
    free = next(name for name in names if storage.read(name) in (None, data))
    storage.replace(free, data)
    return storage.place(free)


def cannot_save(storage: Storage, error: OSError | NewerFormatError) -> Message:
    """The standing notice for a failure to save."""
    if isinstance(error, NewerFormatError):
        return Message("Can't save: {cause}", cause=error.message)
    return Message(
        "Can't save in {folder}: {cause}", folder=storage.place(""), cause=cause_of(error)
    )
