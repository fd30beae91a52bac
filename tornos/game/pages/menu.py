"""The menu: every command that has no button of its own, and the settings."""

from ...engine import Direction
from ..base.commands import Action, Command
from ..base.controls import CONTROLS, MENU_CONTROLS
from .page import Overlay


class Menu(Overlay):
    opened_by = Action.MENU
    controls = MENU_CONTROLS

    def __init__(self, *, web: bool) -> None:
        self.items = [item for item in CONTROLS if item.in_menu and (web or not item.web_only)]
        self.highlighted: int | None = None

    def handle(self, command: Command) -> Command | None:
        if command.action is Action.MOVE:
            by = 1 if command.argument in {Direction.DOWN, Direction.RIGHT} else -1
            start = self.highlighted if self.highlighted is not None else min(-by, 0)
            self.highlighted = (start + by) % len(self.items)
            return None
        if command.action is Action.CHOOSE:
            index = self.highlighted if command.argument is None else command.argument
            return None if index is None else Command(self.items[index].action)
        return command
