"""The rules and the controls."""

from ...text import Message
from ..base.commands import Action
from ..base.controls import CONTROL_GROUPS, READING_CONTROLS, Control
from ..base.inputs import Device
from .stack import Page


class HelpPage(Page):
    """There is nothing to do here but read."""

    opened_by = Action.HELP
    title = Message("How to play")
    controls = READING_CONTROLS

    def sections(self) -> list[tuple[Message, list[Control]]]:
        """The controls under their headings: the buttons for a finger, or else all with a key."""
        from .packs.editor import EditorPage

        in_editor = [row for row in EditorPage.controls if not isinstance(row.action, Action)]
        return [
            (heading, [control for control in group if self._is_listed(control)])
            for heading, group in (*CONTROL_GROUPS, (Message("In the editor"), in_editor))
        ]

    def _is_listed(self, control: Control) -> bool:
        if self.game.device is Device.TOUCH:
            return bool(control.icon) and not control.keys_only
        return bool(control.keys)
