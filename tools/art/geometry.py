"""Ways to make and combine paths. The y axis runs down and angles run clockwise, in degrees."""

import math
import re
from collections.abc import Iterable
from functools import reduce
from typing import Any, TypeAlias

import skia

Path: TypeAlias = Any  # a skia.Path
Point: TypeAlias = tuple[float, float]

# Paths are built in small units and enlarged later, so curves need extra precision.
_CURVE_PRECISION = 16


def trace(commands: str) -> Path:
    """Read the absolute SVG path commands M, L, H, V, Q, C, A and Z.

    Arcs are circular, which shortens them to `A radius is_large is_clockwise x y`.
    """
    path = skia.Path()
    x = y = 0.0
    for letter, arguments in re.findall(r"([A-Z])([^A-Z]*)", commands):
        match letter, [float(number) for number in arguments.split()]:
            case "M", [x, y]:
                path.moveTo(x, y)
            case "L", [x, y]:
                path.lineTo(x, y)
            case "H", [x]:
                path.lineTo(x, y)
            case "V", [y]:
                path.lineTo(x, y)
            case "Q", [pull_x, pull_y, x, y]:
                path.quadTo(pull_x, pull_y, x, y)
            case "C", [*pulls, x, y]:
                path.cubicTo(*pulls, x, y)
            case "A", [radius, is_large, is_clockwise, x, y]:
                size = skia.Path.kLarge_ArcSize if is_large else skia.Path.kSmall_ArcSize
                way = skia.PathDirection.kCW if is_clockwise else skia.PathDirection.kCCW
                path.arcTo(radius, radius, 0, size, way, x, y)
            case "Z", []:
                path.close()
            case _:
                raise ValueError(f"bad path command: {letter}{arguments}")
    return path


def polar(radius: float, angle: float) -> Point:
    """The point at `angle` from straight up."""
    return radius * math.sin(math.radians(angle)), -radius * math.cos(math.radians(angle))


def oval(x: float, y: float, half_width: float, half_height: float) -> Path:
    return skia.Path().addOval(
        skia.Rect(x - half_width, y - half_height, x + half_width, y + half_height)
    )


def circle(x: float, y: float, radius: float) -> Path:
    return oval(x, y, radius, radius)


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Path:
    return skia.Path().addRoundRect(skia.Rect(left, top, right, bottom), corner, corner)


def square(half_side: float, corner: float = 0) -> Path:
    return box(-half_side, -half_side, half_side, half_side, corner)


def polyline(points: Iterable[Point], closed: bool = False) -> Path:
    return skia.Path().addPoly([skia.Point(*point) for point in points], closed)


def star(points: int, outer: float, inner: float) -> Path:
    radii = [outer, inner] * points
    return polyline((polar(radius, 180 * i / points) for i, radius in enumerate(radii)), True)


def placed(path: Path, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Path:
    """A copy that is scaled, then turned, then moved."""
    matrix = skia.Matrix()
    matrix.setScale(scale, scale)
    matrix.postRotate(turn)
    matrix.postTranslate(x, y)
    copy = skia.Path(path)
    copy.transform(matrix)
    return copy


def mirrored(path: Path) -> Path:
    copy = skia.Path(path)
    copy.transform(skia.Matrix.Scale(-1, 1))
    return copy


def together(*paths: Path) -> Path:
    """The paths as one, with their lines kept as they are."""
    whole = skia.Path()
    for path in paths:
        whole.addPath(path)
    return whole


def paired(path: Path) -> Path:
    """The path and its mirror image."""
    return together(path, mirrored(path))


def around(path: Path, copies: int, turn: float = 0) -> Path:
    return together(*(placed(path, turn=turn + 360 * i / copies) for i in range(copies)))


def union(*paths: Path) -> Path:
    return reduce(lambda whole, path: skia.Op(whole, path, skia.kUnion_PathOp), paths)


def minus(path: Path, hole: Path) -> Path:
    return skia.Op(path, hole, skia.kDifference_PathOp)


def thickened(line: Path, width: float) -> Path:
    """The area that a round pen of this width covers along the line."""
    paint = skia.Paint(
        Style=skia.Paint.kStroke_Style,
        StrokeWidth=width,
        StrokeCap=skia.Paint.kRound_Cap,
        StrokeJoin=skia.Paint.kRound_Join,
    )
    area = skia.Path()
    paint.getFillPath(line, area, None, _CURVE_PRECISION)
    return area


def grown(path: Path, margin: float) -> Path:
    """The area with a margin all round, which also rounds its corners."""
    return union(path, thickened(path, 2 * margin))
