"""The atlas as one texture, and the nine-slice sprite that panels are drawn with."""

from functools import cache, cached_property
from itertools import product
from threading import Thread

from pyglet import gl
from pyglet.image import Texture, TextureRegion
from pyglet.sprite import Sprite

from ..resources import asset
from ..scene.toolkit.atlas import atlas
from .png import Pixels, read_png

# Made beforehand, since a software renderer takes a tenth of a second to make them.
_MIPMAPS = ("atlas", "atlas-1", "atlas-2", "atlas-3", "atlas-4")
_FULL_SIZE_FROM = 760
"""In a window with a shorter side, in pixels, the atlas at half its size is sharp enough."""


class AtlasTexture:
    """Make it before the window: it reads its files meanwhile, and needs OpenGL only later."""

    def __init__(self) -> None:
        self.region = cache(self._region)
        self._loaded = 0
        self._read_ahead: dict[str, Pixels] = {}
        self._reading = Thread(target=self._read_mipmaps, daemon=True)
        self._reading.start()

    @cached_property
    def texture(self) -> Texture:
        """Of the full size, by which regions are measured, whatever is loaded into it."""
        self._reading.join()
        half = self._read_ahead.get(_MIPMAPS[1]) or _read(_MIPMAPS[1])
        texture: Texture = Texture.create(2 * half.width, 2 * half.height, blank_data=False)
        return texture

    def suit(self, width: int, height: int) -> None:
        """Load as much detail as a window of this size can show."""
        names = _MIPMAPS if min(width, height) >= _FULL_SIZE_FROM else _MIPMAPS[1:]
        if len(names) <= self._loaded:
            return
        self._loaded = len(names)
        target, layout = self.texture.target, (gl.GL_RGBA, gl.GL_UNSIGNED_BYTE)
        gl.glBindTexture(target, self.texture.id)
        gl.glTexParameteri(target, gl.GL_TEXTURE_MAX_LEVEL, len(names) - 1)
        # The next larger mipmap alone: as smooth as blending two, sharper, and half the work.
        gl.glTexParameteri(target, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_NEAREST)
        gl.glTexParameterf(target, gl.GL_TEXTURE_LOD_BIAS, -0.5)
        for level, name in enumerate(names):
            width, height, rgba = self._read_ahead.get(name) or _read(name)
            gl.glTexImage2D(target, level, gl.GL_RGBA8, width, height, 0, *layout, rgba)
        self._read_ahead.clear()

    def _read_mipmaps(self) -> None:
        self._read_ahead = {name: _read(name) for name in _MIPMAPS[1:]}

    def _region(self, image: str) -> TextureRegion:
        """Rows were loaded from the top, so a region is upside down until a sprite flips it."""
        x, y, width, height, *_ = atlas().regions[image]
        region: TextureRegion = self.texture.get_region(x, y, width, height)
        region.anchor_x, region.anchor_y = width / 2, height / 2  # type: ignore[assignment]
        return region


def _read(name: str) -> Pixels:
    return read_png(asset(f"sprites/{name}.png").read_bytes())


class NineSlice(Sprite):
    """A sprite whose corners keep their shape, as one mesh so that no seam can show."""

    def stretch(
        self, region: TextureRegion, margin: int, width: float, height: float, corner: float
    ) -> None:
        def stops(low: float, high: float, inset: float) -> tuple[float, ...]:
            return low, low + inset, high - inset, high

        left, top, _, right, _, _, _, bottom, *_ = region.tex_coords
        across = stops(left, right, (right - left) * margin / region.width)
        down = stops(top, bottom, (bottom - top) * margin / region.height)
        xs, ys = stops(-width / 2, width / 2, corner), stops(height / 2, -height / 2, -corner)
        self._vertex_list.position[:] = [n for y, x in product(ys, xs) for n in (x, y, 0)]
        self._vertex_list.tex_coords[:] = [n for v, u in product(down, across) for n in (u, v, 0)]

    def show(self, x: float, y: float, colour: tuple[int, int, int, int]) -> None:
        self._vertex_list.translate[:] = (x, y, 0) * 16
        self._vertex_list.colors[:] = colour * 16

    def _create_vertex_list(self) -> None:
        assert self._batch is not None
        cells = (4 * row + column for row, column in product(range(3), repeat=2))
        indices = [first + step for first in cells for step in (0, 1, 5, 0, 5, 4)]
        self._vertex_list = self.program.vertex_list_indexed(
            16,
            gl.GL_TRIANGLES,
            indices,
            self._batch,
            self._group,
            position="f",
            colors="Bn",
            translate="f",
            scale=("f", (1, 1) * 16),
            rotation=("f", (0,) * 16),
            tex_coords="f",
        )
