"""What is fuzzed. Each target takes any bytes, and raises only if a reader breaks its promise."""

import json
import tomllib
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.harness.windowless import press, start
from tornos.engine import Challenge, NotationError, read, write
from tornos.engine.post import read_post
from tornos.game.saving.damage import NewerFormatError
from tornos.game.saving.progress_file import PROGRESS_FILE, read_any_progress, read_progress
from tornos.game.saving.settings_file import SETTINGS_FILE
from tornos.packs.model import PackError
from tornos.packs.reader import read_id, read_pack
from tornos.packs.sources import Source
from tornos.packs.textfile import decode
from tornos.text import Message

TESTS = Path(__file__).resolve().parents[2] / "tests"
BETWEEN_FILES = b"\n%%\n"


def notation(data: bytes) -> None:
    """A text gives challenges that can be written and read again, or one-line refusals."""
    try:
        found = read_post(data.decode(errors="surrogateescape"))
    except NotationError as error:
        found = [error]
    for item in found:
        if isinstance(item, Challenge):
            again = read(write(item.start, item.length, item.moves))
            assert again == Challenge(item.start, item.length, item.moves)
        else:
            assert _is_harmless(item.message)


def pack(data: bytes) -> None:
    """A file is refused, or gives the levels that tomllib finds, each a challenge or a cause."""
    try:
        found = read_pack(data)
    except PackError as error:
        assert _is_harmless(error.message)
        with suppress(PackError):
            read_id(data)
        return
    assert read_id(data) == found.id
    tables = tomllib.loads(decode(data))["levels"]
    texts = (table.get("challenge") if isinstance(table, dict) else None for table in tables)
    assert [level.text for level in found.levels] == [t if type(t) is str else "" for t in texts]
    for level in found.levels:
        assert isinstance(level.challenge, Challenge) or _is_harmless(level.challenge)


def progress(data: bytes) -> None:
    """The fast reader agrees with the TOML parser, and what is recovered is intact."""
    with suppress(NewerFormatError):
        contents = read_progress(data)
        assert contents == read_any_progress(data)
        assert read_progress(contents.intact) == (contents.records, contents.intact, False)


def game(data: bytes) -> None:
    """The game opens on any two saved files, is played, and then finds nothing damaged."""
    settings, _, records = data.partition(BETWEEN_FILES)
    packs = [Source("basic", _small_basic, "basic", ours=True)]
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / SETTINGS_FILE).write_bytes(settings)
        (folder / PROGRESS_FILE).write_bytes(records)
        app = start(folder, packs)
        press(app, "enter shift+tab ctrl+z s tab l t p")
        app.save()
        damaged = set(folder.glob("*.damaged-*"))
        start(folder, packs)
        assert set(folder.glob("*.damaged-*")) == damaged


def _is_harmless(message: Message) -> bool:
    """One line, with nothing in it that steers a terminal."""
    return not any(unicodedata.category(each) in {"Cc", "Cs", "Zl", "Zp"} for each in str(message))


@cache
def _small_basic() -> bytes:
    return _sample("pack.toml").replace(b'"sample"', b'"basic"')


def _sample(name: str) -> bytes:
    return (TESTS / "samples" / "format-1" / name).read_bytes()


def _texts() -> list[bytes]:
    lines = (TESTS / "cases" / "notation.jsonl").read_text(encoding="utf-8").splitlines()
    texts = [json.loads(line)["text"].encode() for line in lines]
    return [*texts, b"> Reto 1: [code]%s[/code] (9)\n- %s da igual\n" % (texts[0], texts[1])]


def _encodings_of(name: str) -> Callable[[], list[bytes]]:
    return lambda: [_sample(name).decode().encode(each) for each in ("utf-8", "utf-16", "cp1252")]


class Target(NamedTuple):
    check: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


TARGETS = {
    "notation": Target(notation, _texts),
    "pack": Target(pack, _encodings_of("pack.toml")),
    "progress": Target(progress, _encodings_of(PROGRESS_FILE)),
    "game": Target(game, lambda: [_sample(SETTINGS_FILE) + BETWEEN_FILES + _sample(PROGRESS_FILE)]),
}
