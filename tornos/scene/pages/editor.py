"""The editor's page: the verdict, the palette, the draft board and what to do with it."""

from ...engine import Direction
from ...engine.board import CELLS, COLOURS, POSTS, SHARED_BORDERS, Post, arm_directions
from ...engine.notation import GREY_LETTER
from ...engine.tiers import Tier
from ...game import report
from ...game.base.commands import Action, Command
from ...game.base.controls import control_of
from ...game.base.names import direction_name, token_colour
from ...game.game import Game
from ...game.pages.editor import Editing, EditorPage
from ...text import Counted, Message
from ..board import markers
from ..board.motion import Picture, centre_of, place_of_post
from ..board.pieces import BoardView
from ..board.stage import cell_hit
from ..toolkit import theme
from ..toolkit.canvas import Canvas
from ..toolkit.footer import Footer
from ..toolkit.frame import Gesture, Hit, Rect, Role, State
from ..toolkit.pointer import Pointer
from ..toolkit.theme import BODY, BUTTON, HEADING, SMALL, Layer, LayerGroup
from ..toolkit.widgets import control_hit, icon_button, page_heading, plate
from ..toolkit.zones import arrange, text_width
from .play import backdrop
from .view import View

_INSTRUCTIONS = Message(
    "Click a border to add or remove an arm, or a hub to turn it. "
    "Drag tokens on, around or off the board."
)
_ACTIONS = {
    Editing.HARDER: Message("Harder"),
    Action.COPY: Message("Copy"),
    Editing.KEEP: Message("Keep"),
    Editing.TRY_OUT: Message("Play"),
}
_BORDER_WIDTH = 0.3


class EditorView(View[EditorPage]):
    shows = EditorPage
    shows_messages = True

    def draw(self, canvas: Canvas) -> None:
        _draw_editor(canvas, self.game, self.page, self.pointer)


def _draw_editor(canvas: Canvas, game: Game, editor: EditorPage, pointer: Pointer) -> None:
    headline, detail = _verdict(game, editor)
    details = canvas.type.balance(detail, BODY, text_width(canvas.size) - 8, most=4)
    feedback = game.feedback
    footer = Footer(
        canvas, game, feedback.message or _INSTRUCTIONS, feedback.tone, report.file_notices(game)
    )
    # Room for two lines of detail, so that the board does not move under the pointer.
    height = HEADING.line + max(len(details), 2) * BODY.line + 2
    zones = arrange(canvas.size, height, footer.height + 6)
    backdrop(canvas, zones._replace(logo=None))
    page_heading(canvas, game, editor.title, zones.bar)

    verdict, x = editor.verdict, zones.challenge.centre[0]
    colour = theme.CORAL if verdict.known and not verdict.minimum else theme.CREAM
    bottom = canvas.lines("verdict", [headline], (x, zones.challenge.y), HEADING, colour)
    canvas.lines("detail", details, (x, bottom), BODY, theme.CORAL if verdict.idle else theme.MUTED)
    _palette(canvas, game, editor, zones.moves)
    _board(BoardView(canvas, "board", zones.board), editor, pointer)
    _actions(canvas, game, zones.status._replace(x=zones.moves.x, width=zones.moves.width))
    footer.draw(zones.message._replace(y=zones.message.y + 6))
    beside = x - canvas.type.width(headline, HEADING) / 2 - 16, bottom - HEADING.line / 2
    if verdict.idle is None:
        canvas.spinners.append(beside)


def _verdict(game: Game, editor: EditorPage) -> tuple[str, str]:
    verdict = editor.verdict
    if not verdict.known:
        return game.text(Message("Solving…")), ""
    if verdict.minimum is None:
        return game.text(Message("No solution")), ""
    if verdict.minimum == 0:
        return game.text(Message("Solved already")), ""
    moves = game.text(Counted("{count} move", "{count} moves", verdict.minimum))
    headline = f"{moves} · {game.text(Tier.of_length(verdict.minimum).label)}"
    if verdict.idle:
        pieces = ", ".join(game.text(piece.label) for piece in verdict.idle)
        return headline, game.text(Message("Idle: {pieces}", pieces=pieces))
    return headline, "" if verdict.idle is None else game.text(Message("Every piece matters."))


def _palette(canvas: Canvas, game: Game, editor: EditorPage, zone: Rect) -> None:
    width = zone.width / 8
    slots = [Rect(zone.x + i * width, zone.centre[1] - BUTTON / 2, width, BUTTON) for i in range(8)]
    for name, rect in zip((*COLOURS, GREY_LETTER), slots, strict=False):
        tip = game.text(Message("Token {token} ({colour})", token=name, colour=token_colour(name)))
        command = Command(Action.SELECT, name)
        state = State.ON if editor.selected == name else State.READY
        hit = Hit(
            f"palette{name}",
            rect,
            tip,
            command,
            state=state,
            has_tooltip=True,
            gesture=Gesture.CARRY,
            token=name,
        )
        centre = plate(canvas, hit)
        canvas.image(f"{hit.id}.token", f"token-{name}", centre, 0.135, Layer.ICON)
        if editor.selected == name:
            canvas.panel("in-hand", rect.inset(1), theme.GOLD, Layer.RIM, image="outline")
    for (action, enabled), rect in zip(
        (
            (Editing.REMOVE, editor.position.cell_of(editor.selected) is not None),
            (Action.UNDO, bool(editor.undo_list)),
            (Action.REDO, bool(editor.redo_list)),
        ),
        slots[5:],
        strict=True,
    ):
        icon = control_of(action, EditorPage.controls).icon
        icon_button(
            canvas, control_hit(game, action, rect, EditorPage.controls, enabled=enabled), icon
        )


def _actions(canvas: Canvas, game: Game, zone: Rect) -> None:
    width = zone.width / len(_ACTIONS)
    for index, (action, label) in enumerate(_ACTIONS.items()):
        rect = Rect(zone.x + index * width, zone.y + 3, width, zone.height)
        hit, main = control_hit(game, action, rect, EditorPage.controls), action is Editing.TRY_OUT
        x, y = plate(canvas, hit, rest=theme.GOLD if main else theme.PANEL)
        colour = theme.INK if main else theme.CREAM
        canvas.icon(
            f"{hit.id}.icon", control_of(action, EditorPage.controls).icon, (x, y - 8), 17, colour
        )
        canvas.text(f"{hit.id}.label", game.text(label), (x, y + 10), SMALL, colour)


def _board(view: BoardView, editor: EditorPage, pointer: Pointer) -> None:
    canvas, position, carried = view.canvas, editor.position, pointer.carried or ""
    picture = Picture(position)
    view.floor()
    view.fittings(picture)
    view.tokens(picture, without=carried)
    view.labels(picture, without=carried)
    if not carried and (selected := position.cell_of(editor.selected)) is not None:
        markers.selection(view, editor.selected, centre_of(selected))
    for cell in CELLS:
        token = position.token_at(cell)
        hit = cell_hit(view, editor.game, position, cell, selected=token == editor.selected)
        canvas.hit(hit._replace(gesture=Gesture.CARRY, token=token) if token else hit)
        if canvas.hovered == hit.id or (carried and pointer.drop_cell == cell):
            view.light("hover", cell, theme.WHITE, 0.3)
    for post in POSTS:
        _post(view, editor.game, position.turnstiles, post)
    for piece in editor.verdict.idle or ():
        if piece.post is not None:
            for arm in arm_directions(position.turnstiles[piece.post]):
                view.arm_mark(f"idle{piece.post}{arm}", piece.post, 90 * arm, theme.CORAL, 0.55)
        elif (idle := position.cell_of(piece.grey or "")) is not None:
            view.light(f"idle{idle}", idle, theme.ALARM, 0.2)
    if carried and pointer.at:
        hand = Rect.around(*pointer.at, view.rect.width, view.rect.height)
        BoardView(canvas.on(LayerGroup.EFFECTS), "hand", hand).token(carried, (1.5, 1.5))


def _post(view: BoardView, game: Game, layout: tuple[int, ...], post: Post) -> None:
    """The hit areas of a post's hub and of its four borders."""
    canvas, (x, y) = view.canvas, place_of_post(post)
    for arm in Direction:
        (right, down), present = arm.offset, bool(layout[post] >> arm & 1)
        length = _share_of_border(layout, post, arm)
        size = (length, _BORDER_WIDTH) if right else (_BORDER_WIDTH, length)
        area = view.area((x + right * length / 2, y + down * length / 2), *size)
        label = Message(
            "Turnstile {number}, arm {direction}", number=post + 1, direction=direction_name(arm)
        )
        hit = Hit(
            f"border{post}{arm}",
            area,
            game.text(label),
            Command(Editing.TOGGLE_ARM, (post, arm)),
            Role.SWITCH,
            State.ON if present else State.OFF,
        )
        canvas.hit(hit)
        if canvas.hovered == hit.id:
            tint = theme.ALARM if present else theme.INK
            view.arm_mark("preview", post, 90 * arm, tint, 0.5)
    if layout[post]:
        label = Message("Turn turnstile {number}", number=post + 1)
        canvas.hit(
            Hit(
                f"hub{post}",
                view.area((x, y), 0.3, 0.3),
                game.text(label),
                Command(Editing.ROTATE, post),
            )
        )


def _share_of_border(layout: tuple[int, ...], post: Post, arm: Direction) -> float:
    """How much of a border is this post's. Between two posts, an arm that lies there takes most."""
    for first, way, second in SHARED_BORDERS:
        if (post, arm) in {(first, way), (second, way.opposite)}:
            other = second if post == first else first
            mine, theirs = layout[post] >> arm & 1, layout[other] >> arm.opposite & 1
            return 0.5 + 0.2 * (mine - theirs)
    return 1
