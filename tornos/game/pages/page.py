"""What the menu, the help, the level browser and the editor have in common."""

from ..base.commands import Action, Command
from ..base.controls import Control


class Overlay:
    """Something that covers the board and gets the first look at every command."""

    opened_by: Action
    controls: tuple[Control, ...] = ()

    def handle(self, command: Command) -> Command | None:
        """Deal with a command, or return one for the game to perform."""
        return command


class Help(Overlay):
    opened_by = Action.HELP
