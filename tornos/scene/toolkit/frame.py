"""A picture as plain data, which any host can draw.

Places are in logical units from the top left. `Frame.scale` turns them into the window's units.
"""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ...game.base.commands import Command

Colour: TypeAlias = tuple[int, int, int]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, margin: float) -> "Rect":
        return Rect.around(*self.centre, self.width - 2 * margin, self.height - 2 * margin)


class Sprite(NamedTuple):
    """A region of the atlas, stretched over a rectangle. Order within a layer is undefined."""

    id: str
    image: str
    x: float
    y: float
    """Its centre."""
    width: float
    """Negative for a mirror image."""
    height: float
    layer: int
    rotation: float
    """Degrees clockwise about its centre."""
    tint: Colour
    opacity: float
    corner: float
    """If not zero it is an upright nine-slice, whose image's margins are drawn this wide."""
    scrolls: bool
    """Whether it moves with the frame's viewport, and is clipped by it."""


class Text(NamedTuple):
    """One line, already measured and placed."""

    id: str
    text: str
    x: float
    """Its left end."""
    y: float
    """Its baseline."""
    size: float
    bold: bool
    colour: Colour
    layer: int
    scrolls: bool


class Gesture(Enum):
    """What dragging does, when it starts on a hit area."""

    NONE = auto()
    SWIPE = auto()
    CARRY = auto()
    SCRUB = auto()


class Hit(NamedTuple):
    """An area that answers the pointer. Later ones are on top."""

    id: str
    rect: Rect
    command: Command | None = None
    with_ctrl: Command | None = None
    tip: str = ""
    gesture: Gesture = Gesture.NONE
    token: str | None = None
    """What a swipe moves, or a drag carries."""
    cell: int | None = None
    """Where a carried token lands."""
    scrolls: bool = False


class Viewport(NamedTuple):
    """What scrolls is drawn `offset` higher, and only inside `rect`."""

    rect: Rect
    offset: float


class Frame(NamedTuple):
    width: float
    height: float
    scale: float
    background: Colour
    sprites: list[Sprite]
    texts: list[Text]
    hits: list[Hit]
    viewport: Viewport | None
    pointing: bool
    """Whether the pointer is over something that can be clicked."""
