"""The page of preferences: a card for each group, and in a wide window a board that shows them."""

from ...engine import read
from ...game.pages.settings import GROUPS, Group, SettingsPage
from ..board.motion import Picture
from ..board.pieces import BoardView
from ..toolkit import theme
from ..toolkit.backdrop import ornaments
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Rect
from ..toolkit.theme import BUTTON, MARGIN, STRONG
from ..toolkit.widgets import page_heading
from .menu import draw_row
from .view import View

_NARROWEST, _WIDEST = 330, 500
_HEADING = 32
_PADDING = 4
_GAP = 24
_SAMPLE = "NO S NSO O 2 1 A 3 2 B 2 3 C 1 2 X"


class SettingsView(View[SettingsPage]):
    shows = SettingsPage

    def draw(self, canvas: Canvas) -> None:
        window, top = canvas.size, MARGIN + BUTTON
        room = window.width - 2 * MARGIN
        halves = 2 if room >= 2 * _NARROWEST + _GAP else 1
        is_low = top + sum(map(_height, GROUPS)) + MARGIN > window.height
        columns = [GROUPS[:2], GROUPS[2:]] if halves == 2 and is_low else [GROUPS]
        width = min((room + _GAP) / halves - _GAP, _WIDEST)
        whole = halves * (width + _GAP) - _GAP
        body = Rect((window.width - whole) / 2, top, whole, window.height - top)
        ornaments(canvas, body.x)
        page_heading(canvas, self.game, self.page.title, body)

        height = max(sum(map(_height, column)) for column in columns) + MARGIN
        self.scroll.fit(body._replace(width=whole + MARGIN - 1), height)
        for index, column in enumerate(columns):
            rect = Rect(body.x + index * (width + _GAP), top, width, 0)
            for group in column:
                rect = rect._replace(y=rect.bottom, height=_height(group))
                self._group(canvas.scrolling(), group, rect)
        if len(columns) < halves:
            self._sample(canvas, Rect(body.right - width, top + _HEADING, width, width))
        self.scroll.draw_bar(canvas)

    def _group(self, canvas: Canvas, group: Group, rect: Rect) -> None:
        id, title = f"group.{group.rows[0].action.name}", self.game.text(group.title)
        canvas.text(id, title, (rect.x + 8, rect.y + 17), STRONG, theme.MUTED, "left")
        card = rect._replace(y=rect.y + _HEADING, height=rect.height - _HEADING)
        canvas.panel(id, card, theme.PANEL, corner=14)
        row = card.inset(_PADDING)._replace(height=BUTTON)
        for control in group.rows:
            draw_row(canvas, self.game, "settings", control, row)
            row = row._replace(y=row.bottom)

    def _sample(self, canvas: Canvas, rect: Rect) -> None:
        view, picture = BoardView(canvas, "sample", rect), Picture(read(_SAMPLE).start)
        preferences = self.game.preferences
        view.floor()
        view.fittings(picture)
        (view.characters if preferences.characters else view.tokens)(picture)
        if preferences.labels:
            view.labels(picture)


def _height(group: Group) -> float:
    return _HEADING + len(group.rows) * BUTTON + 2 * _PADDING
