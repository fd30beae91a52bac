"""The menu, as a panel under its button."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial

from ...game.base.commands import Action, Command
from ...game.base.controls import Control
from ...game.base.inputs import Device
from ...game.game import Game
from ...game.pages.menu import MenuPage, Section
from ..toolkit import theme
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Hit, Rect, Role, State
from ..toolkit.theme import BODY, BUTTON, MARGIN, Layer
from ..toolkit.widgets import (
    as_switch,
    close_button,
    control_hit,
    key_caps,
    plate,
    scrim,
)
from .view import View

_WIDTH = 344
_PADDING = 6
_ROW = 38
_RULE = 9


class MenuView(View[MenuPage]):
    """In a low window its groups stand side by side."""

    shows = MenuPage
    see_through = True

    def draw(self, canvas: Canvas) -> None:
        game, window, groups = self.game, canvas.size, self.page.groups(self.page.section)
        scrim(canvas)
        close_button(canvas, game, window.right - MARGIN, MARGIN)

        top, row = MARGIN + BUTTON + 2, BUTTON if game.device is Device.TOUCH else _ROW
        room = window.height - top - MARGIN - 2 * _PADDING
        columns = [groups]
        if _height(groups, row) > room and window.width > 1.8 * _WIDTH:
            splits = ([groups[:at], groups[at:]] for at in range(1, len(groups)))
            columns = min(splits, key=lambda split: max(_height(each, row) for each in split))
        height = max(_height(column, row) for column in columns)
        width = min(len(columns) * _WIDTH, window.width - 2 * MARGIN)
        panel = Rect(window.right - MARGIN - width, top, width, min(height, room) + 2 * _PADDING)
        canvas.panel("menu.edge", panel.inset(-1), theme.RAISED, Layer.SHADOW, corner=15)
        canvas.panel("menu", panel, theme.PANEL, corner=14)
        canvas.hit(Hit("menu", panel, "", role=Role.SURFACE))

        inside = panel.inset(_PADDING)
        self.scroll.fit(inside._replace(width=inside.width + 3), height)
        width = inside.width / len(columns)
        for index, column in enumerate(columns):
            first = Rect(inside.x + index * width, inside.y, width - 2, row)
            _draw_column(canvas.scrolling(), game, column, first)
        self.scroll.draw_bar(canvas)

    def handlers(self) -> Mapping[Enum, Callable[..., Command | None]]:
        turns: dict[Enum, Callable[..., Command]] = {
            each: partial(self._turn_to, each) for each in Section
        }
        return {**super().handlers(), **turns, Action.PRESS: self._press}

    def _press(self) -> Command | None:
        command = self.cursor.press()
        if command and isinstance(command.action, Section):
            return self._turn_to(command.action)
        return command

    def _turn_to(self, section: Section) -> Command:
        """The highlight goes to a section's first command, and comes back to the section's row."""
        page = self.page
        if self.cursor.id:
            row = page.section if section is Section.main else page.groups(section)[1][0].action
            self.cursor.id = f"menu.{row.name}"
        self.scroll.jump(0)
        self.pointer.change_page()
        return Command(section)


def _height(groups: list[list[Control]], row: float) -> float:
    return sum(map(len, groups)) * row + (len(groups) - 1) * _RULE


def _draw_column(canvas: Canvas, game: Game, groups: list[list[Control]], rect: Rect) -> None:
    for group in groups:
        if group is not groups[0]:
            rule = Rect(rect.x + 10, rect.y + _RULE // 2, rect.width - 20, 1)
            id = f"menu.rule.{group[0].action.name}"
            canvas.panel(id, rule, theme.RAISED, Layer.BUTTON, corner=0, image="solid")
            rect = rect._replace(y=rect.y + _RULE)
        for control in group:
            draw_row(canvas, game, "menu", control, rect)
            if control.action in {Section.sharing, Section.more}:
                at = rect.right - 19, rect.centre[1]
                canvas.icon(f"menu.{control.action.name}.opens", "next", at, 15, theme.MUTED)
            rect = rect._replace(y=rect.bottom)


def draw_row(canvas: Canvas, game: Game, list_id: str, control: Control, rect: Rect) -> None:
    """A control's icon, label and key, and its switch if it is one."""
    hit = as_switch(game, control_hit(game, control.action, rect, [control]))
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
    right = key_caps(canvas, hit.id, [hit.key] if hit.key else [], right, y)
    left = hit.rect.x + 38
    lines = canvas.type.wrap(game.text(control.label), BODY, right - left)
    canvas.lines(f"{hit.id}.label", lines, (left, y - len(lines) * BODY.line / 2), align="left")
