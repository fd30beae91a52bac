"""Text files as people save them, and TOML that may be damaged or absurd."""

import codecs
import re
import tomllib
from typing import Any, Final

from ..text import Message, UserError, plain

MAX_NESTING: Final = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252")
_BYTE_ORDER_MARK = "\ufeff"
_NOT_ASCII = re.compile(rb"([\x80-\xff]++)")
# In Windows-1252, a word such as AQUÍ… ends in bytes that are UTF-8 by chance.
_LETTER_AND_PUNCTUATION = re.compile("[Ç-ÿ][…”’»–—\u00a0®™°]+")
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
# tomllib takes quadratic time over a key with thousands of dots.
_DEEP_KEY = re.compile(rf"(?:^[ \t]*+\[{{0,2}}|[{{,])(?:{_KEY_PART}\.){{{MAX_NESTING}}}", re.M)
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)


class TextFileError(UserError):
    """Bytes that are not text, or text that is not TOML."""


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, if the first bytes say so."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if marked is None and data[:2].count(0) == 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return marked


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text with plain line ends."""
    encoding = wide_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        before = data[: error.start]
        # Accents that did read as UTF-8 mean damage, and Windows-1252 would garble them.
        if encoding or not before.isascii():
            line = before.decode(encoding or "utf-8", errors="replace").count("\n") + 1
            raise TextFileError(
                Message(
                    "line {line} is damaged or in another encoding: save it as UTF-8", line=line
                )
            ) from None
        text = "".join(map(_either_encoding, _NOT_ASCII.split(data)))
    return _with_plain_line_ends(text)


def _either_encoding(run: bytes) -> str:
    """A file that was put together from two may hold both Windows-1252 and UTF-8."""
    windows = run.decode("cp1252", errors="replace")
    try:
        return windows if _LETTER_AND_PUNCTUATION.fullmatch(windows) else run.decode()
    except UnicodeDecodeError:
        return windows


def _with_plain_line_ends(text: str) -> str:
    return text.lstrip(_BYTE_ORDER_MARK).replace("\r\n", "\n").replace("\r", "\n")


def encode_like(original: bytes, text: str) -> bytes | None:
    """`text` with the encoding, mark and line ends of `original`, or None if they are unclear."""
    wanted = decode(original)
    for encoding in _ENCODINGS:
        try:
            raw = original.decode(encoding)
        except UnicodeDecodeError:
            continue
        if _with_plain_line_ends(raw) != wanted:
            continue
        mark = _BYTE_ORDER_MARK if raw.startswith(_BYTE_ORDER_MARK) else ""
        styled = mark + (text.replace("\n", "\r\n") if "\r\n" in raw else text)
        try:
            return styled.encode(encoding)
        except UnicodeEncodeError:
            return styled.encode()
    return None


def parse_toml(text: str) -> dict[str, Any]:
    """Parse TOML, or raise a `TextFileError` that names the line."""
    too_deep = TextFileError(Message("it is nested too deeply"))
    if text.count(".") >= MAX_NESTING and _DEEP_KEY.search(text):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise TextFileError(_syntax_fault(text, str(error))) from None


def _syntax_fault(text: str, complaint: str) -> Message:
    place = _PLACE.fullmatch(complaint)
    line = int(place[2]) if place and place[2] else text.rstrip().count("\n") + 1
    faulty = text.split("\n", line)[line - 1]
    culprit = faulty[int(place[3]) - 1 :][:1] if place and place[3] else ""
    # Web pages and word processors put these in, and the line still looks right.
    if culprit and (culprit in "\u200b\ufeff" or (culprit.isspace() and not culprit.isascii())):
        return Message("line {line} has a no-break or invisible space: type it again", line=line)
    if culprit and culprit in "“”„‘’«»":
        return Message('line {line} has curly quotes: use straight ones, "…"', line=line)
    return Message(
        "line {line} is not valid TOML ({cause}): {text}",
        line=line,
        cause=plain(place[1] if place else complaint, 60),
        text=plain(faulty.strip(), 40),
    )


def split_at_tables(text: str, name: str, most: int = 0) -> list[str]:
    """What comes before the first `[[name]]` line, and then each such table with its line."""
    return re.split(rf"(?m)^(?=[ \t]*+\[\[[ \t]*+{name}[ \t]*+\]\])", text, maxsplit=most)
