"""The `tornos` command."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from . import __version__
from .app import Request
from .desktop.files import DataFolder, default_data_folder
from .desktop.system import system_locale
from .game.language import LANGUAGES, language_of, translate
from .game.own_pack import folder_sources
from .game.progress import Progress
from .game.sharing import imported
from .packs.model import PACK_FILE
from .packs.reader import read_file
from .packs.shelf import Shelf
from .packs.sources import file_source, install_command, installed_sources
from .text import Message, UserError


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command. The exit status is 2 for a user's mistake, and 1 for any other failure."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A pack's name may not fit the terminal.
    options = _parser().parse_args(
        _with_challenge_joined(sys.argv[1:] if arguments is None else arguments)
    )
    language = options.lang or language_of(system_locale())
    storage = DataFolder(options.data_dir or default_data_folder())
    try:
        if options.import_progress:
            return _import_progress(storage, options.import_progress, language)
        if options.list_packs:
            return _list_packs(storage, options.pack_file, language)
        from .desktop.run import run  # pyglet is slow to import, and the rest needs no display

        request = Request(
            options.pack, options.level, options.challenge, options.pack_file, options.lang
        )
        return run(storage, request, options.screenshot, language)
    except UserError as error:
        for line in (*getattr(error, "__notes__", ()), translate(error.message, language)):
            print(f"tornos: {line}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tornos",
        description="Walk the tokens to their home corners, through the turnstiles. F1 helps.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--pack", metavar="ID", help="open this pack")
    add("--level", metavar="N", type=int, help="open this level of it, or of Basic, from 1")
    add("--challenge", metavar="TEXT", help="play a challenge such as 'NO S NSO O 2 3 A'")
    add("--pack-file", metavar="PATH", type=_pack_path, help="play a pack file, and watch it")
    add("--lang", choices=LANGUAGES, help="the language, instead of the system's")
    add("--data-dir", metavar="DIR", type=_path, help="where records and settings are kept")
    add("--screenshot", metavar="FILE.png", type=_path, help="draw the first frame and exit")
    add("--list-packs", action="store_true", help="print each pack's id, size and name")
    add("--import-progress", metavar="FILE", type=_path, help="merge a progress.toml and exit")
    add("--version", action="version", version=f"tornos {__version__}")
    return parser


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def _pack_path(text: str) -> Path:
    path = _path(text)
    return path / PACK_FILE if os.path.isdir(path) else path  # noqa: PTH112 (never raises)


def _with_challenge_joined(arguments: Sequence[str]) -> list[str]:
    """A challenge may begin with a dash, which argparse would take for an option."""
    joined = list(arguments)
    if "--challenge" in joined[:-1]:
        at = joined.index("--challenge")
        if not re.fullmatch("--[a-z-]+", joined[at + 1]):
            joined[at : at + 2] = [f"--challenge={joined[at + 1]}"]
    return joined


def _list_packs(storage: DataFolder, pack_file: Path | None, language: str) -> int:
    override = file_source(pack_file) if pack_file else None
    shelf = Shelf(installed_sources(), partial(folder_sources, storage), override)
    for entry in shelf.entries():
        if pack := entry.load():
            print(f"{pack.id} {len(pack.levels)} {translate(pack.name, language)}")
        else:
            skipped = Message("skipped {report}", report=entry.report)
            print(f"tornos: {translate(skipped, language)}", file=sys.stderr)
    advice = Message("To install a pack: {command}", command=install_command())
    print(translate(advice, language), file=sys.stderr)
    return 2 if shelf.override and shelf.override.problem else 0


def _import_progress(storage: DataFolder, path: Path, language: str) -> int:
    def tell(message: Message) -> None:
        print(f"tornos: {translate(message, language)}", file=sys.stderr)

    progress = Progress(storage, tell)
    try:
        count = progress.merge(read_file(path))
    except UserError as error:
        raise UserError(Message("{place}: {cause}", place=path, cause=error.message)) from None
    if progress.journal.problem:
        tell(progress.journal.problem)
        return 1
    print(translate(imported(count), language))
    return 0
