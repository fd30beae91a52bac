"""A nudge's goal as a card: a small board with what differs ringed, and how far away it is."""

from ...game.base.commands import Action, Command
from ...game.game import Game
from ...game.playing.goals import Goal, differences
from ...game.playing.speech import position_in_words
from ...text import Message
from ..toolkit import theme
from ..toolkit.canvas import Canvas
from ..toolkit.frame import Hit, Rect
from ..toolkit.theme import SMALL, STRONG, Layer
from .motion import centre_of, place_of_post
from .pieces import BoardView

_PADDING = 6
_NARROWEST_TEXT = 110
_CROSS = 14


def draw_goal(canvas: Canvas, game: Game, card: Rect) -> None:
    """Nothing without a goal. The words go beside the picture if the card is wide, else under it.

    The whole card is the button that dismisses it, so that it needs no room for one.
    """
    nudge = game.hints.nudge
    if nudge.goal is None:
        return
    inside = card.inset(_PADDING)
    how_far, idea = game.text(nudge.how_far), game.text(nudge.goal.idea)
    beside = inside.width - inside.height >= _NARROWEST_TEXT
    width = inside.width - inside.height - _CROSS - 14 if beside else inside.width
    heading = canvas.type.wrap(how_far, STRONG, width)
    lines = canvas.type.balance(idea, SMALL, width)
    room = inside.height if beside else inside.height - 0.8 * inside.width
    if len(heading) * STRONG.line + len(lines) * SMALL.line > room:
        lines = []
    height = len(heading) * STRONG.line + len(lines) * SMALL.line

    if beside:
        picture = inside._replace(width=inside.height)
        x, top = picture.right + 10, inside.centre[1] - height / 2
    else:
        side = min(inside.width, inside.height - height - 4)
        picture = Rect(inside.centre[0] - side / 2, inside.y, side, side)
        x, top = inside.centre[0], (picture.bottom + inside.bottom - height) / 2 + 2
    fill = theme.RAISED if canvas.hovered == "goal" else theme.PANEL
    canvas.panel("goal", card, fill)
    _picture(BoardView(canvas, "goal.board", picture), game, nudge.goal)
    top = canvas.lines(
        "goal.moves", heading, (x, top), STRONG, theme.GOLD, "left" if beside else "centre"
    )
    canvas.lines("goal.idea", lines, (x, top), SMALL, align="left" if beside else "centre")

    corner = card.right - _CROSS, card.y + _CROSS
    canvas.panel("goal.corner", Rect.around(*corner, 22, 22), fill, Layer.BADGE)
    canvas.icon("goal.close", "close", corner, _CROSS, theme.MUTED)
    label = game.text(Message("Dismiss the goal"))
    canvas.hit(Hit("goal", card, label, Command(Action.CLOSE), has_tooltip=True))


def describe_goal(game: Game) -> list[str]:
    """The card in words, for the page's `describe`."""
    nudge = game.hints.nudge
    if nudge.goal is None:
        return []
    words = Message("A goal, {how_far}. {idea}", how_far=nudge.how_far, idea=nudge.goal.idea)
    return [game.text(words), game.text(position_in_words(nudge.goal.position))]


def _picture(view: BoardView, game: Game, goal: Goal) -> None:
    view.miniature(goal.position, game.mode.tier(game.analysis.minimum))
    posts, cells = differences(game.play.attempt.position, goal.position)
    for post in posts:
        point = place_of_post(post)
        view.put(f"glow{post}", "disc", point, Layer.UNDER_MARK, size=2.4, tint=theme.GOLD)
    for cell in cells:
        point = centre_of(cell)
        view.put(f"spot{cell}", "disc", point, Layer.UNDER_MARK, size=2.6, tint=theme.GOLD)
        view.put(f"ring{cell}", "ring", point, Layer.MARK, size=1.2, tint=theme.INK)
