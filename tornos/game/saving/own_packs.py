"""The data folder's packs, and the one among them that the editor adds to."""

from functools import partial
from typing import Final

import tomli_w

from ...engine import Position, write
from ...engine.tiers import Tier
from ...packs.model import FORMAT, PackError, insertion_index
from ...packs.reader import read_pack
from ...packs.shelf import Shelf
from ...packs.sources import Source
from ...packs.textfile import decode, split_at_tables
from ...text import Message, UserError, cause_of
from ..base.attempt import key_of
from ..base.host import Storage
from .place import holds

PACKS_FOLDER: Final = "packs"
OWN_PACK_FILE: Final = f"{PACKS_FOLDER}/my-pack.toml"

_NEW_PACK = f"""\
format = {FORMAT}
id = "my-pack"
name = {{ en = "My pack", es = "Mi paquete" }}
version = "1.0"
"""


def folder_sources(storage: Storage) -> list[Source]:
    """The `*.toml` files of the data folder's `packs/`."""
    try:
        names = storage.names(PACKS_FOLDER)
    except OSError:
        return []
    toml_files = (name for name in names if name.lower().endswith(".toml"))
    return [Source(storage.place(name), partial(_read, storage, name)) for name in toml_files]


def _read(storage: Storage, name: str) -> bytes:
    try:
        return storage.read(name) or b""
    except OSError as error:
        raise PackError(Message("it cannot be read: {cause}", cause=cause_of(error))) from None


def export_packs(storage: Storage) -> list[tuple[str, str]]:
    """The name and the text of each pack file in the data folder."""
    names = (name for name in storage.names(PACKS_FOLDER) if name.lower().endswith(".toml"))
    return [(name.rpartition("/")[2], decode(_read(storage, name))) for name in names]


def import_pack(storage: Storage, name: str, text: str) -> bool:
    """Keep a pack from an export, and say whether it added anything. Raises a `UserError`."""
    file = f"{PACKS_FOLDER}/{read_pack(text.encode()).id}.toml"
    try:
        with storage.locked():
            here = storage.read(file)
            if here is None:
                storage.replace(file, text.encode())
            elif decode(here) != text:
                raise UserError(Message("it is in the pack already"))
    except OSError as error:
        raise UserError(cause_of(error)) from None
    return here is None


def add_to_own_pack(storage: Storage, shelf: Shelf, start: Position, length: int) -> Message:
    """Add a challenge at the end of its tier and say where it went, or raise a `UserError`."""
    tier = Tier.of_length(length)
    table = tomli_w.dumps({"tier": tier.value, "challenge": write(start, length)})
    try:
        with storage.locked():
            data = storage.read(OWN_PACK_FILE) or _NEW_PACK.encode()
            levels = read_pack(data, allow_empty=True).levels
            if any(holds(level, key_of(start)) for level in levels):
                raise UserError(Message("it is in the pack already"))
            index = insertion_index(levels, tier)
            parts = split_at_tables(decode(data), "levels")
            before, after = "".join(parts[: index + 1]).rstrip(), "".join(parts[index + 1 :])
            new = f"{before}\n\n[[levels]]\n{table}\n{after}".rstrip().encode() + b"\n"
            if len(read_pack(new).levels) != len(levels) + 1:
                raise PackError(Message("each level must be a [[levels]] table"))
            storage.replace(OWN_PACK_FILE, new)
    except OSError as error:
        raise UserError(cause_of(error)) from None
    except PackError as error:
        place = storage.place(OWN_PACK_FILE)
        raise UserError(Message("{place}: {cause}", place=place, cause=error.message)) from None
    shelf.forget_folder()
    return Message(
        "Added to your pack as challenge {number}, in {place}",
        number=index + 1,
        place=storage.place(OWN_PACK_FILE),
    )
