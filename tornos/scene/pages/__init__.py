"""How each page looks. A page is registered here, by its view, and nowhere else."""

from typing import Any, Final

from .calendar.view import CalendarView
from .editor import EditorView
from .help import HelpView
from .levels import LevelsView
from .menu import MenuView
from .play import PlayView
from .review.view import ReviewView
from .settings import SettingsView
from .view import View

VIEWS: Final[tuple[type[View[Any]], ...]] = (
    PlayView,
    MenuView,
    SettingsView,
    HelpView,
    LevelsView,
    EditorView,
    ReviewView,
    CalendarView,
)
