"""Results go to standard output and messages to standard error, each as one harmless line."""

import sys

from tornos.text import plain


def show(result: str) -> None:
    """Print a result at once, so that a pipe can be read as it fills."""
    print(plain(result), flush=True)


def tell(message: str) -> None:
    print(plain(message), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
