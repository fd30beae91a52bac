"""What the `tornos` command does without a window. Each returns the exit status."""

import sys
from functools import partial
from pathlib import Path

from ..game.base.language import translate
from ..game.saving.own_packs import folder_sources
from ..game.saving.records import Records
from ..game.saving.unfinished import Unfinished
from ..game.sharing import progress
from ..packs.reader import read_file
from ..packs.shelf import Shelf
from ..packs.sources import file_source, install_command, installed_sources
from ..text import Message, UserError
from .files import DataFolder


def list_packs(storage: DataFolder, pack_file: Path | None, language: str) -> int:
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


def import_progress(storage: DataFolder, path: Path, language: str) -> int:
    def tell(message: Message) -> None:
        print(f"tornos: {translate(message, language)}", file=sys.stderr)

    records, unfinished = Records(storage, tell), Unfinished(storage, tell)
    try:
        said = progress.import_progress(
            progress.Progress(records, unfinished, storage), read_file(path)
        )
    except UserError as error:
        raise UserError(Message("{place}: {cause}", place=path, cause=error.message)) from None
    if problem := records.journal.problem or unfinished.problem:
        tell(problem)
        return 1
    print(translate(said, language))
    return 0
