"""Everything that a host can tell the game. Places are in the window's units, from the top left."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Button: TypeAlias = Literal["main", "back", "forward"]
ClipboardFault: TypeAlias = Literal["not-text", "no-answer", "no-helper", "unavailable"]


@dataclass
class KeyPressed:
    key: str
    """A lower-case character, or a name from the controls table such as `left` or `pageup`."""
    ctrl: bool = False
    shift: bool = False
    repeat: bool = False


@dataclass
class PointerPressed:
    x: float
    y: float
    button: Button = "main"
    ctrl: bool = False


@dataclass
class PointerMoved:
    x: float
    y: float


@dataclass
class PointerReleased:
    """The main button, or a finger, went up."""

    x: float
    y: float


@dataclass
class PointerLeft:
    """The mouse left the window, or a touch is over."""


@dataclass
class PointerCancelled:
    """The system took a touch away, so no release will come."""


@dataclass
class WheelTurned:
    steps: float
    """Positive is up. Touchpads send fractions."""


@dataclass
class Resized:
    width: float
    height: float


@dataclass
class Pasted:
    """Text from the clipboard, or a link that was followed."""

    text: str


@dataclass
class Copied:
    """The text is in the clipboard."""


@dataclass
class ClipboardFailed:
    fault: ClipboardFault


@dataclass
class Imported:
    """A progress file to merge."""

    data: bytes


PointerInput: TypeAlias = (
    PointerPressed | PointerMoved | PointerReleased | PointerLeft | PointerCancelled | WheelTurned
)
Answer: TypeAlias = Pasted | Copied | ClipboardFailed | Imported
Input: TypeAlias = KeyPressed | PointerInput | Resized | Answer
