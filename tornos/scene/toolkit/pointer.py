"""Turning the mouse or a finger into commands: clicks, swipes, drags and scrolling."""

import math

from ...engine import Direction
from ...game.base.commands import Action, Command
from .frame import Gesture, Hit, Rect, Viewport
from .scroll import Scroll

_DRAG_FROM = 8
_SWIPE_FROM = 26
_FLING = 8
_DOUBLE_TAP_TIME = 0.4
_DOUBLE_TAP_REACH = 30

Point = tuple[float, float]


class Pointer:
    """Works in logical units, on the hit areas of the last frame."""

    def __init__(self) -> None:
        self.at: Point | None = None
        self.hits: list[Hit] = []
        self.viewport: Viewport | None = None
        self.held: Hit | None = None
        self._pressed_at: Point | None = None
        self._with_ctrl = False
        self._dragged = False
        self._last_rise = 0.0
        self._last_tap: tuple[Point, float] | None = None
        self._tapped_another_page = False

    @property
    def over(self) -> Hit | None:
        return self._under(self.hits)

    @property
    def carried(self) -> str | None:
        """The token that is being dragged in the editor."""
        carrying = self._dragged and self.held and self.held.gesture is Gesture.CARRY
        return self.held.token if carrying and self.held else None

    @property
    def drop_cell(self) -> int | None:
        cell = self._under([hit for hit in self.hits if hit.cell is not None])
        return cell.cell if cell else None

    @property
    def highlighted(self) -> tuple[str, str]:
        """The ids of the hovered area and of the pressed one."""
        over = self.over.id if self.over else ""
        if self._pressed_at is None:
            return over, ""
        still_on_it = (
            self.held and self.held.id == over and not (self._dragged and self.held.scrolls)
        )
        return (over, over) if still_on_it else ("", "")

    def place_of(self, hit: Hit) -> Rect:
        """Where a hit area is in the window, however far it has scrolled."""
        offset = self.viewport.offset if self.viewport and hit.scrolls else 0
        return hit.rect._replace(y=hit.rect.y - offset)

    def change_page(self) -> None:
        self.cancel()
        self._tapped_another_page = True

    def press(self, at: Point, scroll: Scroll, now: float, *, ctrl: bool) -> None:
        if self._tapped_another_page and self._is_second_tap(at, now):
            return  # It was meant for what has just closed, and not for what lay under that.
        self.at = self._pressed_at = at
        self.held, self._with_ctrl, self._dragged, self._last_rise = self.over, ctrl, False, 0
        if self.held and self.held.gesture is Gesture.SCRUB:
            scroll.scrub(at[1])

    def move(self, at: Point, scroll: Scroll) -> None:
        before, self.at = self.at or at, at
        if self._pressed_at is None:
            return
        self._dragged = self._dragged or math.dist(at, self._pressed_at) > _DRAG_FROM
        if self.held and self.held.gesture is Gesture.SCRUB:
            scroll.scrub(at[1])
        elif self._is_scrolling():
            self._last_rise = before[1] - at[1]
            scroll.jump(scroll.offset + self._last_rise)

    def release(self, at: Point, scroll: Scroll, now: float) -> list[Command]:
        if self._pressed_at:
            self._last_tap, self._tapped_another_page = (at, now), False
        if at != self.at:
            self.move(at, scroll)
        commands = self._commands_at_release(at, scroll)
        self.cancel()
        return commands

    def cancel(self) -> None:
        self.held, self._pressed_at, self._dragged = None, None, False

    def _commands_at_release(self, at: Point, scroll: Scroll) -> list[Command]:
        held = self.held
        if self._is_scrolling():
            scroll.glide(self._last_rise * _FLING)
            return []
        if held is None or self._pressed_at is None:
            return []
        if self.carried:
            return [Command(Action.PLACE, (self.carried, self.drop_cell))]
        right, down = at[0] - self._pressed_at[0], at[1] - self._pressed_at[1]
        if held.gesture is Gesture.SWIPE and math.hypot(right, down) > _SWIPE_FROM:
            direction = max(Direction, key=lambda way: way.offset[0] * right + way.offset[1] * down)
            select = [Command(Action.SELECT, held.token)] if held.token else []
            return [*select, Command(Action.MOVE, direction)]
        command = (self._with_ctrl and held.with_ctrl) or held.command
        # A button may have moved since it was pressed, if the press came during a change.
        on_it = not self._dragged or (self.over is not None and self.over.id == held.id)
        return [command] if command and on_it else []

    def _is_second_tap(self, at: Point, now: float) -> bool:
        if self._last_tap is None:
            return False
        place, time = self._last_tap
        return now - time < _DOUBLE_TAP_TIME and math.dist(at, place) < _DOUBLE_TAP_REACH

    def _is_scrolling(self) -> bool:
        if not (self._dragged and self._pressed_at and self.viewport):
            return False
        scrubbing = self.held is not None and self.held.gesture is Gesture.SCRUB
        return self.viewport.rect.holds(*self._pressed_at) and not scrubbing

    def _under(self, hits: list[Hit]) -> Hit | None:
        if self.at is None:
            return None
        x, y = self.at
        view = self.viewport
        for hit in hits[::-1]:
            if not hit.scrolls:
                if hit.rect.holds(x, y):
                    return hit
            elif view and view.rect.holds(x, y) and hit.rect.holds(x, y + view.offset):
                return hit
        return None
