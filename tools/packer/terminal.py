"""Results go to standard output and messages to standard error, each as one harmless line."""

import codecs
import errno
import io
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

from tornos.text import plain

if TYPE_CHECKING:
    from rich.table import Table

_LOOKALIKES = {"“": '"', "”": '"', "…": "..."}


def tolerate_any_encoding() -> None:
    """Let quotes and an author's accents through a console that has only ASCII."""
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _LOOKALIKES.get(error.object[error.start], "?"), error.start + 1


def show(result: str) -> None:
    """Print a result at once, so that a pipe can be read as it fills."""
    show_lines(plain(result))


def show_table(table: "Table") -> None:
    from rich.console import Console  # which `solve` starts without

    console = Console(highlight=False)
    with console.capture() as capture:
        console.print(table)
    show_lines(capture.get().removesuffix("\n"))


def show_lines(text: str) -> None:
    """Print text that is known to be harmless. Raises `BrokenPipeError` if nobody reads it."""
    _print(text, sys.stdout)


def tell(message: str) -> None:
    with suppress(BrokenPipeError):
        _print(plain(message), sys.stderr)


def _print(text: str, stream: TextIO | None) -> None:
    if stream is None:  # it was closed from the start
        return
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno != errno.EPIPE and (sys.platform, error.errno) != ("win32", errno.EINVAL):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # Python flushes at exit
        raise BrokenPipeError from None


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
