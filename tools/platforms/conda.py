"""Programs that Debian does not have, from conda-forge."""

import shutil
import subprocess
import sys
from pathlib import Path

from ..harness.checkout import ROOT

CACHE = ROOT / "build" / "platforms"
"""What has been set up. Deleting it starts afresh."""


def conda_install(folder: Path, *wishes: str) -> None:
    """Make an environment. `wishes` are packages and options, as micromamba takes them."""
    if not shutil.which("micromamba"):
        sys.exit(f"Installing {wishes[-1]} needs micromamba on the PATH.")
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder)]
    channel = ["--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, *channel, *wishes], stdout=sys.stderr, check=True)


def conda_program(name: str) -> Path:
    """The program on the PATH, or else that of the package with the same name."""
    program = Path(shutil.which(name) or CACHE / name / "bin" / name)
    if not program.exists():
        conda_install(CACHE / name, name)
    return program
