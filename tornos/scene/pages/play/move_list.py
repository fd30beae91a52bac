"""The list of moves, where a click goes to a move. Only the rows in view are ever drawn."""

from ....game.base.commands import Action, Command
from ....game.base.names import direction_name
from ....game.game import Game
from ....text import Message
from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Hit, Rect, Role, State
from ...toolkit.scroll import Scroll
from ...toolkit.theme import BUTTON, SMALL, STRONG, Layer
from ...toolkit.widgets import plate

_HEAD = 30
_NUMBERS = 30
"""The width of the margin that has each row's first number."""
_SCROLL_BAR = 8
_NARROWEST = 50
_FADED = 0.4


def is_part_of_list(hit_id: str) -> bool:
    return hit_id.startswith(("moves", "scrollbar"))


def draw_move_list(canvas: Canvas, game: Game, scroll: Scroll, area: Rect) -> None:
    attempt, title = game.play.attempt, game.text(Message("Moves"))
    canvas.text("moves.title", title, (area.x + 6, area.y + 12), STRONG, align="left")
    rule = Rect(area.x + 4, area.y + _HEAD - 4, area.width - 8, 1)
    canvas.panel("moves.rule", rule, theme.RAISED)
    body = area._replace(y=area.y + _HEAD, height=area.height - _HEAD)
    room = body.width - _NUMBERS - _SCROLL_BAR
    columns = min(int(room // _NARROWEST), 5)
    # Places for the moves of a perfect solution show how far there is to go.
    places = max(len(attempt.move_list), game.analysis.minimum or 0)
    scroll.fit(body, -(-places // columns) * BUTTON)

    def rect_of(index: int) -> Rect:
        row, column = divmod(index, columns)
        width = room / columns
        return Rect(body.x + _NUMBERS + column * width, body.y + row * BUTTON, width, BUTTON)

    resting = not scroll.moving
    scroll.reveal(rect_of(max(attempt.cursor - 1, 0)), (attempt.key, attempt.cursor))
    if resting:  # Gliding after each move would lay the whole page out for every frame.
        scroll.advance(0, at_once=True)
    canvas.hit(Hit("moves", body, "", role=Role.SURFACE))
    rows = range(int(scroll.offset // BUTTON), int((scroll.offset + body.height) // BUTTON) + 1)
    sheet, rise = canvas.scrolling(), 0
    if not canvas.takes_presses:  # Nothing is clipped under another page: show whole rows.
        first = round(scroll.offset / BUTTON)
        rows, sheet, rise = range(first, first + int(body.height // BUTTON)), canvas, first * BUTTON
    for index in range(rows.start * columns, min(rows.stop * columns, places)):
        rect = rect_of(index)
        rect = rect._replace(y=rect.y - rise)
        if index % columns == 0:
            at = rect.x - 5, rect.centre[1]
            sheet.text(f"moves.row{index}", str(index + 1), at, SMALL, theme.MUTED, "right")
        if index < len(attempt.move_list):
            _move(sheet, game, index, rect, title)
        else:
            dot = Rect.around(*rect.centre, 8, 8)
            sheet.panel(f"moves.place{index}", dot, theme.RAISED)
    scroll.draw_bar(canvas)


def _move(canvas: Canvas, game: Game, index: int, rect: Rect, group: str) -> None:
    attempt, number = game.play.attempt, index + 1
    token, direction = attempt.move_list[index].move
    words = Message("{token} {direction}", token=token, direction=direction_name(direction))
    state = State.ON if number == attempt.cursor else State.READY
    command = Command(Action.GO_TO_MOVE, number)
    made = number <= attempt.cursor
    is_secret = attempt.borrowed and not (made or attempt.helped)  # To see it would be help.
    label = f"{number}. {'?' if is_secret else game.text(words)}"
    hit = Hit(f"moves.{number}", rect, label, command, Role.ITEM, state, group=group)
    x, y = plate(canvas, hit, rest=theme.PANEL if made else None)
    if is_secret:
        canvas.icon(f"{hit.id}.way", "help", (x, y), 20, theme.DISABLED)
        return
    opacity = 1 if made else _FADED
    canvas.image(f"{hit.id}.token", f"token-{token}", (x - 9, y), 0.1, Layer.ICON, opacity=opacity)
    colour = theme.CREAM if made else theme.DISABLED
    canvas.icon(f"{hit.id}.way", "back", (x + 12, y), 16, colour, 90 * direction + 90)
    if state is State.ON:
        canvas.panel("moves.current", rect.inset(1), theme.GOLD, Layer.RIM, image="outline")
