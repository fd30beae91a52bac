"""Putting the play page together."""

from ....game.pages.board import BoardPage
from ...board import stage
from ...board.goal import describe_goal, draw_goal
from ...board.timeline import Timeline
from ...toolkit.atlas import colours_of_tier
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Colour, Rect
from ...toolkit.pointer import Pointer
from ...toolkit.zones import arrange
from ..view import View
from .foot import draw_foot
from .header import draw_header
from .move_list import draw_move_list, is_part_of_list
from .other_modes import draw_other_modes
from .tier_panel import TierPanel

_GAP = 12
_LEAST_LIST = 90
_TALLEST_GOAL = 210


class PlayView(View[BoardPage]):
    """Where things go depends on the window alone, so the board stays put whatever is said."""

    shows = BoardPage
    shows_messages = True

    def __init__(self, page: BoardPage, timeline: Timeline, pointer: Pointer) -> None:
        super().__init__(page, timeline, pointer)
        self._tier_panel = TierPanel(self.game)

    def draw(self, canvas: Canvas) -> None:
        game, zones = self.game, arrange(canvas.size)
        canvas, self._board = canvas.against(self.background), zones.board
        draw_header(canvas, game, zones)
        stage.draw_floor(canvas, game, zones.board)
        draw_foot(canvas, game, zones)
        self.wheel_scrolls = is_part_of_list(canvas.hovered)
        if zones.sides:
            self._tier_panel.draw(canvas, zones.sides[0])
            self._right_side(canvas, zones.sides[1])
        else:
            self.scroll.rect = None

    def draw_moving(self, canvas: Canvas) -> None:
        stage.draw_pieces(canvas, self.game, self._board, self.timeline)

    def describe(self) -> list[str]:
        return describe_goal(self.game)

    @property
    def background(self) -> Colour:
        return colours_of_tier(self.game.mode.tier(self.game.analysis.minimum)).backdrop

    @property
    def animating(self) -> bool:
        return stage.is_celebrating(self.timeline)

    def _right_side(self, canvas: Canvas, side: Rect) -> None:
        top, bottom = draw_other_modes(canvas, self.game, side) + _GAP, side.bottom
        if self.game.hints.nudge.goal:
            height = min(bottom - top - _LEAST_LIST, _TALLEST_GOAL)
            draw_goal(canvas, self.game, Rect(side.x + 2, bottom - height, side.width - 4, height))
            bottom -= height + _GAP
        draw_move_list(canvas, self.game, self.scroll, side._replace(y=top, height=bottom - top))
