"""The page of preferences."""

from ...game.pages.settings import SettingsPage
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Rect
from ..toolkit.theme import BUTTON, MARGIN
from ..toolkit.widgets import page_heading
from .menu import draw_row
from .view import View


class SettingsView(View[SettingsPage]):
    shows = SettingsPage

    def draw(self, canvas: Canvas) -> None:
        window, top = canvas.size, MARGIN + BUTTON + 4
        width = min(window.width - 2 * MARGIN, 480)
        column = Rect((window.width - width) / 2, top, width, window.height - top)
        page_heading(canvas, self.game, self.page.title, column)
        self.scroll.fit(column, len(self.page.rows) * BUTTON)
        for index, row in enumerate(self.page.rows):
            rect = Rect(column.x, top + index * BUTTON, width - 10, BUTTON)
            draw_row(canvas.scrolling(), self.game, "settings", row, rect)
        self.scroll.draw_bar(canvas)
