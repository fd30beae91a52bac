"""The move counter, and the record and the minimum in brackets."""

from ....game import report
from ....game.game import Game
from ....text import Counted, Message
from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Colour, Hit, Rect, Role
from ...toolkit.theme import BODY, HEADING, SMALL, STRONG, Font

_MOVES = Message("moves"), Message("mov.")
_MINIMUM = Message("minimum"), Message("min.")
_BEST = Message("best/minimum"), Message("best/min.")
_TROPHY = 14
"""Room for the sign that stands for “best” where the word does not fit."""


def draw_counter(canvas: Canvas, game: Game, rect: Rect) -> None:
    """`3/5` and `(11/9)`, each with as many words as fit. Its tooltip says it all."""
    attempt, y = game.play.attempt, rect.centre[1]
    best, minimum = game.records.best(attempt.start), game.analysis.minimum
    perfect = best and not best.helped and len(best.moves) == minimum
    count = f"{attempt.cursor}/{len(attempt.move_list)}"
    large = HEADING if canvas.type.width(count, HEADING) <= rect.width - 32 else STRONG
    _figures(canvas, game, "count", count, large, theme.CREAM, _MOVES, rect, y - 3)

    colour = theme.GOLD if perfect else theme.MUTED
    brackets = report.minimum(game)
    room = rect.width - canvas.type.width(brackets, BODY) - 4
    needs_trophy = best and canvas.type.width(game.text(_BEST[-1]), SMALL) > room
    line = rect._replace(x=rect.x + _TROPHY, width=rect.width - _TROPHY) if needs_trophy else rect
    words = _BEST if best and not needs_trophy else _MINIMUM
    left = _figures(canvas, game, "minimum", brackets, BODY, colour, words, line, y + 16)
    if needs_trophy:
        canvas.icon("minimum.best", "trophy", (left - _TROPHY / 2 - 1, y + 11), 12, colour)
    canvas.hit(Hit("count", rect, _counter_in_words(game), role=Role.NOTE, has_tooltip=True))


def _figures(
    canvas: Canvas,
    game: Game,
    id: str,
    figures: str,
    font: Font,
    colour: Colour,
    words: tuple[Message, ...],
    room: Rect,
    baseline: float,
) -> float:
    """Figures, and after them the first of `words` that fits. Returns where they begin."""
    taken = canvas.type.width(figures, font) + 4
    texts = map(game.text, words)
    word = next(
        (each for each in texts if canvas.type.width(each, SMALL) <= room.width - taken), ""
    )
    left = room.centre[0] - (taken + canvas.type.width(word, SMALL)) / 2
    canvas.text(id, figures, (left, baseline - font.rise), font, colour, "left")
    at = left + taken, baseline - SMALL.rise
    canvas.text(f"{id}.word", word, at, SMALL, theme.MUTED, "left")
    return left


def _counter_in_words(game: Game) -> str:
    attempt = game.play.attempt
    sentences: list[Message] = [
        Counted(
            "{count} move made, of {listed} in the list.",
            "{count} moves made, of {listed} in the list.",
            attempt.cursor,
            listed=len(attempt.move_list),
        )
    ]
    if best := game.records.best(attempt.start):
        sentences.append(Message("Your best is {best}.", best=len(best.moves)))
    if minimum := game.analysis.minimum:
        sentences.append(Message("It can be done in {minimum}, and no fewer.", minimum=minimum))
    return " ".join(map(game.text, sentences))
