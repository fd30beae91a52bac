"""Run the benchmarks that are named, or all of them. docs/performance.md has the results."""

import argparse
import platform
import subprocess
import sys

PARTS = ("solver", "generator", "window", "pauses", "bundle", "storage", "web")


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/dev.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"“{unknown[0]}” is not one of {', '.join(PARTS)}")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for part in parts:
        print(f"\n# {part}", flush=True)
        # Each in a process of its own, so that none finds another's caches warm.
        if status := subprocess.call([sys.executable, "-m", f"{__package__}.{part}"]):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
