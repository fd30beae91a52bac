"""Everything round the board while playing: the corners, the challenge, moves and status."""

from ...game import report
from ...game.base.commands import Action, Command
from ...game.base.names import tier_name
from ...game.game import Game
from ...game.pages.board import BoardPage
from ...game.playing.scores import Mark
from ...game.saving.place import FIRST_PACK
from ...text import Message
from ..board import stage
from ..toolkit import theme
from ..toolkit.atlas import atlas, colours_of_tier
from ..toolkit.canvas import Canvas
from ..toolkit.footer import Footer
from ..toolkit.frame import Colour, Hit, Rect, Role
from ..toolkit.theme import BODY, BUTTON, HEADING, SMALL, STRONG, Layer
from ..toolkit.widgets import as_switch, control_hit, drop_shadow, icon_button, plate
from ..toolkit.zones import Zones, arrange, is_sideways, text_width
from .view import View

MARK_COLOURS = {
    Mark.UNSOLVED: theme.RAISED,
    Mark.HELPED: theme.MUTED,
    Mark.SOLVED: theme.MINT,
    Mark.PERFECT: theme.GOLD,
}


class PlayView(View[BoardPage]):
    """The five zones, with the board in the middle."""

    shows = BoardPage
    shows_messages = True

    def draw(self, canvas: Canvas) -> None:
        self._board = _draw_zones(canvas, self.game).board
        stage.draw_floor(canvas, self.game, self._board)

    def draw_moving(self, canvas: Canvas) -> None:
        stage.draw_pieces(canvas, self.game, self._board, self.timeline)

    @property
    def background(self) -> Colour:
        return colours_of_tier(self.game.mode.tier(self.game.analysis.minimum)).backdrop

    @property
    def animating(self) -> bool:
        return stage.is_celebrating(self.timeline)


def _draw_zones(canvas: Canvas, game: Game) -> Zones:
    width = text_width(canvas.size)
    between_arrows = width - 2 * BUTTON - 8
    most = 2 if is_sideways(canvas.size) else 5
    heading = _heading(canvas, game, between_arrows, most // 2)
    subtitle = canvas.type.balance(report.subtitle(game), BODY, between_arrows, most)
    words, tone = report.message(game)
    footer = Footer(canvas, game, words, tone, report.notices(game))
    challenge_height = len(heading) * HEADING.line + len(subtitle) * BODY.line + 13
    zones = arrange(canvas.size, challenge_height, footer.height)

    backdrop(canvas, zones)
    _corners(canvas, game, zones.bar)
    _challenge(canvas, game, zones.challenge, heading, subtitle)
    _moves(canvas, game, zones.moves)
    _status(canvas, game, zones.status)
    left_of_message = footer.draw(zones.message)
    if report.waiting_for(game):
        canvas.spinners.append(left_of_message)
    return zones


def backdrop(canvas: Canvas, zones: Zones) -> None:
    drop_shadow(canvas, "board.shadow", zones.board, zones.board.width * 0.04)
    _ornaments(canvas, zones)
    if zones.logo:
        canvas.image("logo", "logo", zones.logo.centre, zones.logo.width / 530, Layer.ICON)


def _ornaments(canvas: Canvas, zones: Zones) -> None:
    """Two faint turnstiles, where a wide window would be bare."""
    window = canvas.size
    room = min(zones.board.x, zones.message.x)
    if room < 200:
        return
    zoom = min(room * 0.75, window.height * 0.45) / atlas().cell
    left, right = (
        (0.3 * room, 0.4 * window.height),
        (window.right - 0.3 * room, 0.7 * window.height),
    )
    for side, (at, angles) in enumerate(((left, (20, 110, 200, 290)), (right, (60, 240, 330)))):
        id, tint = f"ornament{side}", theme.PRESSED
        canvas.image(id, "disc", at, zoom * 0.9, Layer.BACKDROP, tint=tint)
        for angle in angles:
            name = f"{id}.{angle}"
            canvas.image(name, "arm-flash", at, zoom, Layer.BACKDROP, rotation=angle, tint=tint)


def _heading(canvas: Canvas, game: Game, width: float, most: int) -> list[str]:
    """A tier's name that is too long is shortened, and never the level's number."""
    mode = game.mode
    tier = game.text(tier_name(mode.tier(game.analysis.minimum)))
    number = "" if mode.index is None else f" · {mode.index + 1}"
    lines = canvas.type.wrap(tier + number, HEADING, width)
    if len(lines) > most:
        rest, room = " ".join(lines[most - 1 :]), width - canvas.type.width(number, HEADING)
        lines[most - 1 :] = [canvas.type.shorten(rest, HEADING, room) + number]
    return lines


def _corners(canvas: Canvas, game: Game, bar: Rect) -> None:
    preferences, attempt = game.preferences, game.play.attempt
    in_other_pack = game.mode.level and game.mode.bookmark()[0] != FIRST_PACK
    options = (
        (Action.SOUND, "sound-on" if preferences.sound else "sound-off"),
        (Action.VIEW, "view-characters" if preferences.characters else "view-tokens"),
        (Action.NEXT_PACK, "pack-ticked" if in_other_pack else "pack"),
    )
    for index, (action, icon) in enumerate(options):
        rect = Rect(bar.x + index * BUTTON, bar.y, BUTTON, BUTTON)
        icon_button(canvas, as_switch(game, control_hit(game, action, rect)), icon)
    menu = Rect(bar.right - BUTTON, bar.y, BUTTON, BUTTON)
    icon_button(canvas, control_hit(game, Action.MENU, menu))
    can_help = attempt.playable and not attempt.solved
    hint = control_hit(game, Action.HINT, menu._replace(x=menu.x - BUTTON), enabled=can_help)
    if game.hints.shown:
        icon_button(canvas, hint, tint=theme.INK, rest=theme.GOLD)
    else:
        icon_button(canvas, hint, tint=theme.GOLD)


def _challenge(
    canvas: Canvas, game: Game, zone: Rect, heading: list[str], subtitle: list[str]
) -> None:
    x = zone.centre[0]
    bottom = canvas.lines("heading", heading, (x, zone.y + 2), HEADING)
    bottom = canvas.lines("subtitle", subtitle, (x, bottom), BODY, theme.MUTED)
    _pips(canvas, game, x, bottom + 6)

    widest = max(
        *(canvas.type.width(line, HEADING) for line in heading),
        *(canvas.type.width(line, BODY) for line in subtitle),
    )
    # Far enough apart to stay put from one level to the next, for a player who keeps clicking.
    reach = min(max(widest / 2 + 4, 160), zone.width / 2 - BUTTON)
    middle = zone.y + (zone.height - BUTTON) / 2 - 2
    for action, with_ctrl, left, by in (
        (Action.PREVIOUS, Action.PREVIOUS_TIER, x - reach - BUTTON, -1),
        (Action.NEXT, Action.NEXT_TIER, x + reach, 1),
    ):
        rect = Rect(left, middle, BUTTON, BUTTON)
        hit = control_hit(game, action, rect, enabled=game.mode.can_go(by))
        icon_button(canvas, hit._replace(with_ctrl=Command(with_ctrl)), rest=None)


def _pips(canvas: Canvas, game: Game, x: float, y: float) -> None:
    """One pip for each level of the tier, in the colour of its mark, or a ring if it is started."""
    levels = game.mode.tier_levels()
    if len(levels) < 2:
        return
    pitch = min(13, 220 / len(levels))
    for place, (index, level) in enumerate(levels.items()):
        challenge, mark, started = level.challenge, Mark.UNSOLVED, False
        if not isinstance(challenge, Message):
            mark, started = game.scores.mark(challenge), game.scores.is_started(challenge)
        current = index == game.mode.index
        tint = theme.CREAM if (current or started) and not mark else MARK_COLOURS[mark]
        size = pitch - 5 if current or started else 5
        rect = Rect.around(x + (place - (len(levels) - 1) / 2) * pitch, y, size, size)
        image = "icon-started" if started and not current else "disc"
        canvas.panel(f"pip{place}", rect, tint, Layer.ICON, corner=0, image=image)


def _moves(canvas: Canvas, game: Game, zone: Rect) -> None:
    attempt, (x, y) = game.play.attempt, zone.centre
    best = game.records.best(attempt.start)
    buttons = (
        (Action.RESTART, bool(attempt.move_list) or attempt.helped),
        (Action.UNDO_ALL, bool(attempt.cursor)),
        (Action.UNDO, bool(attempt.cursor)),
        (Action.REDO, attempt.can_redo),
        (Action.REDO_ALL, attempt.can_redo),
        (Action.SOLUTION, bool(best or attempt.challenge.moves)),
    )
    width = min((zone.width - 80) / len(buttons), 54)
    middle = min(zone.width - len(buttons) * width, 110)
    for index, (action, enabled) in enumerate(buttons):
        left = x + (index - 3) * width + (middle if index >= 3 else -middle) / 2
        rect = Rect(left, y - BUTTON / 2, width, BUTTON)
        icon_button(canvas, control_hit(game, action, rect, enabled=enabled))

    count = f"{attempt.cursor}/{len(attempt.move_list)}"
    font = HEADING if canvas.type.width(count, HEADING) <= middle else STRONG
    canvas.text("count", count, (x, y - 10), font)
    perfect = best and not best.helped and len(best.moves) == game.analysis.minimum
    canvas.text(
        "minimum", report.minimum(game), (x, y + 12), BODY, theme.GOLD if perfect else theme.MUTED
    )
    tip = Message("Moves made, out of those in the list. In brackets, your record and the minimum.")
    canvas.hit(
        Hit(
            "count",
            Rect.around(x, y, middle, BUTTON),
            game.text(tip),
            role=Role.NOTE,
            has_tooltip=True,
        )
    )


def _status(canvas: Canvas, game: Game, zone: Rect) -> None:
    status, (x, y) = game.text(report.status(game)), zone.centre
    y += 3
    if not game.play.attempt.solved:
        canvas.text("status", status, (x, y), HEADING, theme.MUTED)
        if game.play.attempt.helped:
            left = x + canvas.type.width(status, HEADING) / 2 + 10
            canvas.text(
                "helped", game.text(Message("with help")), (left, y + 2), SMALL, theme.GOLD, "left"
            )
        return
    label, command = game.mode.after_win()
    offer = game.text(label)
    status_width = canvas.type.width(status, HEADING)
    offer_width = canvas.type.width(offer, STRONG) + 48
    left = x - (status_width + 14 + offer_width) / 2
    canvas.text("status", status, (left, y), HEADING, theme.GOLD, "left")
    rect = Rect(left + status_width + 14, y - 21, offer_width, 42)
    _, face_y = plate(canvas, Hit("offer", rect, offer, command), rest=theme.GOLD)
    canvas.text("offer.text", offer, (rect.x + 16, face_y), STRONG, theme.INK, "left")
    canvas.icon("offer.icon", "next", (rect.right - 19, face_y), 16, theme.INK)
