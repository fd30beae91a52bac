"""The help page: the rules in three pictures, and the controls table."""

from ...engine import Direction, Move, Refusal, apply_move, read
from ...game.base.controls import CONTROLS, Control
from ...game.base.events import Blocked
from ...game.game import Game
from ...game.pages.help import HelpPage
from ...text import Message
from ..board import markers
from ..board.motion import Picture, Stride
from ..board.pieces import BoardView
from ..toolkit import theme
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Rect
from ..toolkit.scroll import Scroll
from ..toolkit.theme import BODY, BUTTON, MARGIN, SMALL, STRONG
from ..toolkit.widgets import key_caps, key_names, page_heading
from .view import View

# A board, the step that its picture shows and how far that has gone, and the caption.
_RULES = (
    (
        "- - - - 2 1 A 3 2 D 1 3 X",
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
    "You can play its others here: copy one there, and paste it."
)


class HelpView(View[HelpPage]):
    shows = HelpPage

    def draw(self, canvas: Canvas) -> None:
        _draw_help(canvas, self.game, self.scroll)


def _draw_help(canvas: Canvas, game: Game, scroll: Scroll) -> None:
    window = canvas.size
    width = min(window.width - 2 * MARGIN, 620)
    top = MARGIN + BUTTON + 4
    column = Rect((window.width - width) / 2, top, width, window.height - top)
    page_heading(canvas, game, HelpPage.title, column)

    page, left, width = canvas.scrolling(), column.x + 6, width - 20
    y = _rules(page, game, Rect(left, top + 4, width, 0))
    lines = canvas.type.wrap(game.text(_ORIGIN), BODY, width)
    y = page.lines("origin", lines, (left, y + 6), BODY, theme.MUTED, "left")
    page.text(
        "controls", game.text(Message("Controls")), (left, y + 26), STRONG, theme.GOLD, "left"
    )
    y += 42
    for row, control in enumerate(control for control in CONTROLS if control.keys):
        y = _control(page, game, control, Rect(left, y, width, 0), striped=row % 2 == 0)
    scroll.fit(column, y - top + MARGIN)
    scroll.draw_bar(canvas)


def _rules(canvas: Canvas, game: Game, area: Rect) -> float:
    """Side by side if there is room, else each beside its caption. Returns where they end."""
    side_by_side = area.width >= 440
    side = (area.width - 28) / 3 if side_by_side else 104
    bottom = area.y
    for index, (text, move, travelled, caption) in enumerate(_RULES):
        if side_by_side:
            rect = Rect(area.x + index * (side + 14), area.y, side, side)
            lines = canvas.type.wrap(game.text(caption), BODY, side)
            start = rect.x, rect.bottom + 8
        else:
            rect = Rect(area.x, bottom, side, side)
            lines = canvas.type.wrap(game.text(caption), BODY, area.width - side - 14)
            start = rect.right + 14, rect.centre[1] - len(lines) * BODY.line / 2
        _rule_picture(BoardView(canvas, f"rule{index}", rect), text, move, travelled)
        end = canvas.lines(f"rule{index}.caption", lines, start, align="left")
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


def _control(canvas: Canvas, game: Game, control: Control, row: Rect, *, striped: bool) -> float:
    id, left = f"help.{control.action.name}", row.x + 36
    names = key_names(game, control)
    room = key_caps(canvas.blank(), id, names, row.right - 6, 0) - left
    label = canvas.type.wrap(game.text(control.label), BODY, room)
    mouse = canvas.type.wrap(game.text(control.mouse), SMALL, room) if control.mouse else []
    row = row._replace(height=len(label) * BODY.line + len(mouse) * SMALL.line + 14)
    if striped:
        canvas.panel(id, row, theme.PANEL, corner=8)
    canvas.icon(f"{id}.icon", control.icon, (row.x + 18, row.centre[1]), 18, theme.MUTED)
    key_caps(canvas, id, names, row.right - 6, row.centre[1])
    y = canvas.lines(f"{id}.label", label, (left, row.y + 7), align="left")
    canvas.lines(f"{id}.mouse", mouse, (left, y), SMALL, theme.MUTED, "left")
    return row.bottom
