"""The level list's tabs: in a row on a narrow window, and in a column on a wide one."""

from ....game.base.commands import Command
from ....game.pages.packs.levels import LevelsPage, Listing
from ....game.pages.packs.tabs import Tab
from ....game.playing.scores import Mark
from ....text import Message
from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Colour, Hit, Rect, Role, State
from ...toolkit.theme import SMALL, STRONG, Layer
from ...toolkit.widgets import icon_button, plate
from .buttons import side_by_side

TAB_HEIGHT = 48

_NARROWEST_TAB = 86
_ARROW = 36


def draw_tab_row(canvas: Canvas, page: LevelsPage, row: Rect) -> None:
    shown = range(len(page.tabs))
    if len(shown) * _NARROWEST_TAB > row.width:
        _arrow(canvas, page, -1, row._replace(width=_ARROW), "previous")
        _arrow(canvas, page, 1, row._replace(x=row.right - _ARROW, width=_ARROW), "next")
        row = row._replace(x=row.x + _ARROW, width=row.width - 2 * _ARROW)
        shown = _round_the_current(page, int(row.width // _NARROWEST_TAB))
    for index, rect in zip(shown, side_by_side(row, len(shown)), strict=True):
        hit, total = (
            _hit(canvas, page, index, rect, rect.width - 9),
            _total(page, page.tabs[index]),
        )
        x, y = plate(canvas, hit, rest=theme.GOLD if hit.state is State.ON else theme.PANEL)
        name = canvas.type.shorten(page.game.text(page.tabs[index].name), STRONG, rect.width - 9)
        strong, faint = _colours(hit, page.tabs[index])
        canvas.text(f"{hit.id}.name", name, (x, y - 8 * bool(total)), STRONG, strong)
        canvas.text(f"{hit.id}.total", total, (x, y + 9), SMALL, faint)


def draw_tab_column(canvas: Canvas, page: LevelsPage, column: Rect) -> None:
    shown = range(len(page.tabs))
    if len(shown) * TAB_HEIGHT > column.height:
        foot = column._replace(y=column.bottom - _ARROW, height=_ARROW)
        up, down = side_by_side(foot, 2)
        _arrow(canvas, page, -1, up, "up")
        _arrow(canvas, page, 1, down, "down")
        shown = _round_the_current(page, int((column.height - _ARROW) // TAB_HEIGHT))
    for place, index in enumerate(shown):
        tab = page.tabs[index]
        rect = column._replace(y=column.y + place * TAB_HEIGHT, height=TAB_HEIGHT)
        total, left, right = _total(page, tab), rect.x + 14, rect.right - 14
        room = right - left - (canvas.type.width(total, SMALL) + 8 if total else 0)
        hit = _hit(canvas, page, index, rect, room)
        _, y = plate(canvas, hit, rest=theme.GOLD if hit.state is State.ON else theme.PANEL)
        strong, faint = _colours(hit, tab)
        if tab.counted:
            _progress(canvas, hit, tab, Rect(left, y + 9, right - left, 4))
            y -= 5
        name = canvas.type.shorten(page.game.text(tab.name), STRONG, room)
        canvas.text(f"{hit.id}.name", name, (left, y), STRONG, strong, "left")
        canvas.text(f"{hit.id}.total", total, (right, y), SMALL, faint, "right")


def _round_the_current(page: LevelsPage, count: int) -> range:
    count = max(count, 1)
    first = max(min(page.tabs.index(page.tab) - (count - 1) // 2, len(page.tabs) - count), 0)
    return range(len(page.tabs))[first : first + count]


def _arrow(canvas: Canvas, page: LevelsPage, by: int, rect: Rect, icon: str) -> None:
    label = page.game.text(Message("Previous pack") if by < 0 else Message("Next pack"))
    hit = Hit(
        f"tabs.{'previous' if by < 0 else 'next'}", rect, label, Command(Listing.NEXT_TAB, by)
    )
    icon_button(canvas, hit._replace(has_tooltip=True), icon, rest=None)


def _hit(canvas: Canvas, page: LevelsPage, index: int, rect: Rect, room: float) -> Hit:
    game, tab = page.game, page.tabs[index]
    label = name = game.text(tab.name)
    if tab.counted:
        solved = Message("{solved} of {total} solved", solved=_solved(tab), total=len(tab.marks))
        label = f"{name}, {game.text(solved)}"
    elif tab.problem:
        label = f"{name}, {_total(page, tab)}"
    return Hit(
        f"tab{index}",
        rect,
        label,
        Command(Listing.SHOW_TAB, index),
        Role.TAB,
        State.ON if tab is page.tab else State.READY,
        has_tooltip=canvas.type.width(name, STRONG) > room,
        group=game.text(Message("Packs")),
    )


def _colours(hit: Hit, tab: Tab) -> tuple[Colour, Colour]:
    if hit.state is State.ON:
        return theme.INK, theme.INK
    return theme.CREAM, theme.CORAL if tab.problem else theme.MUTED


def _solved(tab: Tab) -> int:
    return len(tab.marks) - tab.marks.count(Mark.UNSOLVED)


def _total(page: LevelsPage, tab: Tab) -> str:
    if tab.problem:
        return page.game.text(Message("broken"))
    if tab.counted:
        return f"{_solved(tab)}/{len(tab.marks)}"
    return "…" if tab.entry and (tab.pack or tab.reading) else ""


def _progress(canvas: Canvas, hit: Hit, tab: Tab, bar: Rect) -> None:
    current = hit.state is State.ON
    canvas.panel(f"{hit.id}.bar", bar, theme.DEEP_GOLD if current else theme.HOVERED, Layer.RIM)
    if solved := _solved(tab):
        done = bar._replace(width=max(bar.width * solved / len(tab.marks), bar.height))
        canvas.panel(f"{hit.id}.done", done, theme.INK if current else theme.MINT, Layer.TILE)
