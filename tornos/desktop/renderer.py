"""Drawing a `Frame` from one buffer, working out again only the items that changed."""

import string
from collections import defaultdict
from collections.abc import Iterator
from ctypes import byref
from itertools import chain

from pyglet import gl
from pyglet.font.base import Font
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.image import Texture

from ..scene.toolkit.frame import Frame, Sprite, Text, Viewport
from .fonts import Fonts, whole_pixels
from .quads import VERTEX, sprite_quads, text_quads
from .texture import AtlasTexture

_USUAL_LETTERS = string.ascii_letters + string.digits + "()+,-./:?…"
_LETTERS_AT_A_TIME = 6

_VERTEX_SHADER = """#version 330 core
layout(location = 0) in vec4 place_and_spot;
layout(location = 1) in vec4 colour;
uniform vec3 size_and_rise;
out vec2 spot;
flat out vec4 tint;

void main() {
    vec2 place = (place_and_spot.xy - vec2(0.0, size_and_rise.z)) / size_and_rise.xy;
    gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0, 1.0);
    spot = place_and_spot.zw;
    tint = colour;
}
"""
_FRAGMENT_SHADER = """#version 330 core
uniform sampler2D image;
in vec2 spot;
flat in vec4 tint;
out vec4 pixel;

void main() {
    pixel = texture(image, spot) * tint;
}
"""


class Renderer:
    """Make it when the window's OpenGL context is the current one."""

    def __init__(self, fonts: Fonts, atlas: AtlasTexture) -> None:
        self._fonts = fonts
        self._atlas = atlas
        self._zoom = 0.0
        self._quads: dict[Sprite | Text, list[tuple[Texture, bytes]]] = {}
        shaders = Shader(_VERTEX_SHADER, "vertex"), Shader(_FRAGMENT_SHADER, "fragment")
        self._program = ShaderProgram(*shaders)
        self._array, self._buffer = gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, byref(self._array))
        gl.glGenBuffers(1, byref(self._buffer))
        self._bind()
        gl.glVertexAttribPointer(0, 4, gl.GL_FLOAT, False, VERTEX.size, 0)
        gl.glVertexAttribPointer(1, 4, gl.GL_UNSIGNED_BYTE, True, VERTEX.size, VERTEX.size - 4)
        for attribute in (0, 1):
            gl.glEnableVertexAttribArray(attribute)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)

    def draw(self, frame: Frame, pixel_ratio: float, size: tuple[int, int]) -> None:
        """`size` is the framebuffer's."""
        zoom = frame.scale * pixel_ratio
        if zoom != self._zoom:
            self._zoom, self._quads = zoom, {}
        self._atlas.suit(zoom)
        runs = self._runs(frame)
        data = b"".join(quads for _, _, quads in runs)
        gl.glViewport(0, 0, *size)
        self._scroll(None, size)
        red, green, blue = (channel / 255 for channel in frame.background)
        gl.glClearColor(red, green, blue, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self._bind()
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_STREAM_DRAW)
        first, scrolling = 0, False
        for scrolls, texture, quads in runs:
            if scrolls != scrolling:
                scrolling = scrolls
                self._scroll(frame.viewport if scrolls else None, size)
            gl.glBindTexture(gl.GL_TEXTURE_2D, texture.id)
            gl.glDrawArrays(gl.GL_TRIANGLES, first, count := len(quads) // VERTEX.size)
            first += count

    def prepare_letters(self) -> Iterator[str]:
        """Render the usual letters of the fonts on show, a few at a time.

        A page that had to do so itself would take half as long again to appear.
        """
        for font in {self._font_of(item) for item in self._quads if isinstance(item, Text)}:
            for first in range(0, len(_USUAL_LETTERS), _LETTERS_AT_A_TIME):
                font.get_glyphs(letters := _USUAL_LETTERS[first : first + _LETTERS_AT_A_TIME])
                yield letters

    def _runs(self, frame: Frame) -> list[tuple[bool, Texture, bytes]]:
        """From the back: whether each scrolls, its texture and its quads."""
        known, self._quads = self._quads, {}
        depths: dict[tuple[int, bool], dict[Texture, list[bytes]]]
        depths = defaultdict(lambda: defaultdict(list))
        for item in chain[Sprite | Text](frame.sprites, frame.texts):
            parts = self._quads[item] = known.get(item) or self._work_out(item)
            for texture, quads in parts:
                depths[item.layer, item.scrolls][texture].append(quads)
        return [
            (scrolls, texture, b"".join(quads))
            for layer, scrolls in sorted(depths)
            for texture, quads in depths[layer, scrolls].items()
        ]

    def _work_out(self, item: Sprite | Text) -> list[tuple[Texture, bytes]]:
        if isinstance(item, Text):
            return text_quads(item, self._zoom, self._font_of(item))
        texture = self._atlas.texture
        return [(texture, sprite_quads(item, self._zoom, (texture.width, texture.height)))]

    def _font_of(self, text: Text) -> Font:
        return self._fonts.load(whole_pixels(text.size * self._zoom), text.bold)

    def _scroll(self, viewport: Viewport | None, size: tuple[int, int]) -> None:
        rise = round(viewport.offset * self._zoom) if viewport else 0
        self._program.use()
        self._program["size_and_rise"] = size[0] or 1, size[1] or 1, rise
        if viewport:
            left, top, width, height = (round(n * self._zoom) for n in viewport.rect)
            gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glScissor(left, size[1] - top - height, width, height)
        else:
            gl.glDisable(gl.GL_SCISSOR_TEST)

    def _bind(self) -> None:
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
