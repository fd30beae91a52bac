"""Where each image lies in `assets/sprites/atlas.png`. docs/art.md gives the format."""

import json
from functools import cache
from typing import Final, NamedTuple

from ...resources import asset
from .frame import Colour

SLICE_MARGINS: Final = {"rim": 128, "panel": 48, "outline": 48, "shadow": 48}
"""For each nine-slice image, the pixels at its edges that are not stretched."""


class Region(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    pivot_x: float
    pivot_y: float


class Atlas(NamedTuple):
    cell: int
    """The pixels that one cell of the board is drawn at."""
    icon: int
    colours: dict[str, Colour]
    regions: dict[str, Region]


@cache
def atlas() -> Atlas:
    data = json.loads(asset("sprites/atlas.json").read_bytes())
    colours = {name: (red, green, blue) for name, (red, green, blue) in data["colours"].items()}
    regions = {name: Region(*numbers) for name, numbers in data["sprites"].items()}
    return Atlas(data["cell"], data["icon"], colours, regions)


def look_of(token: str) -> str:
    """The letter in the names of a token's images. All greys look alike."""
    return token if token in atlas().colours else "X"


def colour_of(token: str) -> Colour:
    return atlas().colours[look_of(token)]
