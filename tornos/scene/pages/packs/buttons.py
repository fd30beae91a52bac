"""Buttons with their name under their icon, as the level list and the editor have."""

from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Hit, Rect, State
from ...toolkit.theme import SMALL
from ...toolkit.widgets import plate

TOOL_HEIGHT = 50


def tool_button(canvas: Canvas, hit: Hit, icon: str, caption: str, *, main: bool = False) -> None:
    x, y = plate(canvas, hit, rest=theme.GOLD if main else theme.PANEL)
    enabled = hit.state is not State.DISABLED
    colour = theme.INK if main else theme.CREAM if enabled else theme.MUTED
    canvas.icon(f"{hit.id}.icon", icon, (x, y - 8), 17, colour if enabled else theme.DISABLED)
    canvas.text(f"{hit.id}.label", caption, (x, y + 10), SMALL, colour)


def side_by_side(row: Rect, count: int) -> list[Rect]:
    width = row.width / count
    return [row._replace(x=row.x + index * width, width=width) for index in range(count)]
