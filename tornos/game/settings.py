"""The settings and the player's place, in `settings.toml`."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, fields
from typing import Final

import tomli_w

from ..text import Message
from .host import Storage
from .saved import (
    FORMAT,
    NewerFormatError,
    Table,
    cannot_save,
    parsed,
    read_document,
    set_aside,
    surviving_lines,
)

SETTINGS_FILE: Final = "settings.toml"


@dataclass
class Settings:
    sound: bool = True
    characters: bool = True
    labels: bool = False
    reduce_motion: bool = False
    dead_end_notice: bool = True
    language: str = ""
    """Empty until the player chooses, so that it follows the system."""
    window: list[int] = field(default_factory=list)
    has_moved: bool = False
    has_been_blocked: bool = False
    pack: str = "basic"
    """The open pack, or the one that P and N return to."""
    places: Table = field(default_factory=dict)
    """For each pack, the level where it was left."""
    attempt: Table = field(default_factory=dict)


def read_settings(data: bytes) -> tuple[Table, bool]:
    """A file's contents, and whether it is damaged. Raises only `NewerFormatError`."""
    text, document = read_document(SETTINGS_FILE, data)
    if document is not None:
        return document, False
    head, *sections = text.split("\n[")
    recovered: Table = {}
    for line in surviving_lines(head):
        recovered |= line
    for section in sections:
        recovered = _merged(recovered, {}, parsed(f"[{section}") or {})
    return recovered, True


def _merged(theirs: Table, base: Table, ours: Table) -> Table:
    """`theirs`, with only what we have changed since `base`."""
    merged = dict(theirs)
    for key, value in ours.items():
        if value == base.get(key):
            merged.setdefault(key, value)
        elif isinstance(value, dict) and isinstance(theirs.get(key), dict):
            # Places are independent of each other. Any other table changes as one.
            merged[key] = _merged(theirs[key], base.get(key, {}) if key == "places" else {}, value)
        else:
            merged[key] = value
    return merged


class SettingsFile:
    """Writes only what this window changed, so that a second window's choices survive."""

    def __init__(self, storage: Storage, tell: Callable[[Message], None]) -> None:
        self.values = Settings()
        self.problem: Message | None = None
        self._storage = storage
        self._tell = tell
        damaged = False
        try:
            if (data := storage.read(SETTINGS_FILE)) is not None:
                document, damaged = read_settings(data)
                for name in (each.name for each in fields(Settings)):
                    if type(document.get(name)) is type(getattr(self.values, name)):
                        setattr(self.values, name, document[name])
        except (OSError, NewerFormatError) as error:
            self.problem = cannot_save(self._storage, error)
        self._saved = deepcopy(vars(self.values))
        if damaged:
            self._write()

    def save(self) -> None:
        """Write any change. Failure sets `problem`."""
        if self.problem or vars(self.values) != self._saved:
            self._write()

    def _write(self) -> None:
        ours = deepcopy(vars(self.values))
        try:
            with self._storage.locked():
                data = self._storage.read(SETTINGS_FILE)
                theirs, damaged = ({}, False) if data is None else read_settings(data)
                aside = damaged and set_aside(self._storage, SETTINGS_FILE, data or b"")
                merged = {"format": FORMAT} | _merged(
                    theirs, self._saved, ours | {"format": FORMAT}
                )
                self._storage.replace(SETTINGS_FILE, tomli_w.dumps(merged).encode())
        except (OSError, NewerFormatError) as error:
            self.problem = cannot_save(self._storage, error)
            return
        self._saved, self.problem = ours, None
        if aside:
            self._tell(
                Message("Your settings file was damaged. It is kept as {place}", place=aside)
            )
