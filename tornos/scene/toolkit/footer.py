"""The message zone: the last message, and under it each standing notice on a line of its own."""

from ...game.base.feedback import Tone
from ...game.game import Game
from ...text import Message
from . import theme
from .canvas import Canvas
from .frame import Rect
from .theme import BODY, SMALL, Layer
from .zones import is_sideways, text_width

TONE_COLOURS = {Tone.PLAIN: theme.CREAM, Tone.GOOD: theme.MINT, Tone.BAD: theme.CORAL}

_NOTICE_PADDING = 6
_NOTICE_ICON = 26


class Footer:
    """Measured first, so that the layout can make room, and drawn after."""

    def __init__(
        self,
        canvas: Canvas,
        game: Game,
        words: Message | None,
        tone: Tone,
        notices: list[Message],
        prefix: str = "",
    ) -> None:
        self._canvas = canvas
        self._tone = tone
        self._prefix = prefix
        width = text_width(canvas.size)
        room = canvas.size.height - 205 if is_sideways(canvas.size) else canvas.size.height * 0.3
        message = game.text(words) if words else ""
        for self._font in (BODY, SMALL):
            self._message = canvas.type.balance(message, self._font, width - 8, most=12)
            self._notices = [
                canvas.type.wrap(game.text(notice), self._font, width - _NOTICE_ICON - 20, most=8)
                for notice in notices
            ]
            if self.height <= room:
                break

    @property
    def height(self) -> float:
        lines = len(self._message) + sum(map(len, self._notices))
        return lines * self._font.line + len(self._notices) * (_NOTICE_PADDING + 4) + 4

    def draw(self, zone: Rect) -> tuple[float, float]:
        """Returns the place just left of the message, for a spinner."""
        canvas, font, x = self._canvas, self._font, zone.centre[0]
        y = canvas.lines(
            f"{self._prefix}message", self._message, (x, zone.y), font, TONE_COLOURS[self._tone]
        )
        for index, lines in enumerate(self._notices):
            width = max(canvas.type.width(line, font) for line in lines) + _NOTICE_ICON + 16
            rect = Rect(x - width / 2, y + 4, width, len(lines) * font.line + _NOTICE_PADDING)
            id = f"{self._prefix}notice{index}"
            canvas.panel(id, rect, theme.WINE)
            canvas.icon(f"{id}.icon", "warning", (rect.x + 16, rect.centre[1]), 15, theme.CORAL)
            start = rect.x + _NOTICE_ICON + 4, rect.y + _NOTICE_PADDING / 2
            canvas.lines(f"{id}.text", lines, start, font, align="left")
            y = rect.bottom
        first_line = canvas.type.width(self._message[0], font) if self._message else 0
        return x - first_line / 2 - 14, zone.y + font.line / 2


def draw_toast(canvas: Canvas, game: Game, notices: list[Message]) -> None:
    """The last message and the notices, over the foot of a page that has no place for them."""
    feedback = game.feedback
    if feedback.message or notices:
        footer = Footer(canvas, game, feedback.message, feedback.tone, notices, "toast.")
        width, window = text_width(canvas.size), canvas.size
        zone = Rect((window.width - width) / 2, window.bottom - footer.height - 16, width, 0)
        card = Rect(zone.x - 4, zone.y - 10, width + 8, footer.height + 16)
        canvas.panel("toast.edge", card.inset(-1), theme.HOVERED, Layer.BACKDROP, corner=13)
        canvas.panel("toast", card, theme.PRESSED, Layer.SHADOW)
        footer.draw(zone)
