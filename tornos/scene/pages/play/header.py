"""What stands over the board: the corners, the challenge and the moves."""

from ....game import report
from ....game.base.commands import Action, Command
from ....game.base.names import tier_name
from ....game.game import Game
from ....game.modes.standing import standing_of
from ....game.saving.place import FIRST_PACK
from ...board.thumbnail import MARK_COLOURS
from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Rect
from ...toolkit.theme import BODY, BUTTON, HEADING, SMALL, STRONG, Font, Layer
from ...toolkit.widgets import as_switch, control_hit, icon_button, plate
from ...toolkit.zones import Zones
from .counter import draw_counter

_DOT = " · "
_LOGO_WIDTH = 116
_OPENER = 18
"""Room beside the heading for the sign that it opens the level list."""


def draw_header(canvas: Canvas, game: Game, zones: Zones) -> None:
    _options(canvas, game, zones.bar)
    _right_corner(canvas, game, zones)
    _challenge(canvas, game, zones.challenge)
    _moves(canvas, game, zones.moves)


def _options(canvas: Canvas, game: Game, bar: Rect) -> None:
    preferences = game.preferences
    in_other_pack = game.mode.level and game.mode.bookmark()[0] != FIRST_PACK
    options = (
        (Action.SOUND, "sound-on" if preferences.sound else "sound-off"),
        (Action.VIEW, "view-characters" if preferences.characters else "view-tokens"),
        (Action.NEXT_PACK, "pack-ticked" if in_other_pack else "pack"),
    )
    for index, (action, icon) in enumerate(options):
        rect = Rect(bar.x + index * BUTTON, bar.y, BUTTON, BUTTON)
        icon_button(canvas, as_switch(game, control_hit(game, action, rect)), icon)


def _right_corner(canvas: Canvas, game: Game, zones: Zones) -> None:
    """Without side panels it has the daily too, and the level list if there is room for it."""
    bar, attempt = zones.bar, game.play.attempt
    helps = {Action.NUDGE: game.hints.nudge.goal, Action.HINT: game.hints.shown}
    actions = [*helps, Action.MENU]
    if not zones.sides:
        actions[:0] = [Action.LEVELS, Action.DAILY] if bar.width > 8.3 * BUTTON else [Action.DAILY]
    left = bar.right - len(actions) * BUTTON
    for index, action in enumerate(actions):
        rect = Rect(left + index * BUTTON, bar.y, BUTTON, BUTTON)
        enabled = action not in helps or (attempt.playable and not attempt.solved)
        hit = control_hit(game, action, rect, enabled=enabled)
        if helps.get(action):
            icon_button(canvas, hit, tint=theme.INK, rest=theme.GOLD)
        else:
            icon_button(canvas, hit, tint=theme.GOLD if action in helps else theme.CREAM)
        if action is Action.DAILY and _daily_awaits(game):
            dot = Rect.around(rect.right - 11, rect.y + 11, 9, 9)
            canvas.panel("DAILY.new", dot, theme.GOLD, Layer.TEXT)

    start = bar.x + 3 * BUTTON + 12
    end = (zones.challenge.x if zones.challenge.y < bar.centre[1] else left) - 12
    if end - start >= _LOGO_WIDTH:
        x = start + _LOGO_WIDTH / 2 + 4 if zones.sides else (start + end) / 2
        canvas.image("logo", "logo", (x, bar.centre[1]), _LOGO_WIDTH / 530, Layer.ICON)


def _daily_awaits(game: Game) -> bool:
    """Only one who has played the daily before is reminded of it."""
    days = game.scores.tally.days if game.scores.tally else set()
    return bool(days) and game.today() not in days and game.mode.day != game.today()


def _challenge(canvas: Canvas, game: Game, zone: Rect) -> None:
    """The arrows stay put from one level to the next, for a player who keeps clicking."""
    between = Rect.around(*zone.centre, zone.width - 2 * BUTTON, zone.height)
    _arrow(canvas, game, Action.PREVIOUS, Action.PREVIOUS_TIER, -1, zone)
    _heading(canvas, game, between)
    _arrow(canvas, game, Action.NEXT, Action.NEXT_TIER, 1, zone)


def _arrow(
    canvas: Canvas, game: Game, action: Action, with_ctrl: Action, by: int, zone: Rect
) -> None:
    x, y = zone.centre
    rect = Rect.around(x + by * (zone.width - BUTTON) / 2, y - 2, BUTTON, BUTTON)
    hit = control_hit(game, action, rect, enabled=game.mode.can_go(by))
    icon_button(canvas, hit._replace(with_ctrl=Command(with_ctrl)), rest=None)


def _heading(canvas: Canvas, game: Game, rect: Rect) -> None:
    """Long names get smaller type and then are shortened, but the level's number never is."""
    mode, width, x = game.mode, rect.width - 8, rect.centre[0]
    tier = game.text(tier_name(mode.tier(game.analysis.minimum)))
    number = "" if mode.index is None else f"{_DOT}{mode.index + 1}"
    subtitle = report.subtitle(game)
    hit = control_hit(game, Action.LEVELS, rect)
    plate(
        canvas,
        hit._replace(id="heading", label=f"{hit.label}. {tier}{number}, {subtitle}"),
        rest=None,
    )

    small = BODY if canvas.type.width(subtitle, BODY) <= width else SMALL
    lines = _subtitle_lines(canvas, subtitle, small, width)
    room = width - 2 * _OPENER
    fits = canvas.type.width(tier + number, HEADING) <= room
    large = HEADING if fits and (len(lines) < 2 or not mode.tier_levels()) else STRONG
    heading = canvas.type.shorten(tier, large, room - canvas.type.width(number, large)) + number
    bottom = canvas.lines("heading", [heading], (x, rect.y + 1), large)
    beside = x + (canvas.type.width(heading, large) + _OPENER) / 2 + 3, bottom - large.line / 2 + 1
    canvas.icon("heading.opener", "down", beside, 13, theme.MUTED)
    canvas.lines("subtitle", lines, (x, bottom - 1), small, theme.MUTED)
    _pips(canvas, game, x, rect.bottom - (7 if len(lines) < 2 else 3))


def _subtitle_lines(canvas: Canvas, subtitle: str, font: Font, width: float) -> list[str]:
    """Two at most, broken between its parts if that can be done."""
    parts = subtitle.split(_DOT)
    for split in range(len(parts), 0, -1):
        lines = [_DOT.join(each) for each in (parts[:split], parts[split:]) if each]
        if all(canvas.type.width(line, font) <= width for line in lines):
            return lines
    return canvas.type.balance(subtitle, font, width, most=2)


def _pips(canvas: Canvas, game: Game, x: float, y: float) -> None:
    """One pip for each level of the tier, in the colour of its mark, or a ring if it is started."""
    levels = game.mode.tier_levels()
    if len(levels) < 2:
        return
    pitch = min(13, 240 / len(levels))
    for place, (index, level) in enumerate(levels.items()):
        mark, started = standing_of(game, level)
        current = index == game.mode.index
        tint = theme.CREAM if (current or started) and not mark else MARK_COLOURS[mark]
        size = min(pitch - 1, 9) if current or started else 5
        rect = Rect.around(x + (place - (len(levels) - 1) / 2) * pitch, y, size, size)
        image = "icon-started" if started and not current else "disc"
        canvas.panel(f"pip{place}", rect, tint, Layer.ICON, corner=0, image=image)


def _moves(canvas: Canvas, game: Game, zone: Rect) -> None:
    attempt, (x, y) = game.play.attempt, zone.centre
    best, just_restarted = game.records.best(attempt.start), game.play.history.just_restarted
    buttons = (
        (Action.RESTART, bool(attempt.move_list) or attempt.helped),
        (Action.UNDO_ALL, bool(attempt.cursor)),
        (Action.UNDO_ANY, True) if just_restarted else (Action.UNDO, bool(attempt.cursor)),
        (Action.REDO, attempt.can_redo),
        (Action.REDO_ALL, attempt.can_redo),
        (Action.SOLUTION, bool(best or attempt.challenge.moves)),
    )
    width = min(max((zone.width - 130) / len(buttons), BUTTON - 2), 54)
    middle = min(zone.width - len(buttons) * width, 170)
    for index, (action, enabled) in enumerate(buttons):
        if index == 3:
            draw_counter(
                canvas, game, Rect.around(x, y, middle - (8 if middle > 100 else 2), BUTTON)
            )
        left = x + (index - 3) * width + (middle if index >= 3 else -middle) / 2
        rect = Rect(left, y - BUTTON / 2, width, BUTTON)
        icon_button(canvas, control_hit(game, action, rect, enabled=enabled))
