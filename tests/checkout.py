"""A copy of the project to install from, since pip leaves its build files in the source."""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ("pyproject.toml", "README.md", "LICENSE", "tornos", "assets", "levelpacks", "tools")


def copy_of_the_project(folder):
    leftovers = shutil.ignore_patterns("__pycache__", "node_modules")
    folder.mkdir()
    for name in SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=leftovers)
        else:
            shutil.copy(ROOT / name, folder / name)
    return folder
