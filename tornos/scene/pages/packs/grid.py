"""Where each level's thumbnail lies in the level list. Nothing here is done level by level."""

from bisect import bisect_right
from collections.abc import Iterator

from ....engine import Direction
from ....packs.model import Pack
from ...board.thumbnail import CAPTION_HEIGHT
from ...toolkit.frame import Rect

HEADING_HEIGHT = 34
_NARROWEST, _ROOMY = 80, 92


class Grid:
    """Each run of one tier is a section: a heading, then rows of thumbnails."""

    def __init__(self, pack: Pack, area: Rect) -> None:
        self.pack = pack
        self.area = area
        self.columns = max(min(int(area.width // _NARROWEST), 4), int(area.width // _ROOMY), 1)
        self._width = area.width / self.columns
        self._height = self._width + CAPTION_HEIGHT
        self._tops = [area.y]
        for levels in pack.tier_runs:
            rows = -(-len(levels) // self.columns)
            self._tops.append(self._tops[-1] + HEADING_HEIGHT + rows * self._height)

    @property
    def height(self) -> float:
        return self._tops[-1] - self.area.y

    def heading(self, section: int) -> Rect:
        return Rect(self.area.x, self._tops[section], self.area.width, HEADING_HEIGHT)

    def rect_of(self, index: int) -> Rect:
        section = self._section_of(index)
        row, column = divmod(index - self.pack.tier_starts[section], self.columns)
        top = self._tops[section] + HEADING_HEIGHT + row * self._height
        return Rect(self.area.x + column * self._width, top, self._width, self._height)

    def visible(self, top: float, bottom: float) -> Iterator[tuple[int, range]]:
        """Each section that shows between two heights, with those of its levels that do."""
        section = max(bisect_right(self._tops, top) - 1, 0)
        while section < len(self._tops) - 1 and self._tops[section] < bottom:
            rows_top = self._tops[section] + HEADING_HEIGHT
            first = max(int((top - rows_top) // self._height), 0)
            last = max(int((bottom - rows_top) // self._height) + 1, 0)
            yield section, self.pack.tier_runs[section][first * self.columns : last * self.columns]
            section += 1

    def neighbour(self, index: int, direction: Direction) -> int:
        """Where an arrow key leads. Up and down keep the column, also into another section."""
        right, down = direction.offset
        section = self._section_of(index)
        levels = self.pack.tier_runs[section]
        row, column = divmod(index - levels.start, self.columns)
        if right:
            return index + right
        if 0 <= (row + down) * self.columns < len(levels):
            return min(index + down * self.columns, levels[-1])
        if not 0 <= section + down < len(self._tops) - 1:
            return index
        levels = self.pack.tier_runs[section + down]
        row = 0 if down > 0 else (len(levels) - 1) // self.columns
        return min(levels.start + row * self.columns + column, levels[-1])

    def _section_of(self, index: int) -> int:
        return bisect_right(self.pack.tier_starts, index) - 1
