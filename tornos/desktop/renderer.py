"""Drawing a `Frame` with one pyglet batch, touching only what changed since the last."""

from collections.abc import Callable
from functools import cache

import pyglet.sprite
from pyglet import gl
from pyglet.graphics import Batch, Group
from pyglet.math import Mat4, Vec3
from pyglet.text import Label
from pyglet.window import BaseWindow

from ..scene.toolkit.atlas import SLICE_MARGINS
from ..scene.toolkit.frame import Frame, Sprite, Text, Viewport
from .fonts import DPI, Fonts, weight, whole_pixels
from .pool import Pool
from .texture import AtlasTexture, NineSlice


class ScrollingGroup(Group):
    """A layer that is shifted and clipped by the renderer's viewport."""

    def __init__(self, order: int, enter: Callable[[], None], leave: Callable[[], None]) -> None:
        super().__init__(order)
        self.set_state, self.unset_state = enter, leave  # type: ignore[method-assign]


class Renderer:
    """Works in the framebuffer's pixels, with y upwards from the top edge: all of it negative."""

    def __init__(self, window: BaseWindow, fonts: Fonts, atlas: AtlasTexture) -> None:
        self._window = window
        self._fonts = fonts
        self._atlas = atlas
        self._batch = Batch()
        self._group = cache(self._new_group)
        self._zoom = 0.0
        self._viewport: Viewport | None = None
        self._sprites: Pool[Sprite, pyglet.sprite.Sprite] = Pool(
            lambda item: (item.layer, item.scrolls, bool(item.corner)),
            self._new_sprite,
            self._place,
        )
        self._texts: Pool[Text, Label] = Pool(
            lambda item: (item.layer, item.scrolls, item.size, item.bold),
            self._new_label,
            self._write,
        )

    def draw(self, frame: Frame, pixel_ratio: float) -> None:
        zoom = frame.scale * pixel_ratio
        rescaled, self._zoom, self._viewport = zoom != self._zoom, zoom, frame.viewport
        self._sprites.show(frame.sprites, rescaled=rescaled)
        self._texts.show(frame.texts, rescaled=rescaled)
        width, height = self._window.get_framebuffer_size()
        self._atlas.suit(width, height)
        gl.glViewport(0, 0, width, height)
        self._window.projection = Mat4.orthogonal_projection(
            0, width or 1, -(height or 1), 0, -1, 1
        )
        red, green, blue = frame.background
        gl.glClearColor(red / 255, green / 255, blue / 255, 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        self._batch.draw()

    def _new_group(self, layer: int, scrolls: bool) -> Group:
        order = 2 * layer + scrolls
        return ScrollingGroup(order, self._enter, self._leave) if scrolls else Group(order)

    def _enter(self) -> None:
        if self._viewport:
            left, top, width, height = (round(n * self._zoom) for n in self._viewport.rect)
            gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glScissor(left, self._window.get_framebuffer_size()[1] - top - height, width, height)
            rise = round(self._viewport.offset * self._zoom)
            self._window.view = Mat4.from_translation(Vec3(0, rise, 0))

    def _leave(self) -> None:
        gl.glDisable(gl.GL_SCISSOR_TEST)
        self._window.view = Mat4()

    def _new_sprite(self, item: Sprite) -> pyglet.sprite.Sprite:
        kind = NineSlice if item.corner else pyglet.sprite.Sprite
        group = self._group(item.layer, item.scrolls)
        return kind(self._atlas.region(item.image), batch=self._batch, group=group, subpixel=True)

    def _place(self, sprite: pyglet.sprite.Sprite, item: Sprite) -> None:
        zoom, region = self._zoom, self._atlas.region(item.image)
        x, y, width, height = item.x * zoom, -item.y * zoom, item.width * zoom, item.height * zoom
        colour = (*item.tint, round(255 * item.opacity))
        if isinstance(sprite, NineSlice):
            # On whole pixels, an edge is crisp.
            left, top = round(x - width / 2), round(y + height / 2)
            width, height = round(x + width / 2) - left, top - round(y - height / 2)
            corner = min(item.corner * zoom, width / 2, height / 2)
            sprite.stretch(region, SLICE_MARGINS[item.image], width, height, corner)
            sprite.show(left + width / 2, top - height / 2, colour)
            return
        if sprite.image is not region:
            sprite.image = region
        sprite.color = colour
        across, down = width / region.width, -height / region.height
        sprite.update(x, y, rotation=item.rotation, scale_x=across, scale_y=down)

    def _new_label(self, item: Text) -> Label:
        pixels = whole_pixels(item.size * self._zoom)
        return Label(
            item.text,
            font_name=self._fonts.name,
            font_size=pixels,
            weight=weight(item.bold),
            color=(*item.colour, 255),
            dpi=DPI,
            batch=self._batch,
            group=self._group(item.layer, item.scrolls),
        )

    def _write(self, label: Label, item: Text) -> None:
        pixels = whole_pixels(item.size * self._zoom)
        if label.text != item.text:
            label.text = item.text
        if label.font_size != pixels:
            label.font_size = pixels
        if label.color[:3] != item.colour:
            label.color = (*item.colour, 255)
        label.position = round(item.x * self._zoom), round(-item.y * self._zoom), 0
