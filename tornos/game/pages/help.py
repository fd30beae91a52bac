"""The rules and the controls."""

from ...text import Message
from ..base.commands import Action
from ..base.controls import READING_CONTROLS
from .stack import Page


class HelpPage(Page):
    """There is nothing to do here but read."""

    opened_by = Action.HELP
    title = Message("How to play")
    controls = READING_CONTROLS
