"""Putting the static site together.

A folder is named after its contents, so no cache can mix the files of two builds.
"""

import hashlib
import json
import re
import shutil
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Final, TypeAlias

from tornos.packs.sources import Source, installed_sources
from tornos.resources import asset
from tornos.scene.toolkit.atlas import SLICE_MARGINS, atlas

from .archives import compiled_code, game_archive, interpreter_archive
from .licences import licences
from .manifest import ICONS, manifest
from .markup import index_page, page_script
from .node import PYODIDE, WEB, BuildError, install_packages
from .opening import opening_picture
from .sheets import sheet_of, whole_sheet

WORKER: Final = "tornos-offline.js"
MANIFEST: Final = "tornos.webmanifest"

Files: TypeAlias = Mapping[str, bytes]

_OUR_FOLDER = re.compile(r"(game|pyodide|pictures|icons)-[0-9a-f]{12}")


def build(out: Path) -> None:
    """Build the site, with every installed pack, in place of any earlier build."""
    if (out / "index.html").exists() and not (out / WORKER).exists():
        raise BuildError(f"{out} holds another site's index.html")
    out.mkdir(parents=True, exist_ok=True)
    install_packages()
    print("Building the site", file=sys.stderr)
    write_site(out, site_files(compiled_code(), installed_sources()))


def site_files(code: bytes, packs: list[Source]) -> Files:
    """Every file of the site, by its path."""
    opening = opening_picture(packs)
    with ThreadPoolExecutor() as pool:  # The compressors let go of the interpreter's lock.
        python, sheet = pool.submit(interpreter_archive), pool.submit(whole_sheet)
        small_sheet = pool.submit(sheet_of, [sprite[2] for sprite in opening["frame"]["sprites"]])
        game_files = _in_folder("game", {"game.packed": game_archive(code, packs)})
    files = {
        **game_files,
        **_in_folder("pyodide", {"python.packed": python.result()}),
        **_in_folder("pictures", {"all.webp": sheet.result(), "first.webp": small_sheet.result()}),
        **_in_folder("icons", {name: asset(f"sprites/{name}").read_bytes() for name in ICONS}),
    }
    address = {path.partition("/")[2]: path for path in files}
    icons = address[ICONS[0]].partition("/")[0]

    def download(name: str) -> dict[str, object]:
        return {"address": address[name], "bytes": len(files[address[name]])}

    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    site = {
        "interpreter": download("python.packed"),
        "game": download("game.packed"),
        "sheet": download("all.webp"),
        "atlas": {"regions": atlas().regions, "margins": SLICE_MARGINS},
        "opening": {**opening, "sheet": address["first.webp"]},
        "lock": {"info": lock["info"], "packages": {}},
        "worker": WORKER,
    }
    page = partial(index_page, page_script(), icons, MANIFEST)
    build_id = _digest({"index.html": page(site)})
    # Some hosts compress pictures again, so only the archives are known by their sizes.
    sizes = {name: len(data) for name, data in files.items() if name.endswith(".packed")}
    about = {"id": build_id, "files": list(files), "sizes": sizes}
    heading = f"const BUILD = {json.dumps(about)};\n\n"
    return {
        **files,
        MANIFEST: manifest(icons),
        "index.html": page({**site, "id": build_id}),
        WORKER: heading.encode() + (WEB / "worker/offline.js").read_bytes(),
        "tornos-licences.txt": licences().encode(),
    }


def write_site(out: Path, files: Files) -> None:
    """Whatever else is in the folder stays."""
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    current = {name.partition("/")[0] for name in files}
    for path in out.iterdir():
        if _OUR_FOLDER.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)


def _in_folder(kind: str, files: Files) -> Files:
    folder = f"{kind}-{_digest(files)}"
    return {f"{folder}/{name}": data for name, data in files.items()}


def _digest(files: Files) -> str:
    listing = [(name, hashlib.sha256(data).hexdigest()) for name, data in files.items()]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:12]
