"""The level list's row of packs, and its pages that show no levels."""

from ...game.base.commands import Action, Command
from ...game.game import Game
from ...game.pages.levels import LevelsPage, Listing, Tab
from ...game.saving.own_packs import PACKS_FOLDER
from ...packs.sources import install_command
from ...text import Message, plain
from ..toolkit import theme
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Hit, Rect, Role, State
from ..toolkit.theme import BODY, SMALL, STRONG
from ..toolkit.widgets import icon_button, plate

_NARROWEST_TAB = 100
_ARROW = 36


def draw_tabs(canvas: Canvas, game: Game, page: LevelsPage, row: Rect) -> None:
    """As many tabs as fit, round the one on show."""
    shown = range(len(page.tabs))
    if len(shown) * _NARROWEST_TAB > row.width:
        for by, x, icon in ((-1, row.x, "previous"), (1, row.right - _ARROW, "next")):
            label = game.text(Message("Next pack") if by > 0 else Message("Previous pack"))
            hit = Hit(
                f"tabs.{icon}",
                row._replace(x=x, width=_ARROW),
                label,
                Command(Listing.NEXT_TAB, by),
            )
            icon_button(canvas, hit, icon, rest=None)
        row = row._replace(x=row.x + _ARROW, width=row.width - 2 * _ARROW)
        count = max(int(row.width // _NARROWEST_TAB), 1)
        first = max(min(page.tab_index - (count - 1) // 2, len(shown) - count), 0)
        shown = shown[first : first + count]
    width = row.width / len(shown)
    for place, index in enumerate(shown):
        tab, current = page.tabs[index], index == page.tab_index
        name = game.text(tab.name)
        short = canvas.type.shorten(name, STRONG, width - 14)
        rect = row._replace(x=row.x + place * width, width=width)
        hit = Hit(
            f"tab{index}",
            rect,
            name,
            Command(Listing.SHOW_TAB, index),
            Role.TAB,
            State.ON if current else State.OFF,
            has_tooltip=short != name,
        )
        x, y = plate(canvas, hit, rest=theme.GOLD if current else theme.PANEL)
        total = _total(game, tab)
        canvas.text(
            f"{hit.id}.name",
            short,
            (x, y - 8 * bool(total)),
            STRONG,
            theme.INK if current else theme.CREAM,
        )
        colour = theme.INK if current else theme.CORAL if tab.problem else theme.MUTED
        canvas.text(f"{hit.id}.total", total, (x, y + 9), SMALL, colour)


def _total(game: Game, tab: Tab) -> str:
    if tab.problem:
        return game.text(Message("broken"))
    if tab.counted:
        return f"{sum(map(bool, tab.marks))}/{len(tab.marks)}"
    return "…" if tab.entry or tab.outside else ""


def draw_problem(canvas: Canvas, id: str, text: str, area: Rect) -> float:
    """A card at the top of `area`. Returns where it ends."""
    lines = canvas.type.wrap(text, BODY, area.width - 52, most=12)
    card = area._replace(height=len(lines) * BODY.line + 20)
    canvas.panel(id, card, theme.WINE)
    canvas.icon(f"{id}.icon", "warning", (card.x + 21, card.y + 19), 18, theme.CORAL)
    canvas.lines(f"{id}.text", lines, (card.x + 40, card.y + 10), align="left")
    return card.bottom + 8


def draw_adding_packs(canvas: Canvas, game: Game, page: LevelsPage, area: Rect) -> float:
    """How to get more packs, and which are broken. Returns where it ends."""
    ways = (
        (Message("Make your own pack in the editor (E)."), ""),
        (Message("Install a pack with this command. Click it to copy it."), install_command()),
        (Message("Or put its TOML file in this folder."), game.host.storage.place(PACKS_FOLDER)),
    )
    y = area.y + 10
    for index, (words, code) in enumerate(ways):
        lines = canvas.type.wrap(game.text(words), BODY, area.width - 8)
        y = canvas.lines(f"way{index}", lines, (area.x + 4, y), BODY, theme.MUTED, "left") + 6
        if code:
            lines = canvas.type.wrap(plain(code), BODY, area.width - 60)
            rect = Rect(area.x, y, area.width, len(lines) * BODY.line + 24)
            plate(canvas, Hit(f"code{index}", rect, plain(code), Command(Action.COPY_TEXT, code)))
            canvas.lines(f"code{index}.text", lines, (rect.x + 14, y + 12), align="left")
            canvas.icon(
                f"code{index}.icon", "copy", (rect.right - 22, rect.centre[1]), 18, theme.GOLD
            )
            y = rect.bottom
        y += 10
    for index, tab in enumerate(page.tabs):
        if tab.problem:
            y = draw_problem(canvas, f"broken{index}", game.text(tab.problem), area._replace(y=y))
    return y
