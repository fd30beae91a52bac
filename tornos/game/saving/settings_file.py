"""The settings and the player's place, in `settings.toml`."""

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Final

import tomli_w

from ...text import Message
from ..base.host import Storage
from .damage import (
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
EARLIER_ATTEMPTS: Final = 5

_BREAK_IN_LIST = re.compile(r"(?<=[\[,])\n")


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
    draft: str = ""
    """The editor's last board, until it is added to the player's pack."""
    pack: str = "basic"
    """The open pack, or the one that P and N return to."""
    places: Table = field(default_factory=dict)
    """For each pack, the level where it was left."""
    attempt: Table = field(default_factory=dict)
    earlier: list[Table] = field(default_factory=list)
    """The last attempts that were left unfinished, the latest last. Ctrl+Z goes back to them."""


def read_settings(data: bytes) -> tuple[Table, bool]:
    """A file's contents, and whether it is damaged. Raises only `NewerFormatError`."""
    text, document = read_document(SETTINGS_FILE, data)
    if document is not None:
        return document, False
    head, *sections = text.split("\n[")
    recovered: Table = {}
    for line in surviving_lines(_BREAK_IN_LIST.sub("", head)):
        recovered |= line
    for section in sections:
        for key, value in (parsed(f"[{section}") or {}).items():
            old = recovered.get(key)
            is_more = isinstance(old, list) and isinstance(value, list)
            recovered[key] = old + value if is_more else _laid_over(old, value)
    return recovered, True


def _typed(document: Table) -> Settings:
    """The settings in a document, with the default for any that is missing or of another type."""
    values = Settings()
    for name, default in vars(Settings()).items():
        if type(document.get(name)) is type(default):
            setattr(values, name, document[name])
    values.earlier = [table for table in values.earlier if isinstance(table, dict)][
        -EARLIER_ATTEMPTS:
    ]
    return values


def _laid_over(old: Any, new: Any) -> Any:
    """The new value. A table keeps the keys that only the old one has, which we may not know."""
    return old | new if isinstance(old, dict) and isinstance(new, dict) else new


def _work_in(attempt: Table) -> tuple[object, object]:
    return attempt.get("challenge"), attempt.get("moves")


def _merged(document: Table, base: Settings, ours: Settings, *, leading: bool) -> Table:
    """The file's document with what we have changed since `base`, and our place if we lead."""
    theirs = _typed(document)
    changes = {name: value for name, value in vars(ours).items() if value != getattr(base, name)}
    places = ours.places | theirs.places
    for pack, place in ours.places.items():
        if place != base.places.get(pack) or (leading and pack == ours.pack):
            places[pack] = _laid_over(places[pack], place)
    changes["places"] = places
    if leading:
        # These make sense only together. The attempt that ours displaces is kept.
        known = [
            _work_in(old) for old in (*base.earlier, base.attempt, *ours.earlier, ours.attempt)
        ]
        others = (old for old in (*theirs.earlier, theirs.attempt) if _work_in(old) not in known)
        earlier = ours.earlier + [old for old in others if old.get("moves")]
        changes |= {
            "pack": ours.pack,
            "attempt": theirs.attempt | ours.attempt,
            "earlier": earlier[-EARLIER_ATTEMPTS:],
        }
    return {"format": FORMAT} | vars(ours) | document | changes | {"format": FORMAT}


class SettingsFile:
    """Writes only what this window changed, so that a second window's choices survive."""

    def __init__(self, storage: Storage, tell: Callable[[Message], None]) -> None:
        self.problem: Message | None = None
        self._storage = storage
        self._tell = tell
        self._played = False
        """The next start resumes the last window that was played in, never an idle one."""
        document: Table = {}
        damaged = False
        try:
            if (data := storage.read(SETTINGS_FILE)) is not None:
                document, damaged = read_settings(data)
        except (OSError, NewerFormatError) as error:
            self.problem = cannot_save(self._storage, error)
        self.values = _typed(document)
        self._saved = deepcopy(self.values)
        if damaged:
            self._write()

    def save(self) -> None:
        """Write any change. Failure sets `problem`."""
        ours, saved = self.values, self._saved
        self._played |= ours.pack != saved.pack or saved.attempt | ours.attempt != saved.attempt
        if self.problem or self._played or ours != saved:
            self._write()

    def _write(self) -> None:
        ours = deepcopy(self.values)
        try:
            with self._storage.locked():
                data = self._storage.read(SETTINGS_FILE)
                document, damaged = ({}, False) if data is None else read_settings(data)
                aside = damaged and set_aside(self._storage, SETTINGS_FILE, data or b"")
                merged = _merged(document, self._saved, ours, leading=self._played)
                if damaged or merged != document:
                    self._storage.replace(SETTINGS_FILE, tomli_w.dumps(merged).encode())
        except (OSError, NewerFormatError) as error:
            self.problem = cannot_save(self._storage, error)
            return
        self._saved, self.problem = ours, None
        if aside:
            self._tell(
                Message("Your settings file was damaged. It is kept as {place}", place=aside)
            )
