"""Finding the files that were installed with a package."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path


def package_folder(name: str) -> Path | None:
    """Where a package is installed, found without running any of its code."""
    top, *rest = name.split(".")  # find_spec would import the parents of a dotted name
    try:
        spec = find_spec(top)
    except (ImportError, ValueError):
        return None
    folders = spec.submodule_search_locations if spec else None
    return Path(next(iter(folders)), *rest) if folders else None


@cache
def asset(name: str) -> Path:
    """A file or a folder of `assets/`."""
    folder = package_folder("tornos_assets")
    if folder is None:
        raise ModuleNotFoundError("tornos_assets is missing: install Tornos with pip")
    return folder / name
