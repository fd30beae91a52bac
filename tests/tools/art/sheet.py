"""The committed atlas, for tests to look at."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

SPRITES = Path(__file__).resolve().parents[3] / "assets" / "sprites"
INDEX = json.loads((SPRITES / "atlas.json").read_text(encoding="utf-8"))
REGIONS: dict[str, list[int]] = INDEX["sprites"]
CELL: int = INDEX["cell"]
with Image.open(SPRITES / "atlas.png") as image:
    ATLAS = np.asarray(image)


def pixels(name: str, margin: int = 0) -> NDArray[np.uint8]:
    x, y, width, height = REGIONS[name][:4]
    return ATLAS[y - margin : y + height + margin, x - margin : x + width + margin]
