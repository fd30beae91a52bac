"""The project's own files, for the tools that install it somewhere."""

import shutil
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ("pyproject.toml", "README.md", "LICENSE", "tornos", "assets", "levelpacks", "tools")


def copy_of_the_project(folder: Path) -> Path:
    """One to install from, since pip leaves its build files in the source."""
    leftovers = shutil.ignore_patterns("__pycache__", "node_modules")
    folder.mkdir()
    for name in SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=leftovers)
        else:
            shutil.copy(ROOT / name, folder / name)
    return folder


def requirements(extra: str) -> list[str]:
    """What building and running the project needs, with one of its extras."""
    document = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = document["project"]
    wanted = project["dependencies"] + project["optional-dependencies"][extra]
    return [*document["build-system"]["requires"], *wanted]
