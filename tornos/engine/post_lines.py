"""A post as plain lines: without markup and quoting, and with wrapped challenges joined again."""

import re
from typing import Final

from .cleanup import ARROW, normalise, single_spaced

TURNSTILE: Final = r"(?:[NESOW]{1,4}|-)"
TOKEN: Final = r"[0-9] ?[0-9] ?[A-DX](?![^\W0-9])"
MOVES: Final = r"(?:[A-D1-4][ABIDULR])+(?!\w)"
"""One word of moves. The English directions are here so that they are refused, not skipped."""

CHALLENGE: Final = re.compile(
    rf"(?<!\w)(?P<length>[0-9]+ )?(?P<board>(?:{TURNSTILE} ){{4}}{TOKEN}(?: ?{TOKEN})*)"
    rf"(?P<solution> {ARROW}(?: {MOVES})*)?",
    re.IGNORECASE,
)

_TAG = r"\[/?[A-Za-z*]{1,8}(?:=[^\]\n]{0,80})?\]|</?[A-Za-z]{1,10} ?/?>"
_MARKUP = re.compile(rf"(?!\[(?:{TURNSTILE}|[A-DX])\])(?:{_TAG})|[*_|~]")
_QUOTING = re.compile(r"\A[>\s]+")
_CLOSING_NUMBER = re.compile(r"[(\[][0-9]{1,3}[)\]][\s.]*\Z")
_DASH = re.compile(r"(?<![0-9])-(?!>)|-(?![0-9>])")
_DASH_BULLET = re.compile(r"\A- ")
_NUMBER_AND_DASH = re.compile(r"\A[0-9]+ - ")

_SOLUTION_LABEL = re.compile(rf"\A(?:soluci[oó]n|solution) ?:? (?={MOVES})", re.IGNORECASE)
_MORE_MOVES = re.compile(rf"{MOVES}(?:\Z| {MOVES})", re.IGNORECASE)
_MORE_TOKENS = re.compile(rf"(?i:{TOKEN})|(?:[0-9] ?){{1,3}}[A-Z](?!\w)")
_REST_OF_TOKEN = re.compile(r"(?:[0-9] ?){0,2}[A-DX](?![^\W0-9])", re.IGNORECASE)
_REST_OF_TURNSTILES = re.compile(rf"(?:{TURNSTILE} ){{1,3}}{TOKEN}", re.IGNORECASE)
_A_TURNSTILE = re.compile(TURNSTILE, re.IGNORECASE)


def plain_lines(text: str) -> list[str]:
    """The post's lines, single-spaced. One that carries on a challenge rejoins the line before."""
    lines: list[list[str]] = []
    in_solution = False
    for line in _without_dash_bullets([_undressed(raw) for raw in normalise(text).splitlines()]):
        label = _SOLUTION_LABEL.match(line)
        if label and lines and not in_solution and CHALLENGE.search(lines[-1][-1]):
            line = f"{ARROW} {line[label.end() :]}"
        if lines and _carries_on(lines[-1][-1], line, in_solution):
            lines[-1].append(line)
            in_solution |= ARROW in line
        else:
            lines.append([line])
            in_solution = ARROW in line
    return [" ".join(parts) for parts in lines]


def _undressed(line: str) -> str:
    line = _CLOSING_NUMBER.sub("", _QUOTING.sub("", _MARKUP.sub(" ", line)))
    return single_spaced(_DASH.sub(" - ", line))


def _without_dash_bullets(lines: list[str]) -> list[str]:
    """A leading `-` or `1 -` may be an empty post, but not in a list where others are bullets."""
    for bullet, enough in ((_DASH_BULLET, 1), (_NUMBER_AND_DASH, 2)):
        bare = [bullet.sub("", line) for line in lines]
        changed = (new for old, new in zip(lines, bare, strict=True) if new != old)
        if sum(bool(CHALLENGE.match(line)) for line in changed) >= enough:
            return bare
    return lines


def _carries_on(previous: str, line: str, in_solution: bool) -> bool:
    if not previous or CHALLENGE.search(line):
        return False
    if in_solution:
        return bool(_MORE_MOVES.match(line))
    last_word = previous.rpartition(" ")[2]
    return bool(
        line.startswith(ARROW)
        or _MORE_TOKENS.match(line)
        or (last_word[-1].isdigit() and _REST_OF_TOKEN.match(line))
        or (_A_TURNSTILE.fullmatch(last_word) and _REST_OF_TURNSTILES.match(line))
    )
