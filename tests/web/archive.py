"""Reading the game's archive in a built site."""

import json
import lzma
from io import BytesIO


def files_in(site):
    (path,) = site.glob("game-*/game.packed")
    archive = BytesIO(lzma.decompress(path.read_bytes()))
    return {name: archive.read(size) for name, size in json.loads(archive.readline())}
