"""Writes the sprites and sounds: `python -m tools.art [--out DIR]`."""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path

from . import (
    atlas,
    awards,
    bodies,
    courtyard,
    heads,
    homes,
    icons,
    logo,
    markers,
    png,
    pointer,
    tokens,
    turnstiles,
)
from .palette import TIER_COLOURS, TOKEN_COLOURS
from .sounds import sounds
from .sprite import CELL_PIXELS, ICON_PIXELS, Sprite
from .synth import encode_wav

ASSETS = Path(__file__).resolve().parents[2] / "assets"

_BOARD = courtyard, homes, turnstiles, tokens, bodies, heads
_INTERFACE = markers, pointer, awards, icons, logo


def build() -> dict[str, bytes]:
    """Every file's contents, by its path under the assets folder."""
    sprites: dict[str, Sprite] = {}
    for module in (*_BOARD, *_INTERFACE):
        sprites |= module.sprites()
    texture, regions = atlas.pack({name: each.posterised() for name, each in sprites.items()})
    files = {"sprites/atlas.png": png.encode(texture), "sprites/atlas.json": _index(regions)}
    for level in range(1, atlas.MIPMAPS + 1):
        files[f"sprites/atlas-{level}.png"] = png.encode(atlas.mipmap(texture, level))
    for size in logo.WINDOW_ICON_SIZES:
        files[f"sprites/icon-{size}.png"] = png.encode(logo.window_icon(size))
    for name, pixels in logo.app_icons().items():
        files[f"sprites/{name}.png"] = png.encode_indexed(pixels)
    for name, sound in sounds().items():
        files[f"sounds/{name}.wav"] = encode_wav(sound)
    return files


def _index(regions: dict[str, list[int]]) -> bytes:
    """JSON with one tier or sprite a line, for readable diffs."""
    colours = {letter: colour[:3] for letter, colour in TOKEN_COLOURS.items()}
    tiers = {
        tier: {part: colour[:3] for part, colour in parts._asdict().items()}
        for tier, parts in TIER_COLOURS.items()
    }
    return (
        f'{{\n  "cell": {CELL_PIXELS},\n  "icon": {ICON_PIXELS},\n'
        f'  "colours": {json.dumps(colours)},\n'
        f'  "tiers": {_table(tiers)},\n  "sprites": {_table(regions)}\n}}\n'
    ).encode()


def _table(rows: Mapping[str, object]) -> str:
    lines = ",\n".join(f"    {json.dumps(name)}: {json.dumps(row)}" for name, row in rows.items())
    return f"{{\n{lines}\n  }}"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.art", description="Draw the sprites and synthesise the sounds."
    )
    parser.add_argument(
        "--out", type=Path, default=ASSETS, metavar="DIR", help="where sprites/ and sounds/ go"
    )
    folder = parser.parse_args().out
    for name, contents in build().items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
        print(f"{len(contents):>8,} bytes  {name}")


if __name__ == "__main__":
    main()
