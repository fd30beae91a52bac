"""A bundle's program: `tornos`, for someone who may have started it with a double click."""

import ctypes
import io
import os
import sys
from contextlib import redirect_stderr

from tornos import cli
from tornos.desktop import helper


def main(arguments: list[str]) -> int:
    _give_other_programs_their_own_libraries()
    if arguments[:1] == [helper.FLAG]:
        return helper.main(arguments[1:])
    if arguments:
        _borrow_the_console()
    if sys.stderr and (arguments or sys.stderr.isatty()):
        return cli.main(arguments)
    # Nobody is reading a terminal, so a failure needs a dialog.
    with redirect_stderr(io.StringIO()) as complaints:
        status = cli.main(arguments)
    if sys.stderr:
        print(complaints.getvalue(), end="", file=sys.stderr, flush=True)
    if lines := status and complaints.getvalue().splitlines():
        from tornos.desktop.dialogs import show_error

        sentences = (line.removeprefix("tornos: ") for line in lines)
        show_error("\n".join(line[:1].upper() + line[1:] for line in sentences))
    return status


def _give_other_programs_their_own_libraries() -> None:
    """PyInstaller points this at the bundle's. The running program has already read it."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that the helper sets it again


def _borrow_the_console() -> None:
    """On Windows the program has none of its own, but flags typed in one should be answered."""
    if sys.platform == "win32":
        of_the_parent = -1
        missing = [name for name in ("stdout", "stderr") if getattr(sys, name) is None]
        if missing and ctypes.windll.kernel32.AttachConsole(of_the_parent):
            for name in missing:
                setattr(sys, name, open("CONOUT$", "w", encoding="utf-8"))  # noqa: PTH123, SIM115


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
