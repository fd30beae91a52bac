"""A progress bar on standard error, where that is a terminal."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

T = TypeVar("T")


@contextmanager
def tracked(items: Sequence[T], doing: str) -> Iterator[Iterator[T]]:
    """The items, with a bar that goes away however the block ends."""
    console = Console(stderr=True, soft_wrap=True)
    if not console.is_terminal:
        yield iter(items)
        return
    columns = (doing, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # Results that go to a file or a pipe must not be drawn above the bar instead.
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()
    ) as progress:
        yield iter(progress.track(items))
