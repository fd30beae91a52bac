"""Node.js, and the packages that the build takes from npm."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Final

WEB: Final = Path(__file__).resolve().parent
PYODIDE: Final = WEB / "node_modules" / "pyodide"

_STAMP = WEB / "node_modules" / ".installed-from.json"


class BuildError(Exception):
    """A failure that is told in one line."""


def run(program: str, *arguments: str | Path) -> None:
    """Run `node` or `npm`. What it prints is shown only if it fails."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"{program} is missing: install Node.js (on Debian: apt install npm)")
    done = subprocess.run(
        [path, *arguments], cwd=WEB, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    if done.returncode:
        print(done.stdout.decode(errors="replace")[-4000:], file=sys.stderr)
        raise BuildError(f"{program} {arguments[0]} failed, as shown above")


def install_packages() -> None:
    """Bring `node_modules` up to date with `package.json`."""
    wanted = (WEB / "package.json").read_bytes()
    if not (_STAMP.exists() and _STAMP.read_bytes() == wanted):
        print("Installing Pyodide from npm", file=sys.stderr)
        run("npm", "install", "--include=dev", "--no-package-lock", "--no-audit", "--no-fund")
        _STAMP.write_bytes(wanted)
