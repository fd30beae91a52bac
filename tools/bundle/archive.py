"""Freezing the game with PyInstaller, and packing the result with what a player needs beside it."""

import platform
import shutil
import subprocess
import sys
import tarfile
import venv
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tornos import __version__

from ..harness.checkout import ROOT, copy_of_the_project, requirements
from ..platforms.wine import PYTHON, Wine

HERE = Path(__file__).parent
ICON = ROOT / "assets" / "sprites" / "icon-256.png"
MOST_BYTES = 30_000_000

_HOW_TO_START = {
    "windows": (
        "Extract this whole folder, then double-click Tornos.exe. If Windows says that it "
        'protected your PC, choose "More info" and "Run anyway": the program is not signed.',
        "Extrae toda esta carpeta y haz doble clic en Tornos.exe. Si Windows dice que protegió tu "
        "PC, elige «Más información» y «Ejecutar de todas formas»: el programa no está firmado.",
    ),
    "macos": (
        "Double-click Tornos. macOS refuses the first time, as the program is not signed: open "
        'System Settings, then Privacy & Security, and choose "Open Anyway".',
        "Haz doble clic en Tornos. macOS se niega la primera vez, porque el programa no está "
        "firmado: abre Ajustes del Sistema, Privacidad y seguridad, y elige «Abrir igualmente».",
    ),
    "linux": (
        "Double-click tornos. To have it in your desktop's menu, run add-to-menu.sh.",
        "Haz doble clic en tornos. Para tenerlo en el menú, ejecuta add-to-menu.sh.",
    ),
}
_LIBRARY_LICENCES = {"libffi": "libffi[0-9]*", "zlib": "zlib1g", "libexpat": "libexpat1"}


def build_here(out: Path) -> Path:
    """The archive for this system, from an environment that holds nothing else."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    with TemporaryDirectory(prefix="tornos-bundle-") as folder:
        venv.create(folder, with_pip=True, symlinks=system != "windows")
        python = Path(folder, "Scripts" if system == "windows" else "bin", "python")

        def run(*words: object) -> None:
            command = [str(word) for word in (python, *words)]
            subprocess.run(command, cwd=folder, stdout=sys.stderr, check=True)

        run("-m", "pip", "install", "--quiet", *requirements("bundle"))
        return _build(run, system, platform.machine(), out)


def build_under_wine(wine: Wine, out: Path) -> Path:
    return _build(lambda *words: wine.run(PYTHON, *words), "windows", "x86_64", out)


def _build(python: Callable[..., object], system: str, machine: str, out: Path) -> Path:
    with TemporaryDirectory(prefix="tornos-bundle-") as name:
        work = Path(name)
        project = copy_of_the_project(work / "project")
        install = "-m", "pip", "install", "--quiet", "--no-deps", "--force-reinstall"
        python(*install, project, project / "levelpacks" / "summit")
        with Image.open(ICON) as icon:
            icon.save(work / ("icon.icns" if system == "macos" else "icon.ico"))
        folders = "--distpath", work / "dist", "--workpath", work / "analysis"
        python("-m", "PyInstaller", "--log-level=ERROR", *folders, HERE / "tornos.spec")
        folder = _furnish(work / "dist", system)
        out.mkdir(parents=True, exist_ok=True)
        machine = machine.lower().replace("amd64", "x86_64")
        return _pack(folder, out.absolute() / f"tornos-{__version__}-{system}-{machine}", system)


def _furnish(dist: Path, system: str) -> Path:
    folder = dist / "Tornos"
    if system == "macos":  # The application has its own copy of all this.
        shutil.rmtree(folder)
        folder.mkdir()
        (dist / "Tornos.app").rename(folder / "Tornos.app")
    if system == "linux":
        shutil.copy(HERE / "add-to-menu.sh", folder)
        shutil.copy(ICON, folder / "tornos.png")
    licences = (dist / "licences").rename(folder / "licences")
    # Python's own builds for Windows and macOS cover these in python.txt.
    for library, package in _LIBRARY_LICENCES.items():
        if any(folder.rglob(f"*{library.removeprefix('lib')}*.[ds][lo]*")):
            for text in Path("/usr/share/doc").glob(f"{package}/copyright"):
                shutil.copy(text, licences / f"{library}.txt")
    readme = "\n\n".join((f"Tornos {__version__}", *_HOW_TO_START[system])) + "\n"
    (folder / "README.txt").write_text(readme, encoding="utf-8")
    return folder


def _pack(folder: Path, stem: Path, system: str) -> Path:
    if system == "windows":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    archive = Path(f"{stem}.tar.gz")  # which keeps links, and the right to run
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member
