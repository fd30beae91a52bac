"""The card at the end of a tier or of a pack."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from enum import Enum

from ...engine.board import COLOURS
from ...game.base.commands import Action, Command
from ...game.base.controls import CURSOR_CONTROLS, control_of
from ...game.base.inputs import Device
from ...game.base.names import tier_name
from ...game.pages.milestone import MilestonePage
from ...game.playing.scores import Mark
from ...text import Counted, Message
from ..board import celebration
from ..board.pieces import BoardView
from ..board.thumbnail import MARK_COLOURS, MARK_ICONS
from ..toolkit import theme
from ..toolkit.atlas import colour_of, colours_of_tier
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Colour, Hit, Rect, Role
from ..toolkit.theme import BODY, BUTTON, HEADING, MARGIN, SMALL, STRONG, Layer
from ..toolkit.widgets import TextButton, close_button, first_key, scrim
from .view import View

_COLUMN = 380
_PADDING = 16
_AWARD = 132
_TITLES = HEADING.line + BODY.line + 14
_TOTALS = 30
_BAR = 24
_MOST_BARS = 5
_ALL_BUT_BARS = 254
_MOST_ICONS = 15
_POP_TIME = 0.45


class MilestoneView(View[MilestonePage]):
    """The award and the title, then the results and the buttons: beside them in a low window."""

    shows = MilestonePage
    see_through = True
    _shown_at: float | None = None

    def draw(self, canvas: Canvas) -> None:
        page, window = self.page, canvas.size
        scrim(canvas)
        if not page.offers:
            canvas.spinners.append(window.centre)
            return
        if self._shown_at is None:
            self._shown_at = self.timeline.now
            self.cursor.id = "step0" if self.game.device is Device.KEYS else ""
        head = _AWARD + _TITLES
        body = (
            max(len(self._runs(window)), 1) * _BAR + _TOTALS + 10 + len(page.offers) * (BUTTON + 2)
        )
        beside = head + body + 2 * (_PADDING + MARGIN) > window.height
        width = min(_COLUMN, (window.width - 2 * MARGIN) / (1 + beside))
        height = (max(head, body + BUTTON - _PADDING) if beside else head + body) + 2 * _PADDING
        card = Rect.around(*window.centre, width * (1 + beside), height)
        canvas.panel("card.edge", card.inset(-2), self._accent, Layer.SHADOW, corner=20)
        canvas.panel("card", card, theme.INK, corner=18)
        canvas.hit(Hit("card", card, "", role=Role.SURFACE))

        top = card.centre[1] - head / 2 if beside else card.y + _PADDING
        self._award = Rect(card.x + _PADDING, top, width - 2 * _PADDING, _AWARD)
        self._titles(canvas, self._award._replace(y=self._award.bottom + 6))
        left = card.right - width + _PADDING
        self._body(canvas, Rect(left, card.bottom - _PADDING - body, self._award.width, body))
        close_button(canvas, self.game, card.right - 6, card.y + 6)

    def draw_moving(self, canvas: Canvas) -> None:
        if self._shown_at is None:
            return
        page, age, (x, y) = self.page, self._age, self._award.centre
        rest = 1 - min(age / _POP_TIME, 1)
        size = 1 - rest**2 * math.cos(5 * (1 - rest))  # It overshoots a little, and settles.
        complete = all(page.marks)
        award, tint = (
            "cup" if page.of_pack else "medal",
            theme.WHITE if complete else theme.DISABLED,
        )
        canvas.image("award", award, (x, y), 0.44 * size, Layer.PIECE, tint=tint)
        for index, (name, place) in enumerate(zip(COLOURS, (-2.5, -1.5, 1.5, 2.5), strict=True)):
            hop = celebration.hop(age + 0.09 * index, at_minimum=True) if complete else 0
            at = x + place * 52, y + 36 - 110 * hop
            pose, face = ("cheer", "happy") if complete else ("stand", "down")
            for image, layer, tint in (
                (f"cloth-down-{pose}", Layer.PIECE, colour_of(name)),
                (f"skin-down-{pose}", Layer.SKIN, theme.WHITE),
                (f"head-{name}-{face}", Layer.HEAD, theme.WHITE),
            ):
                canvas.image(f"award.{name}{layer}", image, at, 0.25, layer, tint=tint)
        if complete and self.animating:
            side = min(self._award.width, 2 * _AWARD)  # It ends above the words.
            over = Rect(self._award.centre[0] - side / 2, self._award.bottom - side, side, side)
            view = BoardView(canvas, "award", over)
            celebration.confetti(view, age, at_minimum=True)

    @property
    def animating(self) -> bool:
        return self._age < celebration.duration(at_minimum=True)

    def handlers(self) -> Mapping[Enum, Callable[..., Command | None]]:
        return {
            **super().handlers(),
            Action.PRESS: lambda: self.cursor.press() or Command(Action.TAKE_OFFER),
        }

    @property
    def _age(self) -> float:
        if self._shown_at is None or self.timeline.reduced:
            return math.inf
        return self.timeline.now - self._shown_at

    @property
    def _accent(self) -> Colour:
        page = self.page
        tier = page.pack.levels[page.levels.start].tier
        return theme.GOLD if page.of_pack else colours_of_tier(tier).frame

    def _runs(self, window: Rect) -> tuple[range, ...]:
        """The tiers that get a bar each."""
        runs = self.page.pack.tier_runs
        most = min(_MOST_BARS, (window.height - _ALL_BUT_BARS) // _BAR)
        return runs if self.page.of_pack and 1 < len(runs) <= most else ()

    def _titles(self, canvas: Canvas, rect: Rect) -> None:
        page, game, x = self.page, self.game, rect.centre[0]
        tier = "" if page.of_pack else page.pack.levels[page.levels.start].tier
        names = [game.text(page.pack.name), *([game.text(tier_name(tier))] if tier else [])]
        name = canvas.type.shorten(" · ".join(names), BODY, rect.width)
        colour = theme.GOLD if all(page.marks) else theme.CREAM
        y = canvas.lines("card.title", [game.text(page.title)], (x, rect.y), HEADING, colour)
        canvas.lines("card.name", [name], (x, y), BODY, theme.MUTED)

    def _body(self, canvas: Canvas, rect: Rect) -> None:
        page, game, row = self.page, self.game, rect._replace(height=_BAR)
        for index, run in enumerate(runs := self._runs(canvas.size)):
            name = game.text(tier_name(page.pack.levels[run.start].tier))
            at = row.x + 4, row.centre[1]
            canvas.text(
                f"card.tier{index}", canvas.type.shorten(name, SMALL, 80), at, SMALL, align="left"
            )
            bar = Rect(row.x + 90, row.y, row.width - 94, _BAR)
            _draw_marks(canvas, f"card.marks{index}", page.marks[run.start : run.stop], bar)
            row = row._replace(y=row.bottom)
        if not runs:
            _draw_marks(canvas, "card.marks", page.marks, row)
            row = row._replace(y=row.bottom)

        perfect = page.marks.count(Mark.PERFECT)
        totals = (
            Message(
                "{solved} of {count} solved",
                solved=sum(map(bool, page.marks)),
                count=len(page.marks),
            ),
            Message("all perfect!")
            if perfect == len(page.marks)
            else Counted("{count} perfect", "{count} perfect", perfect),
        )
        at = rect.centre[0], row.y + _TOTALS / 2
        canvas.text("card.totals", " · ".join(map(game.text, totals)), at, STRONG)

        key = first_key(game, control_of(Action.PRESS, CURSOR_CONTROLS))
        for index, offer in enumerate(page.offers):
            top = rect.bottom - (len(page.offers) - index) * (BUTTON + 2)
            hit = Hit(f"step{index}", rect, game.text(offer.label), offer.command)
            if not index and self.cursor.id in {"", hit.id}:
                hit = hit._replace(key=key)
            button = TextButton(canvas, hit, hit.label, suggested=not index, most=rect.width)
            button.draw(canvas, rect._replace(y=top, height=BUTTON + 2))


def _draw_marks(canvas: Canvas, id: str, marks: list[Mark], rect: Rect) -> None:
    """An icon for each level, or for many a bar of each mark's share."""
    x, y = rect.centre
    if len(marks) <= _MOST_ICONS:
        pitch = rect.width / _MOST_ICONS
        for index, mark in enumerate(marks):
            at = x + (index - (len(marks) - 1) / 2) * pitch, y
            if mark:
                canvas.icon(f"{id}.{index}", MARK_ICONS[mark], at, pitch - 2, MARK_COLOURS[mark])
            else:
                canvas.image(f"{id}.{index}", "disc", at, 0.05, Layer.ICON, tint=theme.DISABLED)
        return
    left = rect.x
    for mark, count in sorted(Counter(marks).items(), reverse=True):
        share = Rect(left, y - 4, rect.width * count / len(marks), 8)
        canvas.panel(f"{id}.{mark}", share, MARK_COLOURS[mark], Layer.ICON)
        left = share.right
