"""The scene: it follows the game's events, reads the pointer, and composes each frame."""

from typing import Final

from ..game.base.commands import Action, Command
from ..game.base.inputs import (
    PointerCancelled,
    PointerInput,
    PointerLeft,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    WheelTurned,
)
from ..game.game import Game
from ..game.pages.editor import Editor
from ..game.pages.levels import Browser
from ..game.pages.menu import Menu
from ..game.pages.page import Help, Overlay
from .board import stage
from .board.timeline import Timeline
from .pages.editor import draw_editor
from .pages.help import draw_help
from .pages.levels import BrowserPage
from .pages.menu import draw_menu
from .pages.play import Zones, draw_zones
from .toolkit import theme
from .toolkit.canvas import Canvas
from .toolkit.frame import Frame, Rect
from .toolkit.pointer import Pointer
from .toolkit.scroll import Scroll
from .toolkit.typeset import Typesetter
from .toolkit.widgets import spinner, tooltip
from .toolkit.zones import SMALLEST, scale_for

TOOLTIP_DELAY: Final = 0.45

_SPINNER_FRAME = 0.08  # Few frames, which leaves the time to the search.
_WHEEL_STEP = 90
_SIDE_BUTTONS = {
    ("back", False): Action.PREVIOUS,
    ("forward", False): Action.NEXT,
    ("back", True): Action.PREVIOUS_TIER,
    ("forward", True): Action.NEXT_TIER,
}


class Scene:
    def __init__(self, game: Game) -> None:
        self.timeline = Timeline()
        self.changed = True
        """Whether the last frame is out of date."""
        self._game = game
        self._pointer = Pointer()
        self._scroll = Scroll()
        self._overlay: Overlay | None = None
        self._browser_page: BrowserPage | None = None
        self._page: tuple[Canvas, Zones | None] | None = None
        """All that stays still while the pieces move."""
        self._wheel = 0.0
        self._tooltip_due: float | None = None
        self._spinner_due: float | None = None
        self._scale = 0.0
        self.resize(*SMALLEST)

    @property
    def animating(self) -> bool:
        return self.timeline.moving or stage.is_celebrating(self.timeline) or self._scroll.moving

    @property
    def next_due(self) -> float | None:
        times = (self._tooltip_due, self._spinner_due)
        return min((time for time in times if time and time > self.timeline.now), default=None)

    def resize(self, width: float, height: float) -> None:
        scale = scale_for(width, height)
        if scale != self._scale:
            self._scale, self._typesetter = scale, Typesetter(self._game.host.measure, scale)
        self._window = Rect(0, 0, max(width / scale, SMALLEST[0]), max(height / scale, 330))
        self._invalidate()

    def follow_game(self) -> None:
        """Catch up with whatever the game has just done."""
        game = self._game
        self.timeline.reduced = game.settings.reduce_motion
        self.timeline.characters = game.settings.characters
        for event in game.feedback.take_events():
            self.timeline.follow(event)
        if game.overlay is not self._overlay:
            self._overlay, self._scroll = game.overlay, Scroll()
            overlay = game.overlay
            self._browser_page = (
                BrowserPage(game, overlay) if isinstance(overlay, Browser) else None
            )
            self._pointer.cancel()
        self._invalidate()

    def advance(self, now: float) -> None:
        self.changed |= self.animating or (self.next_due is not None and now >= self.next_due)
        if self._scroll.moving:
            self._scroll.advance(max(now - self.timeline.now, 0), at_once=self.timeline.reduced)
            self._invalidate()
        self.timeline.advance(now)

    def adapt(self, command: Command) -> Command | None:
        """Settle the commands whose meaning depends on the layout."""
        self._tooltip_due = None
        if self._pointer.carried:  # A key may remove the token, or give its name to another.
            self._pointer.cancel()
        if command.action is Action.MOVE and self._browser_page:
            return self._browser_page.arrow(command.argument, self._window)
        if command.action is Action.MOVE and isinstance(self._overlay, Help):
            self._scroll_by(sum(command.argument.offset) * _WHEEL_STEP)
        elif command.action in {Action.PREVIOUS_TIER, Action.NEXT_TIER} and isinstance(
            self._overlay, Help
        ):
            page = self._window.height * 0.7
            self._scroll_by(page if command.action is Action.NEXT_TIER else -page)
        else:
            return command
        return None

    def point(self, event: PointerInput) -> list[Command]:
        """The commands that a pointer's input amounts to."""
        pointer, commands = self._pointer, []
        self._current_page()  # Hit areas must be those of the game as it is now.
        before = pointer.highlighted, self._scroll.offset
        match event:
            case PointerPressed(x, y, "main", ctrl):
                pointer.press(self._logical(x, y), self._scroll, ctrl=ctrl)
            case PointerPressed(_, _, button, ctrl):
                commands = [Command(_SIDE_BUTTONS[button, ctrl])]
            case PointerMoved(x, y):
                pointer.move(self._logical(x, y), self._scroll)
            case PointerReleased(x, y):
                commands = pointer.release(self._logical(x, y), self._scroll)
                self._invalidate()
            case PointerLeft() if pointer.held is None:
                pointer.at = None
            case PointerCancelled():
                pointer.cancel()
                pointer.at = None
                self._invalidate()
            case WheelTurned(steps):
                commands = self._turn_wheel(steps)
        if (pointer.highlighted, self._scroll.offset) != before or pointer.carried:
            resting_on_tip = pointer.over and pointer.over.tip and not pointer.held
            self._tooltip_due = self.timeline.now + TOOLTIP_DELAY if resting_on_tip else None
            self._invalidate()
        return commands

    def frame(self) -> Frame:
        page, zones = self._current_page()
        canvas, now, over = page.blank(), self.timeline.now, self._pointer.over
        canvas.add(page)
        if zones and not isinstance(self._overlay, Editor):
            stage.draw_pieces(canvas, self._game, zones.board, self.timeline)
        self._spinner_due = None
        if zones and zones.spinner:
            spinner(canvas, zones.spinner, now)
            self._spinner_due = now + _SPINNER_FRAME
        if over and over.tip and self._tooltip_due is not None and now >= self._tooltip_due:
            tooltip(canvas, over.tip, over.rect)
        self.changed, self.timeline.watched = False, True
        return Frame(
            self._window.width,
            self._window.height,
            self._scale,
            theme.INK,
            canvas.sprites,
            canvas.texts,
            canvas.hits,
            self._scroll.viewport,
            pointing=bool(over and over.command and over.id not in {"scrim", "rim"}),
        )

    def _current_page(self) -> tuple[Canvas, Zones | None]:
        if self._page is None:
            canvas = Canvas(self._window, self._typesetter, *self._pointer.highlighted)
            self._page = canvas, self._draw_page(canvas)
            self._pointer.hits, self._pointer.viewport = canvas.hits, self._scroll.viewport
        return self._page

    def _draw_page(self, canvas: Canvas) -> Zones | None:
        game, overlay = self._game, self._overlay
        if self._browser_page:
            self._browser_page.draw(canvas, self._scroll)
            return None
        if isinstance(overlay, Help):
            draw_help(canvas, game, self._scroll)
            return None
        if isinstance(overlay, Editor):
            return draw_editor(canvas, game, overlay, self._pointer)
        zones = draw_zones(canvas, game)
        stage.draw_floor(canvas, game, zones.board)
        if isinstance(overlay, Menu):
            draw_menu(canvas, game, overlay, self._scroll)
        return zones

    def _turn_wheel(self, steps: float) -> list[Command]:
        if self._scroll.rect:
            self._scroll_by(-steps * _WHEEL_STEP)
            return []
        # A change of direction starts afresh, or a leftover fraction would swallow a notch.
        self._wheel = steps + (self._wheel if steps * self._wheel >= 0 else 0)
        whole = int(self._wheel)
        self._wheel -= whole
        action = Action.UNDO if whole > 0 else Action.REDO
        return [Command(action, repeat=count > 0) for count in range(abs(whole))]

    def _scroll_by(self, distance: float) -> None:
        self._current_page()
        self._scroll.glide(distance)

    def _logical(self, x: float, y: float) -> tuple[float, float]:
        return x / self._scale, y / self._scale

    def _invalidate(self) -> None:
        self._page, self.changed = None, True
