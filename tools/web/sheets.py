"""The atlas as WebP, which holds the same pixels in fewer bytes."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image

from tornos.resources import asset
from tornos.scene.toolkit.atlas import atlas

from .node import remembered

_PNG = asset("sprites/atlas.png")


def whole_sheet() -> bytes:
    return remembered(lambda png: _webp(Image.open(BytesIO(png))), _PNG.read_bytes())


def sheet_of(images: Iterable[str]) -> bytes:
    """The atlas with all its other images blanked, so that they cost nothing."""
    whole = Image.open(_PNG)
    sheet = Image.new(whole.mode, whole.size)
    for name in set(images):
        x, y, width, height, _, _ = atlas().regions[name]
        sheet.paste(whole.crop((x, y, x + width, y + height)), (x, y))
    return _webp(sheet)


def _webp(image: Image.Image) -> bytes:
    buffer = BytesIO()
    # More effort saves a twentieth of the bytes, in twice the time.
    image.save(buffer, "WEBP", lossless=True, quality=30, method=2)
    return buffer.getvalue()
