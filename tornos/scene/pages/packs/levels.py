"""The level list: the packs, their tools, and a thumbnail of each level."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple

from ....engine import Direction
from ....game.base.commands import Action, Command
from ....game.base.controls import control_of
from ....game.base.inputs import Device
from ....game.pages.packs.levels import LevelsPage, Listing
from ....game.pages.packs.tools import TOOLS, Tool
from ....game.playing.scores import Mark
from ....packs.model import Pack
from ....text import Message
from ...board.thumbnail import badges, draw_thumbnail
from ...board.timeline import Timeline
from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Gesture, Hit, Rect, Role, State
from ...toolkit.pointer import Pointer
from ...toolkit.theme import BODY, BUTTON, MARGIN, SMALL, STRONG, Layer, LayerGroup
from ...toolkit.widgets import control_hit, page_heading, plate
from ..view import View
from .adding import draw_adding_packs, draw_empty_pack, draw_problem
from .buttons import TOOL_HEIGHT, side_by_side, tool_button
from .details import STRIP_HEIGHT, draw_column, draw_strip, level_in_words, standing
from .grid import HEADING_HEIGHT, Grid
from .tabs import TAB_HEIGHT, draw_tab_column, draw_tab_row

_NEW_THUMBNAILS_A_FRAME = 8
_TITLE_WIDTH = 230
_NARROWEST_TOOL, _WIDEST_TOOL = 60, 92
_CAPTIONS: dict[Enum, Message] = {
    Tool.EDIT: Message("Edit"),
    Tool.LINK: Message("Link"),
    Tool.EXPORT_PACK: Message("Export"),
    Tool.REMOVE_PACK: Message("Remove"),
    Tool.NAME: Message("Name"),
    Tool.ADD_LEVEL: Message("Add"),
    Tool.BOARD: Message("Board"),
    Tool.WORDS: Message("Words"),
    Tool.EARLIER: Message("Earlier"),
    Tool.LATER: Message("Later"),
    Tool.DELETE: Message("Delete"),
    Action.UNDO_ANY: Message("Undo"),
    Action.REDO_ANY: Message("Redo"),
}


class _Areas(NamedTuple):
    page: Rect
    tabs: Rect
    tabs_are_beside: bool
    body: Rect
    details: Rect | None = None
    strip: Rect | None = None
    """In place of the details, where there is no room for them."""


class _Thumbnail(NamedTuple):
    number: int
    rect: Rect
    mark: Mark
    started: bool


class LevelsView(View[LevelsPage]):
    """Thumbnails are kept while they are in view, and only a few new ones are made a frame.

    The keys are on the highlighted level, unless they have gone up to the buttons.
    """

    shows = LevelsPage

    def __init__(self, page: LevelsPage, timeline: Timeline, pointer: Pointer) -> None:
        super().__init__(page, timeline, pointer)
        self._grid: Grid | None = None
        self._shown: object = None
        self._in_view: list[_Thumbnail] = []
        self._made: dict[_Thumbnail, Canvas] = {}
        self._labels: dict[_Thumbnail, str] = {}
        self._all_at_once = False
        """After an edit or a resize, as what was on show must not blink."""
        self._buttons: list[Hit] = []

    @property
    def animating(self) -> bool:
        is_on_top = self.page.stack.top is self.page
        return is_on_top and any(each not in self._made for each in self._in_view)

    def handlers(self) -> Mapping[Enum, Callable[..., Command | None]]:
        return {Action.MOVE: self._arrow, Listing.CHOOSE: self._choose}

    def focus(self, hit: Hit) -> Command | None:
        self.cursor.move_to(hit)
        return None if hit.cell is None else Command(Listing.HIGHLIGHT, hit.cell)

    @property
    def _button(self) -> Hit | None:
        """The one that the keys are on."""
        on = self.cursor.on
        return on if on and on.role is not Role.ITEM else None

    def _choose(self, index: int | None = None) -> Command | None:
        button = self._button if index is None else None
        return button.command if button else Command(Listing.CHOOSE, index)

    def _arrow(self, direction: Direction) -> Command | None:
        grid, here, (right, down) = self._grid, self.page.highlighted, direction.offset
        if self._button and not (grid and down > 0):
            ids = [hit.id for hit in self._buttons]
            at = ids.index(self.cursor.id) + right + down if self.cursor.id in ids else 0
            if ids:
                self.cursor.move_to(self._buttons[at % len(ids)])
        elif self._button:
            self.cursor.id = ""
        elif grid and not (down < 0 and grid.neighbour(here, direction) == here):
            return Command(Listing.HIGHLIGHT, max(grid.neighbour(here, direction), 0))
        elif self._buttons:
            self.cursor.move_to(self._buttons[0])
        elif not grid:
            return Command(Listing.NEXT_TAB, right + down)
        return None

    def draw(self, canvas: Canvas) -> None:
        game, page, tab, pack = self.game, self.page, self.page.tab, self.page.tab.pack
        areas = _areas(canvas.size)
        title = Message("Editing the pack") if page.tools.editing else page.title
        page_heading(canvas, game, title, areas.page)
        (draw_tab_column if areas.tabs_are_beside else draw_tab_row)(canvas, page, areas.tabs)
        first_button = len(canvas.hits)
        body = self._tools(canvas, areas.body)
        if not (pack or tab.reading):
            body = body._replace(width=areas.page.right - body.x)
        if pack and areas.strip and areas.strip.y > body.y:
            body = body._replace(height=areas.strip.y - 4 - body.y)
        if (shown := (tab.key, bool(pack), game.language)) != self._shown:
            self._shown, self._grid, self.cursor.id = shown, None, ""
            self.scroll.jump(0)
        self._in_view = []
        if not pack:
            self._instead_of_levels(canvas.scrolling(), body)
        self._buttons = canvas.hits[first_button:]
        if pack:
            self._levels(canvas, pack, body)
        self.scroll.draw_bar(canvas)
        if pack and areas.details:
            over = self.pointer.over if canvas.hovered and game.device is Device.MOUSE else None
            hovered = None if page.tools.editing or not over else over.cell
            index = page.highlighted if hovered is None else min(hovered, len(pack.levels) - 1)
            draw_column(canvas, tab, pack, index, areas.details)
        elif pack and areas.strip and not game.feedback.message:  # which may lie over it
            draw_strip(canvas, tab, pack, page.highlighted, areas.strip)

    def draw_moving(self, canvas: Canvas) -> None:
        if self._grid is None or not canvas.takes_presses:
            return
        sheet, drawn = canvas.scrolling(), {each.number for each in self._made}
        allowed = len(self._in_view) if self._all_at_once else _NEW_THUMBNAILS_A_FRAME
        made: dict[_Thumbnail, Canvas] = {}
        for each in self._in_view:
            picture = self._made.get(each)
            if picture is None and (allowed or each.number in drawn):
                allowed -= each.number not in drawn
                picture = self._thumbnail(sheet.blank(), f"level{each.number}", each)
            if picture:
                sheet.add(made.setdefault(each, picture))
            else:
                square = each.rect._replace(height=each.rect.width).inset(7)
                sheet.panel(f"level{each.number}.coming", square, theme.PANEL, Layer.RIM, corner=6)
        self._made, self._all_at_once = made, False
        carried = (each for each in self._in_view if str(each.number) == self.pointer.carried)
        if (held := next(carried, None)) and self.pointer.at:
            hand = Rect.around(*self.pointer.at, 0.8 * held.rect.width, 0.8 * held.rect.width)
            self._thumbnail(canvas.on(LayerGroup.EFFECTS), "hand", held._replace(rect=hand))

    def _thumbnail(self, canvas: Canvas, id: str, each: _Thumbnail) -> Canvas:
        assert self._grid is not None
        index, rect, mark, started = each
        level, caption = self._grid.pack.levels[index], self.page.tab.caption(index)
        entry, title = self.page.tab.entry, self.game.text(level.title)
        room = rect.width - 10 - 16 * len(badges(mark, started))
        if canvas.type.width(caption, SMALL) > room:
            caption = self.page.tab.caption(index, short=True)
        if title and entry and not entry.source.ours:
            caption = canvas.type.shorten(f"{caption} · {title}", SMALL, room)
        draw_thumbnail(canvas, id, rect, level.challenge, level.tier, caption, mark, started)
        return canvas

    def _tools(self, canvas: Canvas, body: Rect) -> Rect:
        """In one row or two. Returns the room that is left."""
        tools, editing = [*self.page.tools.offered().items()], self.page.tools.editing
        if not tools:
            return body
        rows = 1 if len(tools) * _NARROWEST_TOOL <= body.width else 2
        across = -(-len(tools) // rows)
        row = body._replace(width=min(body.width, across * _WIDEST_TOOL), height=TOOL_HEIGHT)
        lines = (row._replace(y=row.y + line * TOOL_HEIGHT) for line in range(rows))
        places = (rect for line in lines for rect in side_by_side(line, across))
        for (tool, enabled), rect in zip(tools, places, strict=False):
            hit = control_hit(self.game, tool, rect, TOOLS, enabled=enabled)
            icon, caption, done = control_of(tool, TOOLS).icon, _CAPTIONS[tool], False
            if tool is Tool.EDIT:
                hit = hit._replace(role=Role.SWITCH, state=State.ON if editing else State.OFF)
                if done := editing:
                    icon, caption = "tick", Message("Done")
            tool_button(canvas, hit, icon, self.game.text(caption), main=done)
        used = rows * TOOL_HEIGHT + 2
        return body._replace(y=body.y + used, height=max(body.height - used, 40))

    def _instead_of_levels(self, sheet: Canvas, body: Rect) -> None:
        game, tab, area = self.game, self.page.tab, body._replace(width=body.width - 10)
        if tab.problem:
            end = draw_problem(sheet, "broken", game.text(tab.problem), area)
        elif tab.reading:
            sheet.text("reading", game.text(Message("Reading the pack…")), body.centre)
            end = body.bottom
        else:
            end = (draw_empty_pack if tab.entry else draw_adding_packs)(sheet, self.page, area)
        self.scroll.fit(body, end - body.y)

    def _levels(self, canvas: Canvas, pack: Pack, body: Rect) -> None:
        scroll, sheet, highlighted = self.scroll, canvas.scrolling(), self.page.highlighted
        area, grid, is_new = body._replace(width=body.width - 10), self._grid, self._grid is None
        if grid is None or grid.pack is not pack or grid.area != area:
            grid = self._grid = Grid(pack, area)
            self._labels, self._made, self._all_at_once = {}, {}, not is_new
        scroll.fit(body, grid.height)
        rect = grid.rect_of(highlighted)
        with_heading = rect._replace(y=rect.y - HEADING_HEIGHT, height=rect.height + HEADING_HEIGHT)
        scroll.reveal(with_heading, (self._shown, area, highlighted), centred=is_new)
        if not self._button:
            self.cursor.id = f"level{highlighted}"

        labels, self._labels = self._labels, {}
        for section, indexes in grid.visible(body.y + scroll.offset, body.bottom + scroll.offset):
            tier = self._heading(sheet, grid, section)
            for index in indexes:
                each = _Thumbnail(index, grid.rect_of(index), *standing(self.page.tab, pack, index))
                self._in_view.append(each)
                self._labels[each] = labels.get(each) or level_in_words(self.page.tab, pack, index)
                self._level(sheet, each, tier)

    def _level(self, sheet: Canvas, each: _Thumbnail, tier: str) -> None:
        """While the pack is edited, a press picks a level and a drag moves it."""
        index, current = each.number, each.number == self.page.highlighted
        state, command = State.ON if current else State.READY, Command(Listing.CHOOSE, index)
        hit = Hit(f"level{index}", each.rect, self._labels[each], command, Role.ITEM, state)
        hit = hit._replace(group=tier, cell=index)
        if self.page.tools.editing:
            command = Command(Tool.WORDS) if current else Command(Listing.HIGHLIGHT, index)
            hit = hit._replace(command=command)
            if current or self.game.device is not Device.TOUCH:  # A finger must scroll too.
                hit = hit._replace(gesture=Gesture.CARRY, token=str(index))
        is_target = self.pointer.carried and self.pointer.drop_cell == index
        plate(sheet, hit, rest=theme.HOVERED if is_target else theme.RAISED if current else None)

    def _heading(self, canvas: Canvas, grid: Grid, section: int) -> str:
        tab, rect, levels = self.page.tab, grid.heading(section), grid.pack.tier_runs[section]
        name, y = self.game.text(tab.heading(grid.pack.levels[levels.start])), rect.centre[1] + 4
        short = canvas.type.shorten(name, STRONG, rect.width - 110)
        canvas.text(f"tier{section}", short, (rect.x + 8, y), STRONG, theme.GOLD, "left")
        if len(tab.marks) >= levels.stop:
            done = len(levels) - tab.marks[levels.start : levels.stop].count(Mark.UNSOLVED)
            total, at = f"{done}/{len(levels)}", (rect.right - 8, y)
            canvas.text(f"tier{section}.total", total, at, BODY, theme.MUTED, "right")
        return name


def _areas(window: Rect) -> _Areas:
    width = min(window.width - 2 * MARGIN, 1400) - (16 if window.width > 1000 else 0)
    top = MARGIN + BUTTON + (2 if window.width < 1000 else 8)
    page = Rect((window.width - width) / 2, top, width, window.height - top - MARGIN)
    if window.width < 760 and window.height >= 480:
        used = TAB_HEIGHT + 2
        body = page._replace(y=top + used, height=page.height - used)
        return _Areas(page, page._replace(height=TAB_HEIGHT), False, body, strip=_foot_of(body))
    tabs = page._replace(width=min(max(width * 0.2, 130), 220))
    body = page._replace(x=tabs.right + 10, width=width - tabs.width - 10)
    if window.width >= 1000 and window.height >= 540:
        side = min(width * 0.22, page.height * 0.5)
        details = page._replace(x=page.right - side, width=side).inset(2)
        return _Areas(page, tabs, True, body._replace(width=body.width - side - 8), details)
    beside_title = Rect(page.x + _TITLE_WIDTH, 3, width - _TITLE_WIDTH - BUTTON - 6, 48)
    is_low = window.height < 540 and beside_title.width >= 340
    return _Areas(page, tabs, True, body, strip=beside_title if is_low else _foot_of(body))


def _foot_of(body: Rect) -> Rect:
    return body._replace(y=body.bottom - STRIP_HEIGHT, height=STRIP_HEIGHT)
