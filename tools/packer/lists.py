"""Lists of challenges, one a line, as people save them."""

import re
import sys
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO, NamedTuple

from tornos.engine import Challenge, NotationError
from tornos.engine.cleanup import MAX_TEXT_BYTES, normalise
from tornos.engine.post import read_post
from tornos.packs.textfile import TextFileError, decode, wide_encoding
from tornos.text import Message, UserError

from .terminal import tell

_FENCE_OR_BULLET = re.compile(r"\A\s*+(?:(?:```|~~~)\w*+\s*+\Z|[*•]\s)")


class Item(NamedTuple):
    """One challenge that the user gave, or why it cannot be read."""

    place: str
    """What to put before a message about it, such as `line 3: `."""
    challenge: Challenge | Message


def read_item(text: str, place: str = "") -> Item:
    """One challenge, with any label or remark that the game would skip."""
    try:
        challenge, *more = read_post(text)
    except NotationError as error:
        return Item(place, error.message)
    if more or not isinstance(challenge, Challenge):
        return Item(place, Message("there is more than one challenge here: give each a line"))
    return Item(place, challenge)


def read_list(stream: BinaryIO, name: str = "") -> Iterator[Item]:
    """Each line but the blank ones and the comments, as soon as it arrives."""
    for number, line in enumerate(_lines(stream, name or "standard input"), 1):
        place = f"{name}, line {number}: " if name else f"line {number}: "
        if line is None:
            yield Item(place, Message("it is damaged or in another encoding: save it as UTF-8"))
        elif len(line) > MAX_TEXT_BYTES:
            yield read_item(line, place)
        elif (text := _FENCE_OR_BULLET.sub("", normalise(line).partition("#")[0])).strip():
            yield read_item(text, place)


def read_standard_input() -> Iterator[Item]:
    if sys.stdin is None:
        raise UserError(Message("give a challenge, or a list of them on standard input"))
    if sys.stdin.isatty():
        tell("Type one challenge a line. Ctrl+D (Windows: Ctrl+Z) ends.")
    return read_list(sys.stdin.buffer)


def tell_corrections(place: str, challenge: Challenge, length: int) -> None:
    """Say where the answer differs from what the user wrote."""
    if challenge.renamed:
        tell(f"note: {place}the colours were renamed to fit the corners where the moves end")
    if challenge.length not in (None, length):
        tell(f"note: {place}the minimum is {length}, not {challenge.length}")


def _lines(stream: BinaryIO, name: str) -> Iterator[str | None]:
    """The lines, with None for one that is not text."""
    head = stream.readline()
    if len(head) < 2:  # it takes two bytes to tell UTF-16
        head += stream.readline()
    if wide_encoding(head):
        try:
            yield from decode(head + stream.read()).split("\n")
        except TextFileError as error:
            raise UserError(Message("{name}: {cause}", name=name, cause=error.message)) from None
        return
    for chunk in chain([head], stream):
        for data in chunk.splitlines():
            try:
                yield decode(data)
            except TextFileError:
                yield None
