"""The controls table. The key handler, the buttons, the tooltips, the menu and the help read it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from ...engine import Direction
from ...engine.board import COLOURS, GREYS
from ...text import Message
from .commands import Action, Command
from .inputs import KeyPressed


@dataclass(frozen=True)
class Control:
    action: Action
    label: Message
    icon: str = ""
    keys: tuple[str, ...] = ()
    arguments: tuple[object, ...] = ()
    """The command's argument for each key, where it takes one."""
    mouse: Message | None = None
    """The way by mouse, other than its button or its line of the menu."""
    in_menu: bool = False
    web_only: bool = False
    repeats: bool = False


_TOKENS = (*COLOURS, *GREYS)

# fmt: off
CONTROLS: Final = (
    Control(Action.SELECT, Message("Select a token"), "view-characters",
            tuple(name.lower() for name in _TOKENS), _TOKENS, Message("or click it")),
    Control(Action.MOVE, Message("Move it"), "play", ("up", "right", "down", "left"),
            tuple(Direction), Message("or click a cell in its row or column"), repeats=True),
    Control(Action.UNDO, Message("Undo"), "undo", ("backspace",),
            mouse=Message("or wheel up"), repeats=True),
    Control(Action.REDO, Message("Redo"), "redo", ("enter",),
            mouse=Message("or wheel down"), repeats=True),
    Control(Action.UNDO_ALL, Message("Undo all"), "undo-all", ("shift+tab",)),
    Control(Action.REDO_ALL, Message("Redo all"), "redo-all", ("tab",)),
    Control(Action.RESTART, Message("Restart"), "restart", ("r",)),
    Control(Action.HINT, Message("Hint; again to play it"), "hint", ("h",)),
    Control(Action.SOLUTION, Message("Play the saved solution"), "solution", ("s",)),
    Control(Action.PREVIOUS, Message("Previous challenge"), "previous", ("p",),
            mouse=Message("or the mouse's back button")),
    Control(Action.NEXT, Message("Next challenge"), "next", ("n",),
            mouse=Message("or the mouse's forward button")),
    Control(Action.NEXT_PACK, Message("Next pack"), "pack", ("m",)),
    Control(Action.SOUND, Message("Sound on or off"), "sound-on", ("x",)),
    Control(Action.VIEW, Message("Tokens or characters"), "view-tokens", ("f",)),
    Control(Action.MENU, Message("Menu"), "menu", ("f10",)),

    Control(Action.LEVELS, Message("All challenges"), "browser", ("l",), in_menu=True),
    Control(Action.DAILY, Message("Today's challenge"), "daily", ("t",), in_menu=True),
    Control(Action.ENDLESS, Message("New challenge of this tier"), "endless", ("g",), in_menu=True),
    Control(Action.EDITOR, Message("Editor"), "editor", ("e",), in_menu=True),
    Control(Action.HELP, Message("Help"), "help", ("f1", "?"), in_menu=True),
    Control(Action.PREVIOUS_TIER, Message("Previous tier"), "tier-previous", ("ctrl+p", "pageup"),
            in_menu=True),
    Control(Action.NEXT_TIER, Message("Next tier"), "tier-next", ("ctrl+n", "pagedown"),
            in_menu=True),
    Control(Action.UNDO_ANY, Message("Undo, even a restart"), "undo", ("ctrl+z",),
            in_menu=True, repeats=True),
    Control(Action.REDO_ANY, Message("Redo, even a restart"), "redo",
            ("ctrl+y", "ctrl+shift+z"), in_menu=True, repeats=True),
    Control(Action.PASTE, Message("Paste a challenge"), "paste", ("ctrl+v",), in_menu=True),
    Control(Action.COPY, Message("Copy the challenge"), "copy", ("ctrl+c",), in_menu=True),
    Control(Action.COPY_MOVES, Message("Copy with moves"), "copy-moves", ("ctrl+shift+c",),
            in_menu=True),
    Control(Action.COPY_LINK, Message("Copy link"), "link", in_menu=True, web_only=True),
    Control(Action.EXPORT, Message("Export progress"), "export", in_menu=True, web_only=True),
    Control(Action.IMPORT, Message("Import progress"), "import", in_menu=True, web_only=True),
    Control(Action.LABELS, Message("Letters and numbers"), "labels", ("v",), in_menu=True),
    Control(Action.MOTION, Message("Reduce motion"), "motion", in_menu=True),
    Control(Action.DEAD_ENDS, Message("Warn of dead ends"), "dead-end", in_menu=True),
    Control(Action.LANGUAGE, Message("Language: English"), "language", ("i",), in_menu=True),
    Control(Action.FULL_SCREEN, Message("Full screen"), "fullscreen", ("f11",), in_menu=True),
    Control(Action.CLOSE, Message("Close"), "close", ("escape",)),
)

# An overlay's own controls come before those above.
MENU_CONTROLS: Final = (Control(Action.CHOOSE, Message("Choose"), keys=("enter", " ")),)
BROWSER_CONTROLS: Final = (
    *MENU_CONTROLS,
    Control(Action.NEXT_TAB, Message("Next pack"), "next", ("tab", "m", "shift+tab"), (1, 1, -1)),
)
EDITOR_CONTROLS: Final = (
    Control(Action.REMOVE, Message("Remove the selected token"), "trash", ("delete",)),
    Control(Action.HARDER, Message("Make it harder"), "harder", ("h",)),
    Control(Action.KEEP, Message("Add to my pack"), "save", ("s",)),
    Control(Action.TRY_OUT, Message("Play it"), "play", ("enter",)),
    Control(Action.REDO, Message("Redo"), "redo", ("ctrl+y",), repeats=True),
)
# fmt: on

_KEPT_BY_BROWSERS = {"ctrl+n", "ctrl+p"}
_KEY_NAMES = {
    "shift": Message("Shift"),
    "backspace": Message("Backspace"),
    "enter": Message("Enter"),
    "tab": Message("Tab"),
    "pageup": Message("PgUp"),
    "pagedown": Message("PgDn"),
    "escape": Message("Esc"),
    "delete": Message("Del"),
}
_KEY_GROUPS = {Action.SELECT: Message("A–D, 1–4"), Action.MOVE: Message("Arrows")}


def control_of(action: Action, first: Iterable[Control] = ()) -> Control:
    """An action's row of the table."""
    return next(control for control in (*first, *CONTROLS) if control.action is action)


def command_for(press: KeyPressed, first: Iterable[Control] = ()) -> Command | None:
    """What a key means. Shift counts only where the table has it: some digits and `?` need it."""
    ctrl = "ctrl+" * press.ctrl
    controls = (*first, *CONTROLS)
    for name in (ctrl + "shift+" * press.shift + press.key, ctrl + press.key):
        for control in controls:
            if name in control.keys:
                if press.repeat and not control.repeats:
                    return None
                argument = control.arguments and control.arguments[control.keys.index(name)]
                return Command(
                    control.action, argument if control.arguments else None, press.repeat
                )
    return None


def shortcuts(control: Control, command_key: str, *, web: bool) -> list[list[Message | str]]:
    """Each of a control's shortcuts, as the names of its keys."""
    if control.action in _KEY_GROUPS:
        return [[_KEY_GROUPS[control.action]]]
    names: dict[str, Message | str] = {**_KEY_NAMES, "ctrl": command_key}
    return [
        [names.get(key, key.upper()) for key in shortcut.split("+")]
        for shortcut in control.keys
        if not (web and shortcut in _KEPT_BY_BROWSERS)
    ]
