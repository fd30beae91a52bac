"""The files that make a pack.toml a project that pip can install."""

from pathlib import Path

from tornos.packs.model import PACK_FILE

from . import backend

# It holds nothing of the author's, so it never has to change.
_PYPROJECT = """\
# Lets pip install this folder. The name, the version and all the rest come from pack.toml.
[build-system]
requires = []
build-backend = "build_pack"
backend-path = ["."]
"""


def project_files(pack_text: str) -> dict[str, bytes]:
    return {
        "pyproject.toml": _PYPROJECT.encode(),
        "build_pack.py": Path(backend.__file__).read_bytes(),
        PACK_FILE: pack_text.encode(),
    }
