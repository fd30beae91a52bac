"""Putting the static site together.

A folder is named after its contents, so no cache can mix the files of two builds.
"""

import gzip
import hashlib
import json
import re
import shutil
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Final, TypeAlias

from tornos.packs.sources import Source, installed_sources
from tornos.resources import asset

from .archives import code_archive, data_archive
from .licences import licences
from .markup import index_page
from .node import PYODIDE, WEB, BuildError, install_packages

WORKER: Final = "tornos-offline.js"

Files: TypeAlias = Mapping[str, bytes]

_OUR_FOLDER = re.compile(r"(game|pyodide)-[0-9a-f]{12}")


def build(out: Path) -> None:
    """Build the site, with every installed pack, in place of any earlier build."""
    if (out / "index.html").exists() and not (out / WORKER).exists():
        raise BuildError(f"{out} holds another site's index.html")
    out.mkdir(parents=True, exist_ok=True)
    install_packages()
    print("Building the site", file=sys.stderr)
    write_site(out, site_files(code_archive(), installed_sources()))


def site_files(code: bytes, packs: Iterable[Source]) -> Files:
    """Every file of the site, by its path."""
    scripts = _read(WEB.glob("page/*.js"))
    sounds = _read(asset("sounds").glob("*.wav"))
    pictures = _read([asset("sprites/atlas.png"), asset("sprites/icon-64.png")])
    archives = {"code.zip.packed": _packed(code), "data.zip.packed": _packed(data_archive(packs))}
    game, game_files = _in_folder("game", {**scripts, **sounds, **pictures, **archives})

    loaders = _read([PYODIDE / "pyodide.mjs", PYODIDE / "pyodide.asm.mjs"])
    interpreter = {"python.wasm.packed": _packed((PYODIDE / "pyodide.asm.wasm").read_bytes())}
    pyodide, pyodide_files = _in_folder("pyodide", {**loaders, **interpreter})

    files = {**game_files, **pyodide_files}
    downloads = {
        "interpreter": f"{pyodide}/python.wasm.packed",
        "code": f"{game}/code.zip.packed",
        "data": f"{game}/data.zip.packed",
        "atlas": f"{game}/atlas.png",
    }
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    site = {
        "downloads": downloads,
        "bytes": sum(len(files[name]) for name in downloads.values()),
        "pyodide": f"{pyodide}/pyodide.mjs",
        "lock": {"info": lock["info"], "packages": {}},
        "sounds": {name.removesuffix(".wav"): f"{game}/{name}" for name in sounds},
        "worker": WORKER,
    }
    modules = [name for name in files if name.endswith((".js", ".mjs"))]
    page = {"index.html": index_page(game, modules, site).encode()}
    heading = f"const BUILD = {json.dumps({'id': _digest(page), 'files': list(files)})};\n\n"
    worker = heading.encode() + (WEB / "worker/offline.js").read_bytes()
    return {**files, **page, WORKER: worker, "tornos-licences.txt": licences().encode()}


def write_site(out: Path, files: Files) -> None:
    """Whatever else is in the folder stays."""
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    current = {name.partition("/")[0] for name in files}
    for path in out.iterdir():
        if _OUR_FOLDER.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)


def _read(paths: Iterable[Path]) -> Files:
    return {path.name: path.read_bytes() for path in sorted(paths)}


def _packed(data: bytes) -> bytes:
    """The page unpacks these itself, as many servers compress nothing."""
    return gzip.compress(data, compresslevel=6, mtime=0)


def _in_folder(kind: str, files: Files) -> tuple[str, Files]:
    folder = f"{kind}-{_digest(files)}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _digest(files: Files) -> str:
    listing = [(name, hashlib.sha256(data).hexdigest()) for name, data in files.items()]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:12]
