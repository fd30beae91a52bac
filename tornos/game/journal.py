"""Keeping `progress.toml` in step with this window, without ever losing a record."""

from collections.abc import Callable

from ..text import Counted, Message
from .host import Storage
from .progress_file import (
    PROGRESS_FILE,
    Contents,
    Record,
    read_appended,
    read_progress,
    write_progress,
    write_records,
)
from .saved import NewerFormatError, cannot_save, set_aside


class Journal:
    """Records are only ever appended, so two windows merge by writing to the same file."""

    def __init__(self, storage: Storage, tell: Callable[[Message], None]) -> None:
        self.by_challenge: dict[str, list[Record]] = {}
        self.problem: Message | None = None
        self._storage = storage
        self._tell = tell
        self._unsaved: list[Record] = []
        self._bytes: bytes | None = None
        self._contents = Contents()
        self.sync()

    def add(self, record: Record) -> None:
        """Take a record, for the next `sync` to write."""
        self._remember([record])
        self._unsaved.append(record)

    def sync(self) -> None:
        """Read what others have written, and write what we have not. Failure sets `problem`."""
        try:
            self._read()  # without the lock, which a read-only folder cannot give
            if self._unsaved or self._contents.damaged:
                with self._storage.locked():
                    self._read()
                    self._write()
            self.problem = None
        except (OSError, NewerFormatError) as error:
            self.problem = cannot_save(self._storage, error)

    def export(self) -> bytes:
        tables = self._contents.tables + [record.table() for record in self._unsaved]
        return write_progress(self._contents.head, tables)

    def _read(self) -> None:
        data = self._storage.read(PROGRESS_FILE)
        if data == self._bytes:
            return
        grew = self._bytes and data and self._contents.appendable and data.startswith(self._bytes)
        added = read_appended(data[len(self._bytes) :]) if grew and data and self._bytes else None
        if added is not None:
            self._contents.tables += added
            self._remember(Contents(tables=added).records)
        else:
            self._contents = Contents() if data is None else read_progress(data)
            stored = dict.fromkeys(self._contents.records)
            # What we knew and the file has lost is written again.
            known = (record for records in self.by_challenge.values() for record in records)
            self._unsaved = [record for record in known if record not in stored]
            self._remember(list(stored))
        self._bytes = data

    def _write(self) -> None:
        contents, tables = self._contents, [record.table() for record in self._unsaved]
        if contents.appendable and not contents.damaged and self._bytes:
            data = write_records(tables)
            self._storage.append(PROGRESS_FILE, data)
            self._bytes += data
        else:
            aside = contents.damaged and set_aside(self._storage, PROGRESS_FILE, self._bytes or b"")
            data = self.export()
            self._storage.replace(PROGRESS_FILE, data)
            self._bytes = data
            if aside:
                self._tell(
                    Counted(
                        "Your progress file was damaged. {count} record was recovered, "
                        "and the file is kept as {place}",
                        "Your progress file was damaged. {count} records were recovered, "
                        "and the file is kept as {place}",
                        len(contents.tables),
                        place=aside,
                    )
                )
        contents.tables += tables
        contents.damaged, contents.appendable = False, True
        self._unsaved = []

    def _remember(self, records: list[Record]) -> None:
        for record in records:
            same_challenge = self.by_challenge.setdefault(record.challenge, [])
            if record not in same_challenge:
                same_challenge.append(record)
