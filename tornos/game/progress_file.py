"""The format of `progress.toml`: a head, then one `[[records]]` table for each solution."""

from dataclasses import dataclass, field
from datetime import date
from typing import Final, NamedTuple

import tomli_w

from ..packs.textfile import split_at_tables
from .saved import FORMAT, Table, parsed, read_document, surviving_lines

PROGRESS_FILE: Final = "progress.toml"


class Record(NamedTuple):
    """A solution as it is stored, not yet replayed."""

    challenge: str
    """The written form, without a length and with the greys in reading order."""
    helped: bool
    source: str
    day: date | None
    minimum: int | None
    moves: str
    """Last in the file, so that a record that was cut off never looks whole."""

    @classmethod
    def of(cls, table: object) -> "Record | None":
        if not isinstance(table, dict):
            return None
        challenge, helped, source, day, minimum, moves = map(table.get, cls._fields)
        if not (isinstance(challenge, str) and isinstance(helped, bool) and isinstance(moves, str)):
            return None
        return cls(
            challenge,
            helped,
            source if isinstance(source, str) else "",
            day if type(day) is date else None,
            minimum if type(minimum) is int else None,
            moves,
        )

    def table(self) -> Table:
        return {key: value for key, value in self._asdict().items() if value is not None}


@dataclass
class Contents:
    head: Table = field(default_factory=lambda: {"format": FORMAT})
    tables: list[Table] = field(default_factory=list)
    """The whole records, unknown keys included."""
    damaged: bool = False
    appendable: bool = False
    """Whether more `[[records]]` tables in UTF-8 can follow what is there."""

    @property
    def records(self) -> list[Record]:
        return [record for table in self.tables if (record := Record.of(table))]


def read_progress(data: bytes) -> Contents:
    """All that can be had from a file's bytes. Raises only `NewerFormatError`."""
    text, document = read_document(PROGRESS_FILE, data)
    head_text, *record_texts = split_at_tables(text, "records")
    if document is None or not isinstance(tables := document.pop("records", []), list):
        return _recover(head_text, record_texts)
    whole = [table for table in tables if Record.of(table)]
    inline = "records" in (parsed(head_text) or {})
    in_utf8 = data.replace(b"\r\n", b"\n").endswith(text.encode())
    return Contents(document, whole, len(whole) < len(tables), in_utf8 and not inline)


def read_appended(data: bytes) -> list[Table] | None:
    """The records that another window added, or None if the bytes are anything else."""
    document = parsed(data.decode(errors="replace")) if data.startswith(b"\n[[records]]") else None
    if document is None or len(document) > 1:
        return None
    tables: list[Table] = document["records"]
    return tables if all(map(Record.of, tables)) else None


def write_progress(head: Table, tables: list[Table]) -> bytes:
    return tomli_w.dumps(head).encode() + write_records(tables)


def write_records(tables: list[Table]) -> bytes:
    # tomli-w would put short records inline, and nothing can be appended to an inline list.
    texts = (tomli_w.dumps({"records": table}).removeprefix("[records]") for table in tables)
    return "".join(f"\n[[records]]{text}" for text in texts).encode()


def _recover(head_text: str, record_texts: list[str]) -> Contents:
    head = parsed(head_text) or {}
    inline = head.pop("records", None)
    tables = inline if isinstance(inline, list) else []
    if "challenge" in head or not head:  # the first record has lost its heading
        head = {}
        record_texts.insert(0, head_text)
    for text in record_texts:
        document = parsed(text) or {}
        found = document.pop("records", None)
        if isinstance(found, list):
            tables += found
            head |= document
        else:
            tables += _recover_by_lines(text)
    whole = [table for table in tables if Record.of(table)]
    return Contents({"format": FORMAT} | head | {"format": FORMAT}, whole, damaged=True)


def _recover_by_lines(text: str) -> list[Table]:
    tables: list[Table] = [{}]
    for line in surviving_lines(text):
        if "challenge" in line or line.keys() & tables[-1].keys():
            tables.append({})
        tables[-1] |= line
    return tables
