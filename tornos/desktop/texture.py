"""The atlas as one texture."""

from functools import cached_property
from threading import Thread

from pyglet import gl
from pyglet.image import Texture

from ..resources import asset
from .png import Pixels, read_png

# Made beforehand, since a software renderer takes a tenth of a second to make them.
_MIPMAPS = ("atlas", "atlas-1", "atlas-2", "atlas-3", "atlas-4")
_FULL_SIZE_FROM = 1.15
"""With fewer pixels than this to a logical unit, the atlas at half its size is sharp enough."""


class AtlasTexture:
    """Make it before the window: it reads its files meanwhile, and needs OpenGL only later."""

    def __init__(self) -> None:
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

    def suit(self, zoom: float) -> None:
        """Load as much detail as a picture at this zoom can show."""
        names = _MIPMAPS if zoom >= _FULL_SIZE_FROM else _MIPMAPS[1:]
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


def _read(name: str) -> Pixels:
    return read_png(asset(f"sprites/{name}.png").read_bytes())
