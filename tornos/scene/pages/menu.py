"""The menu, as a panel under its button."""

from ...game.base.commands import Action, Command
from ...game.base.controls import Control
from ...game.game import SWITCHES, Game
from ...game.pages.menu import Menu
from ..toolkit import theme
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Hit, Rect
from ..toolkit.scroll import Scroll
from ..toolkit.theme import BODY, BUTTON, MARGIN, Layer, LayerGroup
from ..toolkit.widgets import close_button, drop_shadow, key_caps, key_names, plate

_WIDTH = 360
_PADDING = 6
_ROW = 36
_FINGER_ROW = 44


def draw_menu(canvas: Canvas, game: Game, menu: Menu, scroll: Scroll) -> None:
    canvas, window = canvas.on(LayerGroup.OVERLAY), canvas.size
    canvas.panel("scrim", window, theme.INK, Layer.BACKDROP, corner=0, image="solid", opacity=0.7)
    canvas.hit(Hit("scrim", window, Command(Action.CLOSE)))
    close_button(canvas, game, window.right - MARGIN, MARGIN)

    top, row = MARGIN + BUTTON + 2, _FINGER_ROW if game.host.touch else _ROW
    room = window.height - top - MARGIN - 2 * _PADDING
    columns = 2 if len(menu.items) * row > room and window.width >= 2 * _WIDTH + 40 else 1
    rows = -(-len(menu.items) // columns)
    width = min(columns * _WIDTH, window.width - 2 * MARGIN)
    panel = Rect(window.right - MARGIN - width, top, width, min(rows * row, room) + 2 * _PADDING)
    drop_shadow(canvas, "menu.shadow", panel, 20)
    canvas.panel("menu", panel, theme.PANEL, corner=14)
    canvas.hit(Hit("menu", panel))

    inside = panel.inset(_PADDING)
    scroll.fit(inside._replace(width=inside.width + 3), rows * row)
    for index, control in enumerate(menu.items):
        column, place = divmod(index, rows)
        item_width = inside.width / columns
        rect = Rect(inside.x + column * item_width, inside.y + place * row, item_width - 2, row)
        if index == menu.highlighted:
            scroll.reveal(rect, index)
        hit = Hit(f"menu.{control.action.name}", rect, Command(Action.CHOOSE, index))
        _item(canvas.scrolling(), game, control, hit, highlighted=index == menu.highlighted)
    scroll.draw_bar(canvas)


def _item(canvas: Canvas, game: Game, control: Control, hit: Hit, *, highlighted: bool) -> None:
    _, y = plate(canvas, hit, rest=theme.HOVERED if highlighted else None)
    canvas.icon(f"{hit.id}.icon", control.icon, (hit.rect.x + 20, y), 19, theme.GOLD)
    right = hit.rect.right - 8
    if control.action in SWITCHES:
        on = getattr(game.settings, SWITCHES[control.action])
        track = Rect(right - 34, y - 10, 34, 20)
        canvas.panel(f"{hit.id}.track", track, theme.GOLD if on else theme.DISABLED, Layer.RIM)
        knob = Rect.around(track.right - 10 if on else track.x + 10, y, 14, 14)
        canvas.panel(f"{hit.id}.knob", knob, theme.INK if on else theme.CREAM, Layer.TILE)
        right = track.x - 8
    if not game.host.touch:
        right = key_caps(canvas, hit.id, key_names(game, control)[:1], right, y)
    left = hit.rect.x + 38
    lines = canvas.type.wrap(game.text(control.label), BODY, right - left)
    canvas.lines(f"{hit.id}.label", lines, (left, y - len(lines) * BODY.line / 2), align="left")
