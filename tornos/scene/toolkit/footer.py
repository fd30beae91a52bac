"""The message zone: the last message, a level's note, and each standing notice."""

from ...game.base.commands import Action, Command
from ...game.base.feedback import Tone
from ...game.base.language import Words
from ...game.game import Game
from ...text import Message
from . import theme
from .canvas import Canvas
from .frame import Hit, Rect, Role
from .theme import BODY, SMALL, Layer
from .zones import text_width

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
        *,
        room: Rect | None = None,
        note: Words = "",
    ) -> None:
        """To fit its `room` it takes smaller type, and then leaves the note out."""
        self._canvas = canvas
        self._tone = tone
        self._prefix = prefix
        room = room or Rect(0, 0, text_width(canvas.size), canvas.size.height * 0.3)
        message, width = game.text(words or ""), room.width - 8
        for self._font, self._note_font, kept in (
            (BODY, BODY, note),
            (BODY, SMALL, note),
            (BODY, BODY, ""),
            (SMALL, SMALL, ""),
        ):
            self._message = canvas.type.balance(message, self._font, width, most=12)
            self._note = canvas.type.balance(game.text(kept), self._note_font, width, most=8)
            self._notices = [
                canvas.type.wrap(game.text(notice), self._font, width - _NOTICE_ICON - 12, most=8)
                for notice in notices
            ]
            if self.height <= room.height:
                break

    @property
    def height(self) -> float:
        lines = len(self._message) + sum(map(len, self._notices))
        padding = len(self._notices) * (_NOTICE_PADDING + 4) + 4
        return lines * self._font.line + len(self._note) * self._note_font.line + padding

    def draw(self, zone: Rect, over: Canvas | None = None) -> tuple[float, float]:
        """On its own canvas or one `over` it. Returns where a spinner would go."""
        canvas, font, x = over or self._canvas, self._font, zone.centre[0]
        y = canvas.lines(
            f"{self._prefix}message", self._message, (x, zone.y), font, TONE_COLOURS[self._tone]
        )
        y = canvas.lines("note", self._note, (x, y), self._note_font, theme.CANDLE)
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
        if feedback.news:
            canvas.hit(Hit("toast", card, "", Command(Action.DISMISS_NEWS), Role.SURFACE))
