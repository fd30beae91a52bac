"""The left panel: the levels of this tier, or of the one that the player left."""

from ....game.base.commands import Action, Command
from ....game.base.names import tier_name
from ....game.game import Game
from ....game.modes.standing import marks_of, standing_of
from ....game.playing.scores import Mark
from ....packs.model import Pack
from ....text import Message
from ...board.thumbnail import CAPTION_HEIGHT, draw_thumbnail, mark_in_words
from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Hit, Rect, Role, State
from ...toolkit.theme import BUTTON, SMALL, STRONG, Layer
from ...toolkit.widgets import TextButton, control_hit, icon_button, plate

_MOST_SHOWN = 15
_GRIDS = (3, 5), (4, 4)
"""Columns and rows. The one that gives the larger thumbnails is used."""
_HEAD = BUTTON + 4


class TierPanel:
    """Keeps its thumbnails from one command to the next, since few of them change."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._thumbnails: dict[object, Canvas] = {}

    def draw(self, canvas: Canvas, side: Rect) -> None:
        game = self._game
        room = side.height - _HEAD - BUTTON - 4
        width, columns = max(
            (min(side.width / columns, room / rows - CAPTION_HEIGHT), columns)
            for columns, rows in _GRIDS
        )
        side = Rect.around(*side.centre, columns * width, side.height)
        bottom = side.y
        if place := game.mode.pack_place():
            pack, index = place
            run = pack.tier_run(index)
            first = index - (index - run.start) % _MOST_SHOWN
            shown = range(first, min(first + _MOST_SHOWN, run.stop))
            self._head(canvas, pack, run, shown, side._replace(height=BUTTON))
            cell = Rect(side.x, side.y + _HEAD, width, width + CAPTION_HEIGHT)
            bottom = self._levels(canvas, pack, shown, cell, columns) + 4
        hit = control_hit(game, Action.LEVELS, side)
        button = TextButton(canvas, hit, hit.label, "levels", most=side.width)
        button.draw(canvas, Rect(side.x + 5, bottom, side.width - 10, BUTTON))

    def _head(self, canvas: Canvas, pack: Pack, run: range, shown: range, rect: Rect) -> None:
        game, x, width = self._game, rect.centre[0], rect.width - 2 * BUTTON
        for action, by, left in (
            (Action.PREVIOUS_TIER, -1, rect.x),
            (Action.NEXT_TIER, 1, rect.right - BUTTON),
        ):
            if game.mode.level:
                enabled = bool(pack.tier_run(run.start, by))
                hit = control_hit(game, action, Rect(left, rect.y, BUTTON, BUTTON), enabled=enabled)
                icon_button(canvas, hit, tint=theme.MUTED, rest=None)
        tier = pack.levels[run.start].tier
        names = [tier_name(tier)] if tier else []
        if not (tier and game.mode.level):
            names.insert(0, pack.name)
        name = " · ".join(map(game.text, names))
        name = canvas.type.shorten(name, STRONG, width if game.mode.level else rect.width)
        canvas.text("tier", name, (x, rect.y + 13), STRONG)
        solved = sum(map(bool, marks_of(game, pack, shown)))
        total = game.text(Message("{solved} of {count} solved", solved=solved, count=len(shown)))
        if shown != run:
            total = f"{shown.start + 1}–{shown.stop} · {solved}/{len(shown)}"
        colour = theme.MINT if solved == len(shown) else theme.MUTED
        canvas.text("tier.total", total, (x, rect.y + 31), SMALL, colour)

    def _levels(self, canvas: Canvas, pack: Pack, shown: range, first: Rect, columns: int) -> float:
        """Returns where they end."""
        game, kept, self._thumbnails = self._game, self._thumbnails, {}
        for place, index in enumerate(shown):
            level, (row, column) = pack.levels[index], divmod(place, columns)
            rect = first._replace(x=first.x + column * first.width, y=first.y + row * first.height)
            mark, started = standing_of(game, level)
            self._button(canvas, pack, index, rect, mark, started)
            key = (
                rect,
                canvas.type,
                index,
                level.text,
                level.tier,
                level.already_read,
                mark,
                started,
            )
            if (thumbnail := kept.get(key)) is None:
                thumbnail, id, number = canvas.blank(), f"thumb{place}", str(index + 1)
                draw_thumbnail(
                    thumbnail, id, rect, level.challenge, level.tier, number, mark, started
                )
            self._thumbnails[key] = thumbnail
            canvas.add(thumbnail)
        return rect.bottom

    def _button(
        self, canvas: Canvas, pack: Pack, index: int, rect: Rect, mark: Mark, started: bool
    ) -> None:
        game, level = self._game, pack.levels[index]
        current = index == game.mode.index
        parts = str(index + 1), game.text(level.title), game.text(mark_in_words(mark, started))
        hit = Hit(
            f"tier.level{index}",
            rect,
            " · ".join(filter(None, parts)),
            Command(Action.OPEN_LEVEL, (pack.id, index)),
            Role.ITEM,
            State.ON if current else State.READY,
            has_tooltip=True,
            group=game.text(tier_name(level.tier)),
        )
        plate(canvas, hit, rest=None)
        if current:
            canvas.panel("tier.current", rect.inset(1), theme.GOLD, Layer.RIM, image="outline")
