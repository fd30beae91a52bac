"""Where each image lies in `assets/sprites/atlas.png`. docs/art.md gives the format."""

import json
from functools import cache
from typing import Final, NamedTuple

from ...resources import asset
from .frame import Colour

SLICE_MARGINS: Final = {"frame": 128, "panel": 48, "outline": 48, "shadow": 48}
"""For each nine-slice image, the pixels at its edges that are not stretched."""


class Region(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    pivot_x: float
    pivot_y: float


class TierColours(NamedTuple):
    floor: Colour
    frame: Colour
    backdrop: Colour


class Atlas(NamedTuple):
    cell: int
    """The pixels that one cell of the board is drawn at."""
    icon: int
    colours: dict[str, Colour]
    tiers: dict[str, TierColours]
    regions: dict[str, Region]


@cache
def atlas() -> Atlas:
    data = json.loads(asset("sprites/atlas.json").read_bytes())
    tiers = {name: TierColours(**_colours(parts)) for name, parts in data["tiers"].items()}
    regions = {name: Region(*numbers) for name, numbers in data["sprites"].items()}
    return Atlas(data["cell"], data["icon"], _colours(data["colours"]), tiers, regions)


def _colours(lists: dict[str, list[int]]) -> dict[str, Colour]:
    return {name: (red, green, blue) for name, (red, green, blue) in lists.items()}


def colour_of(token: str) -> Colour:
    return atlas().colours.get(token, atlas().colours["X"])


def colours_of_tier(tier: str) -> TierColours:
    """A board with no tier, or with one that its pack made up, has Beginner's."""
    return atlas().tiers.get(tier, atlas().tiers["beginner"])
