"""Redraw the tables and pictures of docs/census.md from docs/census.json.

usage: python -m tools.docs.census
"""

import json
import re
from collections.abc import Iterable, Iterator
from math import log10
from pathlib import Path
from typing import Any, TypeAlias

from tools.art.palette import BRASS_DARK, GROUT, INK, TILES, TOKEN_COLOURS, WHITE, Colour
from tornos.engine import Position, read, solve, write
from tornos.engine.board import AROUND, CELLS, HOMES, arm_directions, column_and_row

DOCS = Path(__file__).resolve().parents[2] / "docs"

Census: TypeAlias = dict[str, Any]

_GENERATED = re.compile(r"(<!-- (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
_CELL, _MARGIN = 90, 10
_PLOT_LEFT, _PLOT_WIDTH, _PLOT_HEIGHT = 70, 660, 170


def files(census: Census, page: str) -> dict[str, str]:
    """What belongs in each file, by its path inside docs."""
    parts = {"totals": _totals(census), "hardest": _hardest(census), "classes": _classes(census)}
    return {
        "census.md": _GENERATED.sub(lambda part: f"{part[1]}{parts[part[2]]}\n{part[3]}", page),
        "images/census-distances.svg": _plots(census["histogram"]),
        "images/census-hardest.svg": _board(read(census["example"]).start),
    }


def _table(heading: str, alignment: str, rows: Iterable[Iterable[object]]) -> str:
    return "\n".join([heading, alignment, *(f"| {' | '.join(map(str, row))} |" for row in rows)])


def _totals(census: Census) -> str:
    histogram, positions, solvable = census["histogram"], census["positions"], census["solvable"]

    def share(count: int) -> str:
        return f"{count:,} ({count / positions:.1%})"

    mean = sum(distance * count for distance, count in enumerate(histogram)) / solvable
    rows = {
        "Positions": f"{positions:,}",
        "Solvable, the solved ones included": share(solvable),
        "Solved already": share(histogram[0]),
        "Dead ends": share(positions - solvable),
        "Commonest distance": f"{histogram.index(max(histogram))} moves",
        "Mean distance of the solvable": f"{mean:.1f} moves",
        "100 moves or more from solved": f"{sum(histogram[100:]):,}",
        "Longest": f"{census['longest']} moves, in {histogram[-1]} positions",
        "Families": f"{census['families']:,}",
        "Families searched, one for each set of twins": f"{census['searched']:,}",
    }
    return _table("| | |", "|---|--:|", rows.items())


def _hardest(census: Census) -> str:
    start = read(census["example"]).start
    solution = solve(start) or ()
    board, _, moves = write(start, len(solution), solution).partition(" -> ")
    lines = "\n".join(re.findall(r"\S\S(?: \S\S){0,29}", moves))
    return (
        f"```text\n{board}\n```\n\n<details><summary>A shortest solution</summary>\n\n"
        f"```text\n{board} ->\n{lines}\n```\n\n</details>"
    )


def _classes(census: Census) -> str:
    rows = (
        (
            " ".join(kind["colours"]),
            kind["greys"],
            f"{kind['positions']:,}",
            f"{kind['solvable'] / kind['positions']:.1%}",
            kind["longest"],
            f"`{write(read(kind['example']).start)}`",
        )
        for kind in census["classes"]
    )
    heading = "| Colours | Greys | Positions | Solvable | Longest | A longest challenge |"
    return _table(heading, "|---|--:|--:|--:|--:|---|", rows)


def _svg(width: int, height: int, title: str, shapes: Iterable[str]) -> str:
    """On white of its own, so that it reads on a dark page too."""
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">',
            f"<title>{title}</title>",
            _box(0, 0, width, height, WHITE),
            *shapes,
            "</svg>\n",
        ]
    )


def _hex(colour: Colour) -> str:
    return f"#{colour.red:02x}{colour.green:02x}{colour.blue:02x}"


def _box(x: float, y: float, width: float, height: float, fill: Colour) -> str:
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{_hex(fill)}"/>'


def _disc(x: float, y: float, radius: float, fill: Colour) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{_hex(fill)}"/>'


def _text(
    x: float, y: float, words: object, anchor: str = "middle", size: int = 13, fill: Colour = INK
) -> str:
    style = f'text-anchor="{anchor}" font-size="{size}" fill="{_hex(fill)}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{words}</text>'


def _plots(histogram: list[int]) -> str:
    linear = [count / 300e6 for count in histogram]
    logarithmic = [log10(count) / 9 for count in histogram]
    shapes = [
        *_bars(40, "Positions at each distance", linear, ["0", "100 M", "200 M", "300 M"]),
        *_bars(
            280, "The same on a logarithmic scale", logarithmic, ["1", "1,000", "1 M", "1,000 M"]
        ),
        _text(_PLOT_LEFT + _PLOT_WIDTH / 2, 492, "Moves from solved"),
    ]
    return _svg(750, 505, "How many positions are at each distance from solved", shapes)


def _bars(top: int, title: str, heights: list[float], scale: list[str]) -> Iterator[str]:
    """One plot. The heights run from 0 to 1, and the scale's labels are evenly spaced."""
    base, step = top + _PLOT_HEIGHT, _PLOT_WIDTH / len(heights)
    yield _text(_PLOT_LEFT, top - 14, title, "start", size=15)
    for number, label in enumerate(scale):
        y = base - _PLOT_HEIGHT * number / (len(scale) - 1)
        yield _box(_PLOT_LEFT, y, _PLOT_WIDTH, 1, INK.lighter(0.85))
        yield _text(_PLOT_LEFT - 8, y + 5, label, "end")
    for distance, share in enumerate(heights):
        x, height = _PLOT_LEFT + distance * step, share * _PLOT_HEIGHT
        yield _box(x, base - height, step - 1, height, TOKEN_COLOURS["A"].darker(0.15))
        if distance % 10 == 0:
            yield _text(x + step / 2, base + 18, distance)


def _board(start: Position) -> str:
    side = 3 * _CELL + 2 * _MARGIN
    shapes = [_box(_MARGIN - 2, _MARGIN - 2, 3 * _CELL + 4, 3 * _CELL + 4, GROUT)]
    homes = {HOMES[name]: TOKEN_COLOURS[name].lighter(0.65) for name in start.colours}
    for cell in CELLS:
        x, y = _centre(cell)
        corner = _CELL / 2 - 1
        shapes.append(
            _box(x - corner, y - corner, 2 * corner, 2 * corner, homes.get(cell, TILES[0]))
        )
    for post, arms in enumerate(start.turnstiles):
        x, y = (along + _CELL / 2 for along in _centre(AROUND[post][0]))
        for right, down in (arm.offset for arm in arm_directions(arms)):
            shapes.append(
                f'<path d="M{x} {y}l{right * 0.74 * _CELL:.0f} {down * 0.74 * _CELL:.0f}" '
                f'stroke="{_hex(BRASS_DARK)}" stroke-width="9" stroke-linecap="round"/>'
            )
        shapes.append(_disc(x, y, 10, INK))
    for name, cell in start.tokens:
        x, y = _centre(cell)
        shapes.append(_disc(x, y, 27, TOKEN_COLOURS.get(name, TOKEN_COLOURS["X"])))
        shapes.append(_text(x, y + 9, name, size=26, fill=WHITE if name in "BC" else INK))
    return _svg(side, side, write(start), shapes)


def _centre(cell: int) -> tuple[float, float]:
    column, row = column_and_row(cell)
    return _MARGIN + (column - 0.5) * _CELL, _MARGIN + (row - 0.5) * _CELL


def main() -> None:
    census = json.loads((DOCS / "census.json").read_text(encoding="utf-8"))
    page = (DOCS / "census.md").read_text(encoding="utf-8")
    for name, text in files(census, page).items():
        (DOCS / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
