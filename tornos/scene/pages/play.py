"""Everything round the board while playing: the corners, the challenge, moves and status."""

from bisect import bisect_right
from typing import NamedTuple

from ...game import report
from ...game.base.commands import Action, Command
from ...game.base.names import tier_name
from ...game.game import Game
from ...game.modes.pack import FIRST_PACK
from ...game.saving.records import Mark
from ...text import Message
from ..toolkit import theme
from ..toolkit.atlas import atlas
from ..toolkit.canvas import Canvas
from ..toolkit.footer import Footer
from ..toolkit.frame import Hit, Rect
from ..toolkit.theme import BODY, BUTTON, HEADING, STRONG, Layer
from ..toolkit.widgets import control_hit, drop_shadow, icon_button, plate
from ..toolkit.zones import Layout, arrange, is_sideways, text_width

MARK_COLOURS = {
    Mark.UNSOLVED: theme.RAISED,
    Mark.HELPED: theme.MUTED,
    Mark.SOLVED: theme.MINT,
    Mark.PERFECT: theme.GOLD,
}
_MOST_PIPS = 30


class Zones(NamedTuple):
    board: Rect
    spinner: tuple[float, float] | None


def draw_zones(canvas: Canvas, game: Game) -> Zones:
    width = text_width(canvas.size)
    between_arrows = width - 2 * BUTTON - 8
    most = 2 if is_sideways(canvas.size) else 5
    heading = _heading(canvas, game, between_arrows, most // 2)
    subtitle = canvas.type.balance(report.subtitle(game), BODY, between_arrows, most)
    words, tone = report.message(game)
    footer = Footer(canvas, game, words, tone, report.notices(game))
    challenge_height = len(heading) * HEADING.line + len(subtitle) * BODY.line + 13
    layout = arrange(canvas.size, challenge_height, footer.height)

    backdrop(canvas, layout)
    _corners(canvas, game, layout.bar)
    _challenge(canvas, game, layout.challenge, heading, subtitle)
    _moves(canvas, game, layout.moves)
    _status(canvas, game, layout.status)
    left_of_message = footer.draw(layout.message)
    return Zones(layout.board, left_of_message if report.waiting_for(game) else None)


def backdrop(canvas: Canvas, layout: Layout) -> None:
    drop_shadow(canvas, "board.shadow", layout.board, layout.board.width * 0.04)
    _ornaments(canvas, layout)
    if layout.logo:
        canvas.image("logo", "logo", layout.logo.centre, layout.logo.width / 530, Layer.ICON)


def _ornaments(canvas: Canvas, layout: Layout) -> None:
    """Two faint turnstiles, where a wide window would be bare."""
    window = canvas.size
    room = min(layout.board.x, layout.message.x)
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
    attempt = game.play.attempt
    tier = game.text(tier_name(attempt.tier(game.analysis.minimum)))
    number = f" · {attempt.origin.index + 1}" if attempt.origin.pack else ""
    lines = canvas.type.wrap(tier + number, HEADING, width)
    if len(lines) > most:
        rest, room = " ".join(lines[most - 1 :]), width - canvas.type.width(number, HEADING)
        lines[most - 1 :] = [canvas.type.shorten(rest, HEADING, room) + number]
    return lines


def _corners(canvas: Canvas, game: Game, bar: Rect) -> None:
    settings, attempt = game.settings, game.play.attempt
    pack = attempt.origin.pack
    options = (
        (Action.SOUND, "sound-on" if settings.sound else "sound-off"),
        (Action.VIEW, "view-characters" if settings.characters else "view-tokens"),
        (Action.NEXT_PACK, "pack-ticked" if pack and pack.id != FIRST_PACK else "pack"),
    )
    for index, (action, icon) in enumerate(options):
        rect = Rect(bar.x + index * BUTTON, bar.y, BUTTON, BUTTON)
        icon_button(canvas, control_hit(game, action, rect), icon)
    menu = Rect(bar.right - BUTTON, bar.y, BUTTON, BUTTON)
    icon_button(canvas, control_hit(game, Action.MENU, menu))
    hint = control_hit(game, Action.HINT, menu._replace(x=menu.x - BUTTON))
    if game.hints.shown:
        icon_button(canvas, hint, tint=theme.INK, rest=theme.GOLD)
    else:
        icon_button(canvas, hint, tint=theme.GOLD, enabled=attempt.playable and not attempt.solved)


def _challenge(
    canvas: Canvas, game: Game, zone: Rect, heading: list[str], subtitle: list[str]
) -> None:
    x, origin = zone.centre[0], game.play.attempt.origin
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
    last = len(origin.pack.levels) - 1 if origin.pack else -1
    for action, with_ctrl, left, end in (
        (Action.PREVIOUS, Action.PREVIOUS_TIER, x - reach - BUTTON, 0),
        (Action.NEXT, Action.NEXT_TIER, x + reach, last),
    ):
        hit = control_hit(game, action, Rect(left, middle, BUTTON, BUTTON))
        enabled = not (origin.pack and origin.index == end)
        icon_button(canvas, hit._replace(with_ctrl=Command(with_ctrl)), enabled=enabled, rest=None)


def _pips(canvas: Canvas, game: Game, x: float, y: float) -> None:
    """One pip for each level of the tier, in the colour of its mark."""
    origin = game.play.attempt.origin
    if origin.pack is None:
        return
    bounds = (*origin.pack.tier_starts, len(origin.pack.levels))
    run = bisect_right(bounds, origin.index)
    indexes = range(bounds[run - 1], bounds[run])
    if not 1 < len(indexes) <= _MOST_PIPS:
        return
    pitch = min(13, 220 / len(indexes))
    for place, index in enumerate(indexes):
        challenge = origin.pack.levels[index].challenge
        mark = Mark.UNSOLVED if isinstance(challenge, Message) else game.records.mark(challenge)
        current = index == origin.index
        tint = theme.CREAM if current and not mark else MARK_COLOURS[mark]
        size = pitch - 5 if current else 5
        rect = Rect.around(x + (place - (len(indexes) - 1) / 2) * pitch, y, size, size)
        canvas.panel(f"pip{place}", rect, tint, Layer.ICON, corner=0, image="disc")


def _moves(canvas: Canvas, game: Game, zone: Rect) -> None:
    attempt, (x, y) = game.play.attempt, zone.centre
    best = game.records.best(attempt.start)
    buttons = (
        (Action.RESTART, bool(attempt.move_list)),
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
        icon_button(canvas, control_hit(game, action, rect), enabled=enabled)

    count = f"{attempt.cursor}/{len(attempt.move_list)}"
    font = HEADING if canvas.type.width(count, HEADING) <= middle else STRONG
    canvas.text("count", count, (x, y - 10), font)
    perfect = best and not best.helped and len(best.moves) == game.analysis.minimum
    canvas.text(
        "minimum", report.minimum(game), (x, y + 12), BODY, theme.GOLD if perfect else theme.MUTED
    )
    tip = Message("Moves made, out of those in the list. In brackets, your record and the minimum.")
    canvas.hit(Hit("count", Rect.around(x, y, middle, BUTTON), tip=game.text(tip)))


def _status(canvas: Canvas, game: Game, zone: Rect) -> None:
    status, (x, y) = game.text(report.status(game)), zone.centre
    y += 3
    if not game.play.attempt.solved:
        canvas.text("status", status, (x, y), HEADING, theme.MUTED)
        return
    origin = game.play.attempt.origin
    at_end = origin.pack is not None and origin.index == len(origin.pack.levels) - 1
    action = Action.NEXT_PACK if at_end else Action.NEXT
    offer = game.text(Message("Next pack") if at_end else Message("Next challenge"))
    status_width = canvas.type.width(status, HEADING)
    offer_width = canvas.type.width(offer, STRONG) + 48
    left = x - (status_width + 14 + offer_width) / 2
    canvas.text("status", status, (left, y), HEADING, theme.GOLD, "left")
    rect = Rect(left + status_width + 14, y - 21, offer_width, 42)
    _, face_y = plate(canvas, control_hit(game, action, rect)._replace(id="offer"), rest=theme.GOLD)
    canvas.text("offer.text", offer, (rect.x + 16, face_y), STRONG, theme.INK, "left")
    canvas.icon("offer.icon", "next", (rect.right - 19, face_y), 16, theme.INK)
