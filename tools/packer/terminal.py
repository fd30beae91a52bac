"""Results go to standard output and messages to standard error, each as one harmless line."""

import codecs
import io
import sys

from tornos.text import plain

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
    print(plain(result), flush=True)


def tell(message: str) -> None:
    print(plain(message), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
