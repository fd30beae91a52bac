"""The help page: the rules in three pictures, and the controls table."""

from ...engine import Direction, Move, Refusal, apply_move, read
from ...game.base.controls import Control
from ...game.base.devices import ByDevice
from ...game.base.events import Blocked
from ...game.base.inputs import Device
from ...game.game import Game
from ...game.pages.help import HelpPage
from ...text import Message
from ..board import markers
from ..board.motion import Picture, Stride
from ..board.pieces import BoardView
from ..toolkit import theme
from ..toolkit.backdrop import ornaments
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Rect
from ..toolkit.theme import BODY, BUTTON, MARGIN, SMALL, STRONG
from ..toolkit.widgets import key_caps, key_names, page_heading
from .view import View

# A board, the step that its picture shows and how far that has gone, and the caption.
_RULES = (
    (
        "- - - - 3 1 A 3 2 D 1 3 X",
        Move("A", Direction.LEFT),
        0,
        Message("Walk each colour to its own corner. Greys have no home."),
    ),
    (
        "- - - NS 2 2 D",
        Move("D", Direction.RIGHT),
        0.55,
        Message("Pushing an arm turns its whole turnstile a quarter."),
    ),
    (
        "- - - NS 2 2 D 2 3 X",
        Move("D", Direction.RIGHT),
        0.25,
        Message("It will not turn if any arm would hit a token or another arm."),
    ),
)
_ORIGIN = Message(
    "Only the first challenge is from the original Juego de Tornos. "
    "Any other that is written in its notation, as on a forum, can be pasted here."
)
_ABOUT_BUTTONS = ByDevice(
    Message("Rest the mouse on a button to see what it does."),
    touch=Message("Hold a button to see what it does."),
)

_WIDEST = 860
_TWO_COLUMNS_FROM = 700
_LARGEST_PICTURE = 190
_GUTTER = 24


class HelpView(View[HelpPage]):
    """One column of controls, or two where they fit."""

    shows = HelpPage
    _laid_out: tuple[object, Canvas, float] | None = None
    """What the contents depend on, the contents, and where they end. Scrolling changes none."""

    def draw(self, canvas: Canvas) -> None:
        game, window = self.game, canvas.size
        width, top = min(window.width - 2 * MARGIN, _WIDEST), MARGIN + BUTTON + 4
        column = Rect((window.width - width) / 2, top, width, window.height - top)
        ornaments(canvas, column.x)
        page_heading(canvas, game, HelpPage.title, column)

        conditions = window, canvas.type, game.language, game.device
        if self._laid_out is None or self._laid_out[0] != conditions:
            page, area = canvas.scrolling().blank(), Rect(column.x + 6, top + 4, width - 20, 0)
            self._laid_out = conditions, page, self._contents(page, area)
        _, page, bottom = self._laid_out
        canvas.scrolling().add(page)
        self.scroll.fit(column, bottom - top + 2 * MARGIN)
        self.scroll.draw_bar(canvas)

    def _contents(self, canvas: Canvas, area: Rect) -> float:
        """Returns where they end."""
        game = self.game
        y = _rules(canvas, game, area)
        y = _paragraph(canvas, "buttons", game.text(_ABOUT_BUTTONS), area._replace(y=y + 4))
        y = self._sections(canvas, area._replace(y=y))
        return _paragraph(canvas, "origin", game.text(_ORIGIN), area._replace(y=y + 18))

    def _sections(self, canvas: Canvas, area: Rect) -> float:
        """Each goes in the column that is shortest so far. Returns where they end."""
        count = 2 if area.width >= _TWO_COLUMNS_FROM else 1
        width = (area.width - (count - 1) * _GUTTER) / count
        columns = [Rect(area.x + i * (width + _GUTTER), area.y, width, 0) for i in range(count)]
        for index, (heading, controls) in enumerate(self.page.sections()):
            columns.sort(key=lambda column: column.y)
            left, y = columns[0].x, columns[0].y + 42
            words = self.game.text(heading)
            canvas.text(f"section{index}", words, (left, y - 16), STRONG, theme.GOLD, "left")
            for row, control in enumerate(controls):
                rect = Rect(left, y, width, 0)
                y = _control(
                    canvas, self.game, f"help{index}.{row}", control, rect, striped=row % 2 == 0
                )
            columns[0] = columns[0]._replace(y=y)
        return max(column.y for column in columns)


def _paragraph(canvas: Canvas, id: str, text: str, area: Rect) -> float:
    lines = canvas.type.wrap(text, BODY, area.width)
    return canvas.lines(id, lines, (area.x, area.y), BODY, theme.MUTED, "left")


def _rules(canvas: Canvas, game: Game, area: Rect) -> float:
    """Side by side if there is room, else each beside its caption. Returns where they end."""
    side_by_side = area.width >= 440
    pitch = area.width / len(_RULES)
    side = min(pitch - 14, _LARGEST_PICTURE, canvas.size.height * 0.42) if side_by_side else 104
    bottom = area.y
    for index, (text, move, travelled, caption) in enumerate(_RULES):
        if side_by_side:
            rect = Rect(area.x + index * pitch + (pitch - side) / 2, area.y, side, side)
            lines = canvas.type.balance(game.text(caption), BODY, pitch - 14)
            start = rect.centre[0], rect.bottom + 8
        else:
            rect = Rect(area.x, bottom, side, side)
            lines = canvas.type.wrap(game.text(caption), BODY, area.width - side - 14)
            start = rect.right + 14, rect.centre[1] - len(lines) * BODY.line / 2
        _rule_picture(BoardView(canvas, f"rule{index}", rect), text, move, travelled)
        end = canvas.lines(
            f"rule{index}.caption", lines, start, align="centre" if side_by_side else "left"
        )
        bottom = max(bottom, end + 8, rect.bottom + 8)
    return bottom


def _rule_picture(view: BoardView, text: str, move: Move, travelled: float) -> None:
    position = read(text).start
    result = apply_move(position, move)
    picture = Picture(position, Stride(move, travelled, result.turn) if travelled else None)
    view.floor()
    view.fittings(picture)
    view.characters(picture)
    if isinstance(result, Refusal):
        markers.obstacle(view, picture, Blocked(position, move, result), 1)
    elif result.turn:
        for arm in (Direction.UP, Direction.DOWN):
            view.arm_mark(f"was{arm}", result.turn.post, 90 * arm, theme.INK, 0.18)
    else:
        markers.arrow(view, position, move)


def _control(
    canvas: Canvas, game: Game, id: str, control: Control, row: Rect, *, striped: bool
) -> float:
    left = row.x + 36
    by_touch = game.device is Device.TOUCH
    names = [] if by_touch else key_names(game, control)
    other_way = game.text((control.touch if by_touch else control.mouse) or "")
    room = key_caps(canvas.blank(), id, names, row.right - 6, 0) - left
    label = canvas.type.wrap(game.text(control.label), BODY, room)
    way = canvas.type.wrap(other_way, SMALL, room) if other_way else []
    row = row._replace(height=len(label) * BODY.line + len(way) * SMALL.line + 14)
    if striped:
        canvas.panel(id, row, theme.PANEL, corner=8)
    if control.icon:
        canvas.icon(f"{id}.icon", control.icon, (row.x + 18, row.centre[1]), 18, theme.MUTED)
    y = canvas.lines(f"{id}.label", label, (left, row.y + 7), align="left")
    canvas.lines(f"{id}.way", way, (left, y), SMALL, theme.MUTED, "left")
    key_caps(canvas, id, names, row.right - 6, row.centre[1])
    return row.bottom
