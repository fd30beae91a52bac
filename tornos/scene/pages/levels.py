"""The level list: the packs, and a thumbnail of each level."""

from collections.abc import Callable, Mapping
from enum import Enum

from ...engine import Challenge, Direction
from ...game.base.commands import Action, Command
from ...game.base.language import Words
from ...game.pages.levels import LevelsPage, Listing, Tab
from ...game.playing.scores import Mark
from ...packs.model import Pack
from ...text import Counted, Message
from ..board.pieces import BoardView
from ..board.timeline import Timeline
from ..toolkit import theme
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Hit, Rect, Role, State
from ..toolkit.pointer import Pointer
from ..toolkit.scroll import Scroll
from ..toolkit.theme import BODY, BUTTON, MARGIN, SMALL, STRONG, Layer
from ..toolkit.widgets import page_heading, plate
from .level_grid import HEADING_HEIGHT, Grid
from .level_tabs import draw_adding_packs, draw_problem, draw_tabs
from .play import MARK_COLOURS
from .view import View

_MARK_ICONS = {Mark.PERFECT: "star", Mark.SOLVED: "tick", Mark.HELPED: "hint"}
_FOOT = 2 * BODY.line + 26


class LevelsView(View[LevelsPage]):
    """Keeps the thumbnails that are in view, so that scrolling draws only the new ones."""

    shows = LevelsPage

    def __init__(self, page: LevelsPage, timeline: Timeline, pointer: Pointer) -> None:
        super().__init__(page, timeline, pointer)
        self._grid: Grid | None = None
        self._thumbnails: dict[tuple[int, Mark], Canvas] = {}

    def handlers(self) -> Mapping[Enum, Callable[..., Command | None]]:
        return {Action.MOVE: self._arrow}

    def _arrow(self, direction: Direction) -> Command:
        """What an arrow key means here."""
        page = self.page
        if page.tab.pack is None or self._grid is None:
            return Command(Listing.NEXT_TAB, sum(direction.offset))
        return Command(Listing.HIGHLIGHT, self._grid.neighbour(page.highlighted, direction))

    def draw(self, canvas: Canvas) -> None:
        scroll = self.scroll
        game, page, tab = self.game, self.page, self.page.tab
        column, body = _areas(canvas.size)
        page_heading(canvas, game, self.page.title, column)
        draw_tabs(canvas, game, page, Rect(column.x, MARGIN + BUTTON, column.width, 48))
        area = body._replace(width=body.width - 10)
        if tab.pack:
            self._levels(canvas, tab, tab.pack, scroll)
        elif tab.problem:
            end = draw_problem(canvas.scrolling(), "broken", game.text(tab.problem), area)
            scroll.fit(body, end - body.y)
        elif tab.entry:
            scroll.fit(body, 0)
            canvas.text("reading", game.text(Message("Reading the pack…")), body.centre)
        else:
            scroll.fit(body, draw_adding_packs(canvas.scrolling(), game, page, area) - body.y)
        scroll.draw_bar(canvas)
        self._foot(canvas, tab, Rect(column.x, body.bottom + 2, column.width, _FOOT - 6))

    def _grid_for(self, pack: Pack, window: Rect) -> tuple[Grid, Rect]:
        _, body = _areas(window)
        area = body._replace(width=body.width - 10)
        if self._grid is None or self._grid.pack is not pack or self._grid.area != area:
            self._grid, self._thumbnails = Grid(pack, area), {}
        return self._grid, body

    def _levels(self, canvas: Canvas, tab: Tab, pack: Pack, scroll: Scroll) -> None:
        (grid, body), sheet = self._grid_for(pack, canvas.size), canvas.scrolling()
        highlighted = min(self.page.highlighted, len(pack.levels) - 1)
        scroll.fit(body, grid.height)
        rect = grid.rect_of(highlighted)
        with_heading = rect._replace(y=rect.y - HEADING_HEIGHT, height=rect.height + HEADING_HEIGHT)
        scroll.reveal(with_heading, (grid, highlighted), centred=not self._thumbnails)

        drawn, self._thumbnails = self._thumbnails, {}
        for section, indexes in grid.visible(body.y + scroll.offset, body.bottom + scroll.offset):
            self._heading(sheet, tab, grid, section)
            for index in indexes:
                rect = grid.rect_of(index)
                state = State.ON if index == highlighted else State.READY
                command = Command(Listing.CHOOSE, index)
                plate(
                    sheet,
                    Hit(f"level{index}", rect, str(index + 1), command, Role.ITEM, state),
                    rest=None,
                )
                if index == highlighted:
                    sheet.panel(
                        "highlight",
                        rect.inset(1),
                        theme.GOLD,
                        Layer.RIM,
                        corner=13,
                        image="outline",
                    )
                key = index, tab.marks[index] if index < len(tab.marks) else Mark.UNSOLVED
                thumbnail = drawn.get(key) or _thumbnail(sheet.blank(), pack, rect, *key)
                self._thumbnails[key] = thumbnail
                sheet.add(thumbnail)

    def _heading(self, canvas: Canvas, tab: Tab, grid: Grid, section: int) -> None:
        rect, levels = grid.heading(section), grid.levels_of(section)
        name = self.game.text(tab.heading(grid.pack.levels[levels.start]))
        y = rect.centre[1] + 4
        name = canvas.type.shorten(name, STRONG, rect.width - 110)
        canvas.text(f"tier{section}", name, (rect.x + 8, y), STRONG, theme.GOLD, "left")
        if len(tab.marks) >= levels.stop:
            done = len(levels) - tab.marks[levels.start : levels.stop].count(Mark.UNSOLVED)
            total = f"{done}/{len(levels)}"
            canvas.text(
                f"tier{section}.total", total, (rect.right - 8, y), BODY, theme.MUTED, "right"
            )

    def _foot(self, canvas: Canvas, tab: Tab, rect: Rect) -> None:
        """The last message or the highlighted level, and the totals, which are the legend."""
        game, (x, y) = self.game, rect.centre
        if tab.pack is None:
            return
        canvas.panel("foot", rect, theme.PANEL)
        text = self._description(tab)
        lines = canvas.type.wrap(text, BODY, rect.width - 20, most=2)
        top = y - len(lines) * BODY.line / 2 - 8
        canvas.lines("foot.text", lines, (x, top), BODY)
        totals = {mark: game.text(words) for mark, words in _totals(tab.marks).items()}
        x -= sum(canvas.type.width(total, SMALL) + 28 for total in totals.values()) / 2 - 5
        for mark, total in totals.items():
            y = rect.bottom - 12
            canvas.icon(f"legend{mark}", _MARK_ICONS[mark], (x + 7, y), 14, MARK_COLOURS[mark])
            canvas.text(f"legend{mark}.text", total, (x + 18, y), SMALL, theme.MUTED, "left")
            x += canvas.type.width(total, SMALL) + 28

    def _description(self, tab: Tab) -> str:
        assert tab.pack is not None
        index = min(self.page.highlighted, len(tab.pack.levels) - 1)
        level = tab.pack.levels[index]
        challenge = level.challenge
        parts: list[Words] = [str(index + 1)]
        if isinstance(challenge, Message):
            parts.append(challenge)
        elif challenge.length:
            parts.append(Counted("{count} move", "{count} moves", challenge.length))
        return " · ".join(text for part in (*parts, level.title) if (text := self.game.text(part)))


def _totals(marks: list[Mark]) -> dict[Mark, Message]:
    return {
        Mark.PERFECT: Counted("{count} perfect", "{count} perfect", marks.count(Mark.PERFECT)),
        Mark.SOLVED: Counted("{count} solved", "{count} solved", marks.count(Mark.SOLVED)),
        Mark.HELPED: Message("{count} with help", count=marks.count(Mark.HELPED)),
    }


def _areas(window: Rect) -> tuple[Rect, Rect]:
    """The page's column, and the part of it that scrolls."""
    width = min(window.width - 2 * MARGIN, 640)
    column = Rect((window.width - width) / 2, 0, width, window.height)
    top = MARGIN + BUTTON + 52
    return column, column._replace(y=top, height=max(window.height - top - _FOOT, 40))


def _thumbnail(canvas: Canvas, pack: Pack, rect: Rect, index: int, mark: Mark) -> Canvas:
    id, challenge = f"level{index}", pack.levels[index].challenge
    square = Rect(rect.x + 7, rect.y + 7, rect.width - 14, rect.width - 14)
    if isinstance(challenge, Challenge):
        BoardView(canvas, id, square).miniature(challenge.start, pack.levels[index].tier)
    else:
        canvas.panel(f"{id}.fault", square, theme.WINE, Layer.RIM, corner=6)
        canvas.icon(f"{id}.warning", "warning", square.centre, 26, theme.CORAL)
    number, x, y = str(index + 1), rect.centre[0], square.bottom + 11
    if mark:
        left = x - canvas.type.width(number, SMALL) / 2 - 2
        canvas.icon(f"{id}.mark", _MARK_ICONS[mark], (left, y), 14, MARK_COLOURS[mark])
        x += 8
    canvas.text(f"{id}.number", number, (x, y), SMALL, theme.CREAM if mark else theme.MUTED)
    return canvas
