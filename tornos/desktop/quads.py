"""A frame's sprites and texts as textured quadrilaterals, packed as OpenGL takes them.

Places are in the framebuffer's pixels, from the top left.
"""

from collections.abc import Iterable
from itertools import pairwise, product
from math import cos, radians, sin
from struct import Struct
from typing import TypeAlias

from pyglet.font.base import Font
from pyglet.image import Texture

from ..scene.toolkit.atlas import SLICE_MARGINS, atlas
from ..scene.toolkit.frame import Sprite, Text

VERTEX = Struct("4f4s")
"""A place, a place in the texture, and a colour."""

Point: TypeAlias = tuple[float, float]
Span: TypeAlias = tuple[float, float]


def sprite_quads(sprite: Sprite, zoom: float, atlas_size: tuple[int, int]) -> bytes:
    region, (wide, high) = atlas().regions[sprite.image], atlas_size
    across = region.x / wide, (region.x + region.width) / wide
    down = region.y / high, (region.y + region.height) / high
    x, y = sprite.x * zoom, sprite.y * zoom
    half_width, half_height = sprite.width * zoom / 2, sprite.height * zoom / 2
    colour = bytes((*sprite.tint, min(max(round(255 * sprite.opacity), 0), 255)))
    if not sprite.corner:
        cosine, sine = cos(radians(sprite.rotation)), sin(radians(sprite.rotation))
        corners = (
            (x + dx * cosine - dy * sine, y + dx * sine + dy * cosine)
            for dy in (-half_height, half_height)
            for dx in (-half_width, half_width)
        )
        return _quad(corners, across, down, colour)
    # A nine-slice. On whole pixels its edges are crisp, and as its parts share corners, seamless.
    xs = round(x - half_width), round(x + half_width)
    ys = round(y - half_height), round(y + half_height)
    corner = min(sprite.corner * zoom, (xs[1] - xs[0]) / 2, (ys[1] - ys[0]) / 2)
    margin = SLICE_MARGINS[sprite.image]
    columns = zip(_thirds(xs, corner), _thirds(across, margin / wide), strict=True)
    rows = zip(_thirds(ys, corner), _thirds(down, margin / high), strict=True)
    return b"".join(
        _upright(xs, ys, across, down, colour)
        for (xs, across), (ys, down) in product(columns, rows)
    )


def text_quads(text: Text, zoom: float, font: Font) -> list[tuple[Texture, bytes]]:
    """For each texture that its letters are in."""
    parts: dict[Texture, list[bytes]] = {}
    pen, baseline, colour = round(text.x * zoom), round(text.y * zoom), bytes((*text.colour, 255))
    for glyph, offset in zip(*font.get_glyphs(text.text), strict=True):
        x, y = pen + round(offset.x_offset), baseline - round(offset.y_offset)
        left, bottom, right, top = glyph.vertices
        u_left, v_bottom, _, u_right, _, _, _, v_top, *_ = glyph.tex_coords
        xs, ys = (x + left, x + right), (y - top, y - bottom)
        quad = _upright(xs, ys, (u_left, u_right), (v_top, v_bottom), colour)
        parts.setdefault(glyph.owner, []).append(quad)
        pen += round(glyph.advance + offset.x_advance)
    return [(texture, b"".join(quads)) for texture, quads in parts.items()]


def _thirds(span: Span, margin: float) -> Iterable[Span]:
    return pairwise((span[0], span[0] + margin, span[1] - margin, span[1]))


def _upright(xs: Span, ys: Span, across: Span, down: Span, colour: bytes) -> bytes:
    (left, right), (top, bottom) = xs, ys
    return _quad(((left, top), (right, top), (left, bottom), (right, bottom)), across, down, colour)


def _quad(corners: Iterable[Point], across: Span, down: Span, colour: bytes) -> bytes:
    """Two triangles. The corners come in reading order."""
    first, second, third, fourth = corners
    top_right = VERTEX.pack(*second, across[1], down[0], colour)
    bottom_left = VERTEX.pack(*third, across[0], down[1], colour)
    shared = top_right + bottom_left
    top_left = VERTEX.pack(*first, across[0], down[0], colour)
    return top_left + shared + shared + VERTEX.pack(*fourth, across[1], down[1], colour)
