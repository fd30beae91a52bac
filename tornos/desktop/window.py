"""Opening the window, or saying in one line why it cannot be opened."""

import re
import sys
from importlib import import_module
from struct import calcsize
from typing import Any

import pyglet
import pyglet.display
import pyglet.gl
import pyglet.image
import pyglet.window
from pyglet.display.base import Screen
from pyglet.window import BaseWindow

from ..resources import asset
from ..scene.toolkit.zones import SMALLEST
from .png import read_png, write_png

_USUAL_SIZE = (640, 860)
_DESKTOP_FURNITURE = (16, 110)
"""Room for a title bar, borders and a task bar."""


def open_window(wanted: list[int]) -> BaseWindow:
    """A window of the size last used, or the usual one, that fits on the screen."""
    screen = pyglet.display.get_display().get_default_screen()
    _tolerate_fractional_dpi(screen)
    scale = 1 if sys.platform == "darwin" else screen.get_scale()  # macOS counts in points
    room = (
        int(screen.width / scale) - _DESKTOP_FURNITURE[0],
        int(screen.height / scale) - _DESKTOP_FURNITURE[1],
    )
    if len(wanted) != 2 or not all(type(side) is int for side in wanted):
        height = min(_USUAL_SIZE[1], room[1])
        wanted = [height * _USUAL_SIZE[0] // _USUAL_SIZE[1], height]
    width, height = (
        min(max(side, least), most)
        for side, least, most in zip(wanted, SMALLEST, room, strict=True)
    )
    if sys.platform == "linux":
        _consider_only_the_best_config()
    config = pyglet.gl.Config(double_buffer=True, major_version=3, minor_version=3)  # type: ignore[abstract]
    window: BaseWindow = pyglet.window.Window(
        width, height, "Tornos", resizable=True, visible=False, config=config, vsync=True
    )
    window.set_minimum_size(*(int(min(pair) * scale) for pair in zip(SMALLEST, room, strict=True)))
    # On X11, pyglet would throw the pointer into a corner and hold it in a full screen.
    window._update_exclusivity = lambda: None  # type: ignore[attr-defined]
    window.set_icon(*map(_icon, (32, 64)))
    return window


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


def _consider_only_the_best_config() -> None:
    """pyglet describes each of the hundreds that GLX offers, and then takes the first."""
    glx: Any = import_module("pyglet.gl.glx")
    choose = glx.glXChooseFBConfig

    def choose_one(display: object, screen: int, wishes: object, count: Any) -> object:
        configs = choose(display, screen, wishes, count)
        count._obj.value = min(count._obj.value, 1)
        return configs

    glx.glXChooseFBConfig = choose_one


def _tolerate_fractional_dpi(screen: Screen) -> None:
    """pyglet reads X11's `Xft.dpi` with `int`, which fails on a value such as 96.5."""
    try:
        screen.get_scale()
    except ValueError as error:
        number = re.search(r"[0-9]+\.[0-9]*", str(error))
        dpi = round(float(number[0])) if number else 96
        type(screen).get_dpi = lambda _: dpi  # type: ignore[method-assign]
