"""Finding the challenges in a whole forum post.

A label or a remark is skipped only if it is clearly not notation. Anything doubtful goes to the
reader with the challenge, so that a mistyped one is refused and never taken for another.
"""

import re
from collections.abc import Iterator

from .cleanup import check_size
from .errors import NotationError
from .notation import Challenge, read
from .post_lines import CHALLENGE, MOVES, TOKEN, TURNSTILE, plain_lines
from .rules import replay

# More than five turnstiles and a length take up, so that looking back costs a constant.
_LOOK_BACK = 40

# A dash is a turnstile, not a bullet, after another dash, after a label or after a length.
_FIFTH_TURNSTILE = r"(?:(?<!\w)[NESOW]{1,4}[^\w:]+|(?:(?<=- )|(?<=: )|(?:\A|(?<=: ))[0-9]+ )- )\Z"
_WORD_OF_PROSE = re.compile(r"(?<!\w)(?:[0-9] )?(?!(?:[A-DX]+|[a-dx]+)\b)[^\W0-9]{2,}\b")
_COUNT_OF_MOVES = r"[0-9]+ (?=mov|step|paso|jugada)"
_DATE_OR_SCORE = r"[0-9]+(?:(?:[/:][0-9]+)+|(?:-[0-9]+){2})(?!\w)"
_NEXT_LIST_NUMBER = r"[0-9]+[.:] \Z"
_OTHER_NUMBER = re.compile(
    rf"(?<![0-9])(?:{_COUNT_OF_MOVES}|{_DATE_OR_SCORE}|{_NEXT_LIST_NUMBER})", re.IGNORECASE
)
_PIECE_OF_TOKEN = re.compile(r"\b(?:[1-3]|[1-3]{2}[0-9]?|[B-DX])\b|[0-9] ?[^\W0-9]")
_MISTYPED_MOVE = re.compile(
    rf" (?:[A-D1-4][^\W0-9]\b|[A-D1-4]\Z|(?:[A-D1-4][abid])[A-D1-4]|\S+ (?-i:[A-D1-4][abid])\b)"
    rf"| \S{{1,3}} {MOVES}",
    re.IGNORECASE,
)
_START_OF_TOKENS = re.compile(r"(?<= )[0-9]\S? ?[0-9A-DX]", re.IGNORECASE)
_A_TOKEN = re.compile(TOKEN, re.IGNORECASE)
_A_TURNSTILE = re.compile(TURNSTILE, re.IGNORECASE)


def read_post(text: str) -> list[Challenge | NotationError]:
    """The challenge that `text` is, or else each one on its lines, readable or not.

    Raises a `NotationError` unless at least one is readable.
    """
    check_size(text)
    whole = _attempt(text)
    if isinstance(whole, Challenge):
        return [whole]
    found = [item for line in plain_lines(text) for item in _read_line(line)]
    if any(isinstance(item, Challenge) for item in found):
        return found
    raise next((item for item in found if isinstance(item, NotationError)), whole)


def _attempt(text: str) -> Challenge | NotationError:
    try:
        return read(text)
    except NotationError as error:
        return error.with_traceback(None)


def _read_line(line: str) -> Iterator[Challenge | NotationError]:
    matches = list(CHALLENGE.finditer(line))
    if not matches:
        yield from _near_miss(line)
        return
    ends = [match.start() for match in matches[1:]] + [len(line)]
    for match, end in zip(matches, ends, strict=True):
        text, remark = line[_beginning(match) : match.end()], line[match.end() : end]
        if match["solution"]:
            yield _read_with_solution(text, remark)
        else:
            yield _attempt(text + remark if _may_be_tokens(remark, match["board"]) else text)


def _beginning(match: re.Match[str]) -> int:
    """Where a challenge begins. Words such as `no`, `es` and `one` spell turnstiles too."""
    line, begin = match.string, match.start()
    if match["length"] or not begin:
        return begin
    first, _, rest = match["board"].partition(" ")
    if rest.isupper() and first != first.upper() and line[begin - 2 : begin] != ": ":
        return begin + len(first)
    fifth = _in_the_case_of(rest, _FIFTH_TURNSTILE).search(line, max(0, begin - _LOOK_BACK), begin)
    return fifth.start() if fifth else begin


def _may_be_tokens(remark: str, board: str) -> bool:
    """Whether it holds a whole token, or a piece of one before its first word."""
    opening = _WORD_OF_PROSE.split(_OTHER_NUMBER.sub(" ", remark), maxsplit=1)[0]
    return bool(_PIECE_OF_TOKEN.search(opening) or _in_the_case_of(board, TOKEN).search(remark))


def _in_the_case_of(board: str, pattern: str) -> re.Pattern[str]:
    """Beside a challenge in capitals, small letters are prose."""
    return re.compile(pattern, re.NOFLAG if board.isupper() else re.IGNORECASE)


def _read_with_solution(text: str, remark: str) -> Challenge | NotationError:
    result = _attempt(text)
    if isinstance(result, NotationError):
        # The remark's first word may look like a move, as in `da igual`.
        shorter = _attempt(text.rpartition(" ")[0]) if remark else result
        return shorter if isinstance(shorter, Challenge) and _finishes(shorter) else result
    if _MISTYPED_MOVE.match(remark) and not _finishes(result):
        return _attempt(text + remark)
    return result


def _finishes(challenge: Challenge) -> bool:
    return replay(challenge.start, challenge.moves)[-1].solved


def _near_miss(line: str) -> Iterator[NotationError]:
    """What is wrong with a line that has three turnstiles or more, and then a token's start."""
    for tokens in _START_OF_TOKENS.finditer(line):
        before = line[max(0, tokens.start() - _LOOK_BACK) : tokens.start()]
        words = before.rpartition(":")[2].split()[-4:]
        turnstiles = " ".join(filter(_A_TURNSTILE.fullmatch, words))
        if turnstiles.count(" ") >= 2 and (
            turnstiles.isupper() or _A_TOKEN.match(line, tokens.start())
        ):
            error = _attempt(" ".join([*words, line[tokens.start() :]]))
            if isinstance(error, NotationError):
                yield error
            return
