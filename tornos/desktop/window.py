"""The window: opening it, where it is, and a picture of it."""

import sys
from collections.abc import Sequence
from struct import calcsize

import pyglet.display
import pyglet.gl
import pyglet.image
from pyglet.window import BaseWindow

from ..resources import asset
from .patches import SYSTEM
from .placement import Screen, place_window
from .png import read_png, write_png

_MINIMISED = -32000
"""Where Windows says that a minimised window is."""


def open_window(saved: Sequence[object]) -> BaseWindow:
    """A hidden window. `saved` is what `where_is` said of the last one."""
    display = pyglet.display.get_display()
    main = display.get_default_screen()
    others = display.get_screens() if len(saved) > 2 else []
    screens = [
        Screen(each.x, each.y, each.width, each.height, SYSTEM.scale_of(each))
        for each in (main, *others)
    ]
    (width, height), corner, smallest = place_window(saved, screens)
    config = pyglet.gl.Config(double_buffer=True, major_version=3, minor_version=3)  # type: ignore[abstract]
    window: BaseWindow = SYSTEM.open_window(
        corner,
        width=width,
        height=height,
        caption="Tornos",
        resizable=True,
        file_drops=True,
        screen=main,
        config=config,
    )
    window.set_minimum_size(*(int(side * screens[0].scale) for side in smallest))
    if sys.platform != "darwin":
        window.set_icon(_icon(32), _icon(64))
    elif not getattr(sys, "frozen", False):  # A bundle has its own, in more sizes.
        window.set_icon(_icon(256))
    return window


def size_of(window: BaseWindow) -> tuple[float, float]:
    width, height = window.get_framebuffer_size()
    return width / window.scale, height / window.scale


def where_is(window: BaseWindow) -> list[int] | None:
    """Its size and its corner, or None while they are not those to come back to."""
    corner = window.get_location()
    if SYSTEM.is_full_screen(window) or corner[0] <= _MINIMISED:
        return None
    return [*map(round, size_of(window)), *corner]


def picture_of(window: BaseWindow) -> bytes:
    """What has been drawn and not yet flipped, as a PNG file."""
    gl, (width, height) = pyglet.gl, window.get_framebuffer_size()
    pixels = (gl.GLubyte * (3 * width * height))()
    gl.glPixelStorei(gl.GL_PACK_ALIGNMENT, 1)
    gl.glReadPixels(0, 0, width, height, gl.GL_RGB, gl.GL_UNSIGNED_BYTE, pixels)
    data, stride = bytes(pixels), 3 * width
    return write_png(width, [data[at : at + stride] for at in range(0, len(data), stride)][::-1])


def _icon(side: int) -> pyglet.image.ImageData:
    rgba, order = read_png(asset(f"sprites/icon-{side}.png").read_bytes()).rgba, "RGBA"
    if (sys.platform, sys.byteorder) == ("linux", "little"):
        order = "BGRA".ljust(calcsize("L"), "A")  # as X11 wants it: pyglet is slow to convert
    pixels = bytearray(side * side * len(order))
    for place, channel in enumerate(order):
        pixels[place :: len(order)] = rgba["RGBA".index(channel) :: 4]
    return pyglet.image.ImageData(side, side, order, bytes(pixels), -len(order) * side)
