"""Finding the challenges in a whole forum post."""

import re

from .cleanup import ARROW, check_size, normalise, single_spaced
from .errors import NotationError
from .notation import Challenge, read
from .rules import replay

_MARKUP = re.compile(r"\[/?[a-z*]{1,8}(?:=[^\]\n]{0,80})?\]|</?[a-z]{1,8}>|[*_|]", re.IGNORECASE)
_QUOTING = re.compile(r"\A[>\s]+")
_MOVES = r"(?:[A-D1-4][ABIDULR])+(?!\w)"
_CHALLENGE = re.compile(
    rf"""(?<![\w-])
    (?:[0-9]+\ )?                               # length
    (?:(?:[NESOW]{{1,4}}|-)\ ){{4}}             # turnstiles
    (?:\ ?[0-9]\ ?[0-9]\ ?[A-Z](?![^\W0-9]))+   # tokens
    (?:\ {ARROW}(?:\ {_MOVES})*)?""",
    re.IGNORECASE | re.VERBOSE,
)
_WRAPPED_MOVES = re.compile(rf"(?:{ARROW} ?)?(?:{_MOVES} ?)*", re.IGNORECASE)
_ENDS_IN_TURNSTILE = re.compile(r"(?<!\w)[NESOW]{1,4} \Z")
_CUT_OFF_TOKEN = re.compile(r" ?[0-9](?! ?[0-9]* ?[^\W0-9]{2}|[0-9]*/)")


def read_post(text: str) -> list[Challenge | NotationError]:
    """The challenge that `text` is, or else each one on its lines, readable or not.

    Raises a `NotationError` unless at least one is readable.
    """
    check_size(text)
    try:
        return [read(text)]
    except NotationError as error:
        found = [_read_match(match) for line in _lines(text) for match in _CHALLENGE.finditer(line)]
        if any(isinstance(item, Challenge) for item in found):
            return found
        raise next((item for item in found if isinstance(item, NotationError)), error) from None


def _lines(text: str) -> list[str]:
    """The post's lines without their dressing. A solution that was wrapped rejoins its line."""
    lines: list[list[str]] = []
    in_solution = False
    for raw in normalise(text).splitlines():
        line = single_spaced(_QUOTING.sub("", _MARKUP.sub(" ", raw)))
        continues = line.startswith(ARROW) != in_solution and _WRAPPED_MOVES.fullmatch(line)
        if lines and line and continues:
            lines[-1].append(line)
            in_solution = True
        else:
            lines.append([line])
            in_solution = ARROW in line
    return [" ".join(parts) for parts in lines]


def _read_match(match: re.Match[str]) -> Challenge | NotationError:
    """Read a match, unless what surrounds it shows it to be a piece of a mistyped challenge."""
    line, (begin, end) = match.string, match.span()
    if fifth := _ENDS_IN_TURNSTILE.search(line, max(0, begin - 5), begin):
        begin = fifth.start() if not match[0][0].isdigit() else begin
    try:
        challenge = read(line[begin:end])
        if ARROW in match[0]:
            cut_short = not replay(challenge.start, challenge.moves)[-1].solved
            suspect = (
                re.match(r" [A-Za-z1-9][a-z](?!\w)", line[end : end + 4]) if cut_short else None
            )
        else:
            suspect = _CUT_OFF_TOKEN.match(line, end)
        return read(line[begin : end + len(suspect[0])]) if suspect else challenge
    except NotationError as error:
        return error
