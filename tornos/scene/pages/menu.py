"""The menu, as a panel under its button."""

from ...game.base.commands import Action, Command
from ...game.base.controls import Control
from ...game.base.inputs import Device
from ...game.game import Game
from ...game.pages.menu import MenuPage
from ..toolkit import theme
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Hit, Rect, Role, State
from ..toolkit.scroll import Scroll
from ..toolkit.theme import BODY, BUTTON, MARGIN, Layer
from ..toolkit.widgets import (
    as_switch,
    close_button,
    control_hit,
    drop_shadow,
    key_caps,
    key_names,
    plate,
)
from .view import View

_WIDTH = 360
_PADDING = 6
_ROW = 36
_FINGER_ROW = 44


class MenuView(View[MenuPage]):
    shows = MenuPage
    see_through = True

    def draw(self, canvas: Canvas) -> None:
        _draw_menu(canvas, self.game, self.page, self.scroll)


def _draw_menu(canvas: Canvas, game: Game, menu: MenuPage, scroll: Scroll) -> None:
    window = canvas.size
    canvas.panel("scrim", window, theme.INK, Layer.BACKDROP, corner=0, image="solid", opacity=0.7)
    canvas.hit(Hit("scrim", window, "", Command(Action.CLOSE), Role.SURFACE))
    close_button(canvas, game, window.right - MARGIN, MARGIN)

    top, row = MARGIN + BUTTON + 2, _FINGER_ROW if game.device is Device.TOUCH else _ROW
    room = window.height - top - MARGIN - 2 * _PADDING
    columns = 2 if len(menu.rows) * row > room and window.width >= 2 * _WIDTH + 40 else 1
    rows = -(-len(menu.rows) // columns)
    width = min(columns * _WIDTH, window.width - 2 * MARGIN)
    panel = Rect(window.right - MARGIN - width, top, width, min(rows * row, room) + 2 * _PADDING)
    drop_shadow(canvas, "menu.shadow", panel, 20)
    canvas.panel("menu", panel, theme.PANEL, corner=14)
    canvas.hit(Hit("menu", panel, "", role=Role.SURFACE))

    inside = panel.inset(_PADDING)
    scroll.fit(inside._replace(width=inside.width + 3), rows * row)
    for index, control in enumerate(menu.rows):
        column, place = divmod(index, rows)
        item_width = inside.width / columns
        rect = Rect(inside.x + column * item_width, inside.y + place * row, item_width - 2, row)
        draw_row(canvas.scrolling(), game, "menu", control, rect)
    scroll.draw_bar(canvas)


def draw_row(canvas: Canvas, game: Game, list_id: str, control: Control, rect: Rect) -> None:
    """A control's icon, label and key, and its switch if it is one."""
    hit = as_switch(game, control_hit(game, control.action, rect))
    hit = hit._replace(id=f"{list_id}.{hit.id}", has_tooltip=False)
    _, y = plate(canvas, hit, rest=None)
    canvas.icon(f"{hit.id}.icon", control.icon, (hit.rect.x + 20, y), 19, theme.GOLD)
    right = hit.rect.right - 8
    if hit.role is Role.SWITCH:
        on = hit.state is State.ON
        track = Rect(right - 34, y - 10, 34, 20)
        canvas.panel(f"{hit.id}.track", track, theme.GOLD if on else theme.DISABLED, Layer.RIM)
        knob = Rect.around(track.right - 10 if on else track.x + 10, y, 14, 14)
        canvas.panel(f"{hit.id}.knob", knob, theme.INK if on else theme.CREAM, Layer.TILE)
        right = track.x - 8
    if game.device is not Device.TOUCH:
        right = key_caps(canvas, hit.id, key_names(game, control)[:1], right, y)
    left = hit.rect.x + 38
    lines = canvas.type.wrap(game.text(control.label), BODY, right - left)
    canvas.lines(f"{hit.id}.label", lines, (left, y - len(lines) * BODY.line / 2), align="left")
