"""The ways in which a text can fail to be a challenge."""

from collections.abc import Callable
from functools import partial

from ..text import Message, StrMessage, UserError, plain

_WORD_LIMIT = 24

_CAUSES = {
    "empty": Message("there is no text"),
    "too-long": Message("the text is longer than the limit of 64 KB"),
    "not-a-challenge": Message("“{word}” does not begin a challenge such as NO S NSO O 2 3 A"),
    "bad-turnstile": Message("“{word}” is not a turnstile: use N, E, S and O, or - for none"),
    "repeated-arm": Message("the turnstile “{word}” has an arm twice"),
    "too-few-turnstiles": Message("a challenge has four turnstiles, but “{word}” has fewer"),
    "too-many-turnstiles": Message("a challenge has four turnstiles, and “{word}” is a fifth"),
    "overlap": Message("the turnstiles “{word}” have arms on the same border"),
    "bad-coordinate": Message("“{word}” is not a column or a row: use 1, 2 or 3"),
    "unfinished-token": Message("the token “{word}” needs a column, a row and a letter"),
    "bad-token": Message("no token is called “{word}”: use A, B, C, D, or X for a grey"),
    "shared-cell": Message("“{word}” puts a second token in one cell"),
    "repeated-colour": Message("the colour “{word}” is there twice"),
    "too-many-greys": Message("there can be four greys at most, and “{word}” is a fifth"),
    "no-colour": Message("there is no coloured token: add A, B, C or D"),
    "solved": Message("it is solved already: every colour is at home"),
    "bad-move": Message("move {number}, “{word}”, is not a token and a direction, such as Ad"),
    "bad-direction": Message(
        "move {number}, “{word}”, has no known direction: "
        "use a (up), b (down), i (left) or d (right)"
    ),
    "absent-token": Message("move {number}, “{word}”, names a token that is not on the board"),
    "illegal-move": Message("move {number}, “{word}”, is illegal: {reason}"),
    "zero-for-o": Message("“{word}” has a zero: write the letter O for west, or - for no arms"),
    "letter-first": Message("the token “{word}” has its letter first: write column, row, letter"),
    "stray-moves": Message("the moves “{word}” solve no challenge before them"),
    "commented-out": Message("the challenge is in a comment: remove the # before it"),
    "empty-link": Message("the link “{word}” holds no challenge"),
    "token-or-columns": Message(
        "“{word}” may be a token or two columns: space it like the others, or add a header row"
    ),
    "failed-formula": Message(
        "the spreadsheet took this for a formula and wrote “{word}”: format the column as text"
    ),
    "not-text": Message("it is damaged or in another encoding: save it as UTF-8"),
    "bad-turnstiles": Message("“{word}” is not four turnstiles, each from 0 to 15"),
    "bad-placement": Message("“{word}” is not a token, A to D or 1 to 4, in a cell from 0 to 8"),
    "repeated-token": Message("the token “{word}” is there twice"),
}


class NotationError(UserError, ValueError):
    """Text that cannot be read. `code` names the cause and `word` is the part at fault."""

    message: StrMessage

    def __init__(self, code: str, word: str = "", **details: object) -> None:
        self.code = code
        self.word = word
        template = _CAUSES[str(details.get("wording", code))].template
        super().__init__(StrMessage(template, word=plain(word, _WORD_LIMIT), **details))

    def __reduce__(self) -> tuple[Callable[[], "NotationError"], tuple[()]]:
        """Exceptions are rebuilt from their message by default, which this one cannot be."""
        details = {name: value for name, value in self.message.values.items() if name != "word"}
        return partial(type(self), self.code, self.word, **details), ()


class InvalidPositionError(NotationError):
    """A board that cannot be, or a challenge that is solved already."""


class ImpossiblePositionError(InvalidPositionError, KeyError, IndexError):
    """A `Position` that cannot be. Programs written for version 1.0 catch it as a failed lookup."""

    def __str__(self) -> str:
        return str(self.message)  # which a `KeyError` would put in quotes


class IllegalMoveError(NotationError):
    """A well-formed move that cannot be made."""
