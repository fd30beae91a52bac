"""Beside the editor's board in a wide window: how it works, and the pack that is being filled."""

from ....game.base.commands import Action, Command
from ....game.base.controls import control_of
from ....game.base.devices import ByDevice
from ....game.base.inputs import Device
from ....game.base.language import Words
from ....game.game import Game
from ....game.pages.packs.editor import Editing, EditorPage
from ....game.playing.scores import Mark
from ....text import Counted, Message
from ...board.thumbnail import CAPTION_HEIGHT, draw_thumbnail
from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Hit, Rect, Role
from ...toolkit.theme import BODY, SMALL, STRONG, Layer
from ...toolkit.widgets import key_caps, key_names, plate

_PADDING = 14
_COLUMNS = 3
_STEPS = (
    (
        "plus",
        ByDevice(
            Message("Click a border to add or remove an arm."),
            touch=Message("Tap a border to add or remove an arm."),
        ),
    ),
    (
        "restart",
        ByDevice(Message("Click a hub to turn it."), touch=Message("Tap a hub to turn it.")),
    ),
    ("view-tokens", Message("Drag tokens on, around or off the board.")),
    ("harder", Message("Harder puts the same pieces as far from solved as they can be.")),
)
_KEYS = {
    Action.NEXT_TOKEN: Message("Pick a token or a turnstile"),
    Action.MOVE: Message("Move it, or set its arms"),
    Editing.ROTATE: Message("Turn the turnstile"),
    Editing.REMOVE: Message("Remove it"),
    Editing.EMPTY: Message("Empty"),
    Editing.HARDER: Message("Harder"),
    Editing.KEEP: Message("Keep"),
    Editing.TRY_OUT: Message("Play"),
}


def draw_guide(canvas: Canvas, game: Game, panel: Rect) -> None:
    inside = panel.inset(_PADDING)
    title = game.text(Message("Making a challenge"))
    y = canvas.lines("guide.title", [title], (inside.x, inside.y), STRONG, theme.GOLD, "left") + 10
    for index, (icon, words) in enumerate(_STEPS):
        canvas.icon(f"guide{index}.icon", icon, (inside.x + 9, y + BODY.line / 2), 17, theme.GOLD)
        lines = canvas.type.wrap(game.text(words), BODY, inside.width - 28)
        y = canvas.lines(f"guide{index}", lines, (inside.x + 28, y), align="left") + 10
    for action, label in _KEYS.items() if game.device is not Device.TOUCH else ():
        if y + 2 * SMALL.line > inside.bottom:
            break
        names, id = (
            key_names(game, control_of(action, EditorPage.controls))[:1],
            f"key.{action.name}",
        )
        left = key_caps(canvas, id, names, inside.right, y + 15)
        lines = canvas.type.wrap(game.text(label), SMALL, left - inside.x)
        top = y + 15 - len(lines) * SMALL.line / 2
        canvas.lines(f"{id}.label", lines, (inside.x, top), SMALL, theme.MUTED, "left")
        y += 32
    canvas.panel("guide", panel._replace(height=y + 8 - panel.y), theme.PANEL, corner=14)


def draw_destination(canvas: Canvas, page: EditorPage, name: Words, panel: Rect) -> None:
    """As many levels as fit, round the one that is being replaced or was last kept."""
    game, entry, inside = page.game, page.pack_entry, panel.inset(_PADDING)
    levels = entry.contents.levels if entry and entry.contents else ()
    lines = canvas.type.wrap(game.text(name), STRONG, inside.width, most=2)
    y = canvas.lines("pack.name", lines, (inside.x, inside.y), STRONG, theme.GOLD, "left")
    words: Message = Counted("{count} challenge", "{count} challenges", len(levels))
    if not levels:
        words = Message("The challenges that you keep go here.")
    lines = canvas.type.wrap(game.text(words), SMALL, inside.width)
    y = canvas.lines("pack.count", lines, (inside.x, y + 2), SMALL, theme.MUTED, "left") + 6

    width = (panel.width - _PADDING) / _COLUMNS
    height, current = width + CAPTION_HEIGHT, page.index_in_pack
    fitting = max(int((inside.bottom - y) // height), 1) * _COLUMNS
    last = len(levels) - 1 if current is None else current
    first = max((last // _COLUMNS + 1) * _COLUMNS - fitting, 0)
    bottom = y
    for index in range(len(levels))[first : first + fitting]:
        row, column = divmod(index - first, _COLUMNS)
        rect = Rect(panel.x + _PADDING / 2 + column * width, y + row * height, width, height)
        level, bottom = levels[index], rect.bottom
        id, caption = f"kept{index}", str(index + 1)
        label = game.text(Message("Challenge {number}", number=index + 1))
        hit = Hit(
            id, rect, label, Command(Editing.SHOW_PACK, index), Role.ITEM, group=game.text(name)
        )
        plate(canvas, hit, rest=None)
        draw_thumbnail(canvas, id, rect, level.challenge, level.tier, caption, Mark.UNSOLVED, False)
        if index == current:
            canvas.panel("kept", rect.inset(1), theme.GOLD, Layer.RIM, image="outline")
    canvas.panel("pack", panel._replace(height=bottom + 8 - panel.y), theme.PANEL, corner=14)
