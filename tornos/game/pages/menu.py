"""The menu: the commands of the page below that have no button of their own."""

from ...text import Message
from ..base.commands import Action
from ..base.controls import CONTROLS, CURSOR_CONTROLS
from .stack import ANYWHERE, Page, PageStack


class MenuPage(Page):
    """A row's key does what its click does. Any other key is stopped here."""

    opened_by = Action.MENU
    title = Message("Menu")
    controls = CURSOR_CONTROLS
    transient = True

    def __init__(self, stack: PageStack) -> None:
        super().__init__(stack)
        on_web = self.game.host.site is not None
        self.rows = [
            row
            for row in CONTROLS
            if row.in_menu and (on_web or not row.web_only)
            if stack.takes(row.action) and row.action is not stack.top.opened_by
        ]
        self.lets_through = ANYWHERE | {row.action for row in self.rows}
