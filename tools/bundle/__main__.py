"""Build an archive of the game that needs no Python, for the system that this runs on."""

import argparse
import subprocess
import sys
from pathlib import Path

from ..platforms.wine import running_wine
from .archive import MOST_BYTES, build_here, build_under_wine


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py bundle", description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, default=Path("dist"), metavar="DIR", help="default: %(default)s")
    add("--windows", action="store_true", help="on Linux, build for Windows under Wine")
    options = parser.parse_args()
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        if options.windows and sys.platform == "linux":
            with running_wine() as wine:
                archive = build_under_wine(wine, options.out)
        elif options.windows and sys.platform != "win32":
            parser.error("--windows needs Linux or Windows")
        else:
            archive = build_here(options.out)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The bundle was not built: {error}")
    size = archive.stat().st_size
    print(f"{archive} ({size / 1e6:.1f} MB)")
    if size > MOST_BYTES:
        sys.exit(f"That is more than the {MOST_BYTES / 1e6:.0f} MB that a download may be.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
