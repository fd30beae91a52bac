"""The two archives that Python needs in the browser: its code, and the game's data."""

import json
import shutil
import sys
from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

import tomli_w

import tornos
from tornos.packs.model import PackError
from tornos.packs.reader import read_pack
from tornos.packs.sources import Source
from tornos.resources import asset

from .host.packs import INDEX
from .node import WEB, run

_PACKAGES = {
    "tornos": Path(tornos.__file__).parent,
    "tornos_web": WEB / "host",
    "tomli_w": Path(tomli_w.__file__).parent,
}
_DESKTOP_ONLY = ("desktop", "cli.py", "__main__.py")
_ASSETS = ("daily.txt", "sprites/atlas.json", "locales/*/LC_MESSAGES/*.mo")


def code_archive() -> bytes:
    """The game and the part of the standard library that it uses, as Pyodide's own bytecode."""
    with TemporaryDirectory() as scratch:
        sources, compiled = Path(scratch, "sources"), Path(scratch, "compiled")
        unwanted = shutil.ignore_patterns("__pycache__", *_DESKTOP_ONLY)
        for name, folder in _PACKAGES.items():
            shutil.copytree(folder, sources / name, ignore=unwanted)
        for name, data in _assets().items():  # A module may read one when it is imported.
            (sources / name).parent.mkdir(parents=True, exist_ok=True)
            (sources / name).write_bytes(data)
        run("node", "compiler/run.js", scratch)
        return _zipped(_files(compiled, "**/*.pyc"))


def data_archive(packs: Iterable[Source]) -> bytes:
    """What Python reads as files. Of a pack, only its TOML is shipped."""
    files, index = _assets(), []
    for number, source in enumerate(packs):
        try:
            read_pack(data := source.read())
        except PackError as error:
            print(f"Left out {source.place}: {error.message}", file=sys.stderr)
            continue
        name = f"packs/{number}.toml"
        files[f"tornos_assets/{name}"] = data
        index.append({"file": name, "place": source.place, "id": source.id, "ours": source.ours})
    return _zipped(files | {f"tornos_assets/{INDEX}": json.dumps(index).encode()})


def _assets() -> dict[str, bytes]:
    return {f"tornos_assets/{name}": data for name, data in _files(asset(""), *_ASSETS).items()}


def _files(folder: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Stored, as it compresses better in one piece, and undated, so that builds repeat."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()
