"""Paints paths onto a transparent sheet whose centre is the origin and the sprite's pivot."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import numpy as np
import skia

from .geometry import Path, Point, placed, thickened
from .palette import BLACK, Colour
from .sprite import CELL_PIXELS, Sprite

Gradient: TypeAlias = Any  # a skia.Shader
Stops: TypeAlias = dict[float, Colour]

# Board art is measured in hundredths of a cell.
BOARD_SCALE = CELL_PIXELS / 100


def downward(stops: Stops) -> Gradient:
    """Colours by y. These compress far better than the other gradients: each row is one run."""
    first, last = min(stops), max(stops)
    return _linear((0, first), (0, last), stops)


def outward(stops: Stops) -> Gradient:
    """Colours by distance from the origin."""
    radius = max(stops)
    colours = [_packed(colour) for colour in stops.values()]
    return skia.GradientShader.MakeRadial((0, 0), radius, colours, [r / radius for r in stops])


def across(stops: Stops) -> Gradient:
    """Colours by distance from the y axis, the same on both sides."""
    both_sides = dict(sorted(({-x: colour for x, colour in stops.items()} | stops).items()))
    return _linear((-max(stops), 0), (max(stops), 0), both_sides)


class Pen:
    def __init__(self, pixels: int = 2 * CELL_PIXELS, scale: float = BOARD_SCALE) -> None:
        self._pixels = pixels
        # In 8 bits, premultiplying would leave noise in the colour of translucent pixels.
        layout = skia.ImageInfo.Make(
            pixels, pixels, skia.kRGBA_F16_ColorType, skia.kPremul_AlphaType
        )
        self._surface = skia.Surface.MakeRaster(layout)
        self._canvas = self._surface.getCanvas()
        self._canvas.translate(pixels / 2, pixels / 2)
        self._canvas.scale(scale, scale)

    def fill(self, path: Path, ink: Colour | Gradient, blur: float = 0) -> None:
        paint = skia.Paint(AntiAlias=True)
        if isinstance(ink, Colour):
            paint.setColor(_packed(ink))
        else:
            paint.setShader(ink)
        if blur:
            paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        self._canvas.drawPath(path, paint)

    def stroke(self, path: Path, ink: Colour | Gradient, width: float, blur: float = 0) -> None:
        self.fill(thickened(path, width), ink, blur)

    def erase(self, path: Path) -> None:
        paint = skia.Paint(AntiAlias=True, Color=_packed(BLACK), BlendMode=skia.BlendMode.kDstOut)
        self._canvas.drawPath(path, paint)

    def edge(self, path: Path, ink: Colour, depth: float, blur: float = 0) -> None:
        """Colour the inside of the path's top edge, or of its bottom edge if `depth` < 0."""
        with self.inside(path):
            beyond = placed(path, y=depth)
            beyond.toggleInverseFillType()
            self.fill(beyond, ink, blur)

    @contextmanager
    def inside(self, path: Path) -> Iterator[None]:
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.clipPath(path, doAntiAlias=True)
            yield

    @contextmanager
    def at(self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Iterator[None]:
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.translate(x, y)
            self._canvas.rotate(turn)
            self._canvas.scale(scale, scale)
            yield

    @contextmanager
    def mirrored(self, is_mirrored: bool) -> Iterator[None]:
        with skia.AutoCanvasRestore(self._canvas):
            self._canvas.scale(-1 if is_mirrored else 1, 1)
            yield

    def sheet(self) -> Sprite:
        """The whole sheet, untrimmed."""
        pixels = self._surface.toarray(
            colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
        )
        return Sprite(np.array(pixels), (self._pixels // 2, self._pixels // 2))

    def sprite(self) -> Sprite:
        return self.sheet().trimmed()


def silhouette(path: Path, colour: Colour, scale: float = BOARD_SCALE, blur: float = 0) -> Sprite:
    """A trimmed sprite of one path in one colour."""
    pen = Pen(scale=scale)
    pen.fill(path, colour, blur)
    return pen.sprite()


def _linear(start: Point, end: Point, stops: Stops) -> Gradient:
    first, last = min(stops), max(stops)
    shares = [(place - first) / (last - first) for place in stops]
    colours = [_packed(colour) for colour in stops.values()]
    return skia.GradientShader.MakeLinear([start, end], colours, shares)


def _packed(colour: Colour) -> int:
    return int(skia.Color(colour.red, colour.green, colour.blue, round(colour.opacity * 255)))
