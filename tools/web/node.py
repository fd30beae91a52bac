"""Node.js, and the packages that the build takes from npm."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Final

from tornos.atomic import write_atomically

WEB: Final = Path(__file__).resolve().parent
PYODIDE: Final = WEB / "node_modules" / "pyodide"

_STAMP = WEB / "node_modules" / ".installed-from.json"
_CACHE = WEB / "node_modules" / ".cache"


class BuildError(Exception):
    """A failure that is told in one line."""


def run(program: str, *arguments: str | Path) -> str:
    """Run `node` or `npm`, and return its output. That is shown only if it fails."""
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"{program} is missing: install Node.js (on Debian: apt install npm)")
    done = subprocess.run([path, *arguments], cwd=WEB, capture_output=True, check=False)
    if done.returncode:
        print((done.stdout + done.stderr).decode(errors="replace")[-4000:], file=sys.stderr)
        raise BuildError(f"{program} {arguments[0]} failed, as shown above")
    return done.stdout.decode()


def install_packages() -> None:
    """Bring `node_modules` up to date with `package.json`."""
    wanted = (WEB / "package.json").read_bytes()
    if not (_STAMP.exists() and _STAMP.read_bytes() == wanted):
        print("Installing Pyodide from npm", file=sys.stderr)
        run("npm", "install", "--include=dev", "--no-package-lock", "--no-audit", "--no-fund")
        _STAMP.write_bytes(wanted)


def remembered(compress: Callable[[bytes], bytes], data: bytes) -> bytes:
    """For what is slow to compress and seldom changes. Later builds read it back."""
    kept = _CACHE / hashlib.sha256(data).hexdigest()
    if not kept.exists():
        _CACHE.mkdir(exist_ok=True)
        write_atomically(kept, compress(data))
    return kept.read_bytes()
