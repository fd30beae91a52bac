"""A pack file's text with other levels, and everything else as its author wrote it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import tomli_w
import tomlkit
from tomlkit.items import Array

from tornos.packs.model import Level
from tornos.packs.textfile import TextFileError, parse_toml, split_at_tables


class Slot(NamedTuple):
    """A level of the new text."""

    level: Level
    origin: int | None
    """Its index in the old text, if it was there."""
    edited: bool = False


def rewrite(text: str, slots: Sequence[Slot]) -> str:
    """Tables move as text: tomlkit would leave a level's comment with the level before it."""
    head, *tables = _pieces(text if text.endswith("\n") else text + "\n")
    old_levels = sum(slot.origin is not None for slot in slots)
    if "levels" in parse_toml(head) or len(tables) != old_levels:
        return _rewrite_as_document(text, slots)
    return head + "".join(_table_text(slot, tables) for slot in slots)


def _table_text(slot: Slot, tables: list[str]) -> str:
    if slot.origin is None:
        return "\n[[levels]]\n" + tomli_w.dumps(_fields(slot.level))
    if not slot.edited:
        return tables[slot.origin]
    document: Any = tomlkit.parse(tables[slot.origin])
    document["levels"][0]["challenge"] = slot.level.text
    return tomlkit.dumps(document)


def _fields(level: Level) -> dict[str, str]:
    return {"tier": str(level.tier), "challenge": level.text}


def _pieces(text: str) -> list[str]:
    """The top of the file, and then each level's table with the comments above it."""
    pieces: list[str] = []
    for piece in split_at_tables(text, "levels"):
        if pieces and _ends_inside_a_string(pieces[-1]):
            pieces[-1] += piece
        elif pieces:
            pieces[-1], lead = _split_off_lead(pieces[-1], is_head=len(pieces) == 1)
            pieces.append(lead + piece)
        else:
            pieces.append(piece)
    return pieces


def _ends_inside_a_string(piece: str) -> bool:
    try:
        if '"""' in piece or "'''" in piece:
            parse_toml(piece)
    except TextFileError:
        return True
    return False


def _split_off_lead(piece: str, *, is_head: bool) -> tuple[str, str]:
    """A piece without the blank lines and comments that belong to the next table, and those."""
    lines = [line + "\n" for line in piece.split("\n")[:-1]]
    end = len(lines)
    while end and lines[end - 1].lstrip()[:1] in ("", "#"):
        end -= 1
    if blanks := [index for index in range(end, len(lines)) if lines[index].isspace()]:
        end = blanks[-1] if is_head else blanks[0]
    return "".join(lines[:end]), "".join(lines[end:])


def _rewrite_as_document(text: str, slots: Sequence[Slot]) -> str:
    """For other spellings of the same TOML, above all `levels = [{ ... }]`."""
    document: Any = tomlkit.parse(text)
    levels = document["levels"]
    old = list(levels)
    kept = [slot for slot in slots if slot.origin is not None]
    for index, (level, origin, edited) in enumerate(kept):
        assert origin is not None
        if edited:
            old[origin]["challenge"] = level.text
        if origin != index:
            levels[index] = old[origin]
    for index, slot in enumerate(slots):
        if slot.origin is None:
            table = tomlkit.inline_table() if isinstance(levels, Array) else tomlkit.table()
            table.update(_fields(slot.level))
            levels.insert(index, table)
    if isinstance(levels, Array) and not old:
        levels.multiline(True)
    return tomlkit.dumps(document)
