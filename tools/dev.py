"""Set up and run Tornos from a fresh clone, with nothing but Python 3.11 or later.

usage: python3 tools/dev.py TASK [ARGUMENT...]

  play       start the game
  test       ruff, mypy, import-linter and pytest; with arguments, only pytest
  packer     the tool for making level packs
  web        build the browser edition and serve it
  bench      measure speed and memory
  fuzz       fuzz the readers
  art        draw the sprites and synthesise the sounds again
  translate  update and compile the translation catalogues
  pictures   record the documentation's pictures from the real game
"""

import ctypes.util
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")


def has_library(name: str) -> Callable[[], bool]:
    return lambda: ctypes.util.find_library(name) is not None


def has_program(*names: str) -> Callable[[], bool]:
    return lambda: any(map(shutil.which, names))


def has_file(folder: str, pattern: str) -> Callable[[], bool]:
    return lambda: any(Path(folder).glob(pattern))


# Debian's packages, each with a test for it that holds on other distributions too.
Packages = dict[str, Callable[[], bool]]
WINDOW: Packages = {
    "libgl1": has_library("GL"),
    "libgl1-mesa-dri": has_file("/usr", "lib*/**/dri"),
    "libfontconfig1": has_library("fontconfig"),
    "libfreetype6": has_library("freetype"),
    "libxrender1": has_library("Xrender"),
    "fonts-lato": has_file("/usr/share/fonts", "**/*.[ot]tf"),
}
VIRTUAL_DESKTOP: Packages = WINDOW | {
    "xvfb": has_program("Xvfb"),
    "xdotool": has_program("xdotool"),
    "xclip": has_program("xclip"),
    "openbox": has_program("openbox"),
    "x11-utils": has_program("xwininfo"),
    "x11-xkb-utils": has_program("setxkbmap"),
    "x11-xserver-utils": has_program("xrdb"),
    "libopenal1": has_library("openal"),
    "git": has_program("git"),
}
LATO: Packages = {"fonts-lato": has_file("/usr/share/fonts", "**/Lato*")}
NODE: Packages = {"npm": has_program("npm")}
BROWSER: Packages = NODE | {"chromium": has_program("chromium", "chromium-browser")}


class Task(NamedTuple):
    command: list[str]
    extra: str = ""
    packages: Packages | None = None


TASKS = {
    "play": Task([str(SCRIPTS / "tornos")], packages=WINDOW),
    "test": Task([PYTHON, "-m", "pytest"], "test", VIRTUAL_DESKTOP | BROWSER),
    "packer": Task([str(SCRIPTS / "tornos-packer")]),
    "web": Task([PYTHON, "-m", "tools.web"], packages=NODE),
    "bench": Task([PYTHON, "-m", "tools.bench"], "test", VIRTUAL_DESKTOP | BROWSER),
    "fuzz": Task([PYTHON, "-m", "tools.fuzz"], "fuzz"),
    "art": Task([PYTHON, "-m", "tools.art"], "art", WINDOW | {"libegl1": has_library("EGL")}),
    "translate": Task([PYTHON, "-m", "tools.assets.translate"], "test"),
    "pictures": Task([PYTHON, "-m", "tools.docs.pictures"], "test", VIRTUAL_DESKTOP | LATO),
}
CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
WHOLE_SUITE = ["--numprocesses=auto", "--dist=worksteal", "--durations=5"]


def set_up(command: list[str], **environment: str) -> None:
    """Run a step of the set-up. Its output goes to standard error, which leaves results clean."""
    if subprocess.call(command, stdout=sys.stderr, env=os.environ | environment):
        sys.exit(f"Set-up failed at: {' '.join(command)}")


def install_system_packages(packages: Packages, *, required: bool) -> None:
    missing = [name for name, present in packages.items() if not present()]
    if not missing or sys.platform != "linux":
        return
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *missing]
    if os.geteuid() == 0 and shutil.which("apt-get"):
        set_up(["apt-get", "update", "-qq"])
        set_up([*install, "-qq"], DEBIAN_FRONTEND="noninteractive")
        return
    print(f"System packages are missing. On Debian: sudo {' '.join(install)}", file=sys.stderr)
    if required:
        sys.exit(1)


def install_python_packages(extra: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'game'}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not shutil.which("pip", path=SCRIPTS):
        has_pip = importlib.util.find_spec("ensurepip") is not None
        install_system_packages({"python3-venv": lambda: has_pip}, required=True)
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    print(f"Installing Tornos into {VENV}", file=sys.stderr)
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)
    set_up([PYTHON, "-m", "pip", "install", "--quiet", "--editable", target])
    for done in (stamp, VENV / "installed-game"):
        done.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script runs before anything is checked)
        sys.exit("Tornos needs Python 3.11 or later.")
    if not arguments or arguments[0] not in TASKS:
        print(__doc__, end="")
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    name, *rest = arguments
    task = TASKS[name]
    # The game explains for itself what it cannot do without, so a doubt here does not stop it.
    install_system_packages(task.packages or {}, required=name != "play")
    install_python_packages(task.extra)
    if name == "test":
        os.chdir(ROOT)
        if not rest:
            rest = WHOLE_SUITE
            for tool, *options in CHECKS:
                if status := subprocess.call([str(SCRIPTS / tool), *options]):
                    return status
    elif task.command[0] == PYTHON:
        os.environ["PYTHONPATH"] = str(ROOT)
    if os.name != "nt":
        os.execv(task.command[0], [*task.command, *rest])  # so that signals reach the task itself
    return subprocess.call([*task.command, *rest])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
