"""What stands under the board: the status with its buttons, the message, and a nudge's goal."""

from ....game import report
from ....game.base.commands import Action
from ....game.base.controls import control_of
from ....game.base.mode import Offer
from ....game.game import Game
from ....game.sharing.result import can_share
from ....text import Message
from ...board.goal import draw_goal
from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.footer import Footer
from ...toolkit.frame import Hit, Rect, Role
from ...toolkit.theme import BODY, BUTTON, HEADING, SMALL, Layer, LayerGroup
from ...toolkit.widgets import TextButton, control_hit, first_key
from ...toolkit.zones import Zones

_GAP = 12
_GOAL_MARGIN = 18
_HELP_ICON = 22


def draw_foot(canvas: Canvas, game: Game, zones: Zones) -> None:
    """With more to say than there is room for, it rises over the board's edge as a sheet."""
    area = zones.message._replace(y=zones.status.y, height=zones.message.bottom - zones.status.y)
    offer, goal = report.offer(game), None
    if game.hints.nudge.goal and not zones.sides:
        width = min(area.height + _GOAL_MARGIN, area.width * 0.39)
        goal = Rect(area.x, area.y + 4, width, min(area.height - 6, width - _GOAL_MARGIN))
        area, offer = area._replace(x=goal.right + 4, width=area.width - width - 4), None

    status_width = canvas.type.width(game.text(report.status(game)), HEADING) + _GAP
    beside = [_offer_button(canvas, game, offer, area.width - status_width)] if offer else []
    below = _solved_buttons(canvas, game, with_words=True)
    is_low = area.height < zones.status.height + BODY.line + 4 + BUTTON
    for buttons in (below, _solved_buttons(canvas, game, with_words=not is_low)):
        if status_width + _width(beside + buttons) <= area.width:
            beside, below = buttons + beside, []
            break
    buttons_height = zones.status.height + (BUTTON if below else 0)
    footer = Footer(
        canvas,
        game,
        *report.message(game),
        report.notices(game),
        room=area._replace(height=area.height - buttons_height),
        note="" if game.play.attempt.solved else report.note(game),
    )
    if (excess := buttons_height + footer.height - area.height) > 0:
        area = area._replace(y=area.y - excess, height=area.height + excess)
        canvas = canvas.on(LayerGroup.EFFECTS)
        canvas.panel("sheet", area.inset(-2), theme.PRESSED, Layer.BACKDROP)
        canvas.hit(Hit("sheet", area, "", role=Role.SURFACE))

    _status(canvas, game, area._replace(height=zones.status.height), status_width, beside)
    top = area.y + zones.status.height
    left_of_message = footer.draw(area._replace(y=top), canvas)
    if report.waiting_for(game):
        canvas.spinners.append(left_of_message)
    _row(canvas, below, area.centre[0] - _width(below) / 2, top + footer.height + BUTTON / 2)
    if goal:
        draw_goal(canvas, game, goal)


def _status(
    canvas: Canvas, game: Game, zone: Rect, status_width: float, buttons: list[TextButton]
) -> None:
    attempt, (x, y) = game.play.attempt, zone.centre
    y += 1
    left = x - (status_width + (_width(buttons) or -_GAP)) / 2
    if attempt.helped and not attempt.solved:
        lines = [game.text(Message("With help")), game.text(Message("Restart to try unaided"))]
        room = zone.width - status_width - _width(buttons) - _HELP_ICON - 8
        lines = [line for line in lines if canvas.type.width(line, SMALL) <= room]
        width = max((canvas.type.width(line, SMALL) for line in lines), default=0) + _HELP_ICON + 8
        left = x - (status_width + width + _width(buttons)) / 2
        _helped(canvas, game, Rect(left + status_width, y - BUTTON / 2, width, BUTTON), lines)
        status_width += width
    colour = theme.GOLD if attempt.solved else theme.MUTED
    canvas.text("status", game.text(report.status(game)), (left, y), HEADING, colour, "left")
    _row(canvas, buttons, left + status_width, y)


def _helped(canvas: Canvas, game: Game, rect: Rect, lines: list[str]) -> None:
    y = rect.centre[1]
    canvas.icon("helped.icon", "hint", (rect.x + 9, y), 18, theme.GOLD)
    at = rect.x + _HELP_ICON, y - len(lines) * SMALL.line / 2
    canvas.lines("helped", lines, at, SMALL, theme.GOLD, "left")
    tip = game.text(Message("This attempt has had help. Restart to solve it unaided."))
    canvas.hit(Hit("helped", rect, tip, role=Role.NOTE, has_tooltip=True))


def _offer_button(canvas: Canvas, game: Game, offer: Offer, room: float) -> TextButton:
    by_key = Action.NEXT if offer.command.action is Action.NEXT else Action.TAKE_OFFER
    label, key = game.text(offer.label), first_key(game, control_of(by_key))
    hit = Hit("offer", canvas.size, label, offer.command, key=key)
    return TextButton(canvas, hit, label, suggested=True, most=room)


def _solved_buttons(canvas: Canvas, game: Game, *, with_words: bool) -> list[TextButton]:
    if not game.play.attempt.solved:
        return []
    labels = {Action.REVIEW: Message("Review")}
    if can_share(game):
        labels[Action.SHARE_RESULT] = Message("Share")
    return [
        TextButton(
            canvas,
            control_hit(game, action, canvas.size),
            game.text(label) if with_words else "",
            control_of(action).icon,
        )
        for action, label in labels.items()
    ]


def _width(buttons: list[TextButton]) -> float:
    return sum(button.width for button in buttons)


def _row(canvas: Canvas, buttons: list[TextButton], left: float, y: float) -> None:
    for button in buttons:
        button.draw(canvas, Rect(left, y - BUTTON / 2, button.width, BUTTON))
        left += button.width
