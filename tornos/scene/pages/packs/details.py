"""What the level list says of one level and of its pack: in a strip, or in a column beside it."""

from ....engine import Challenge
from ....game.base.language import Words
from ....game.pages.packs.tabs import Tab
from ....game.playing.scores import Mark
from ....packs.model import Level, Pack
from ....text import Counted, Message
from ...board.motion import Picture
from ...board.pieces import BoardView
from ...board.thumbnail import MARK_COLOURS, MARK_ICONS, mark_in_words
from ...toolkit import theme
from ...toolkit.canvas import Canvas
from ...toolkit.frame import Colour, Rect
from ...toolkit.theme import BODY, HEADING, SMALL, STRONG, Font

STRIP_HEIGHT = 56

_PADDING = 14


def standing(tab: Tab, pack: Pack, index: int) -> tuple[Mark, bool]:
    """A level's mark, and whether it is started."""
    challenge = pack.levels[index].challenge
    started = isinstance(challenge, Challenge) and tab.game.scores.is_started(challenge)
    return tab.marks[index] if index < len(tab.marks) else Mark.UNSOLVED, started


def level_in_words(tab: Tab, pack: Pack, index: int) -> str:
    level, mark = pack.levels[index], mark_in_words(*standing(tab, pack, index))
    parts = tab.caption(index), level.title, _length(level), mark
    return ", ".join(filter(None, map(tab.game.text, parts)))


def draw_strip(canvas: Canvas, tab: Tab, pack: Pack, index: int, rect: Rect) -> None:
    """The level in a line, and the totals, which are the legend."""
    level, (x, y) = pack.levels[index], rect.centre
    canvas.panel("foot", rect, theme.PANEL)
    text = " · ".join(
        filter(None, map(tab.game.text, (tab.caption(index), _length(level), level.title)))
    )
    font = BODY if canvas.type.width(text, BODY) <= rect.width - 20 else SMALL
    lines = canvas.type.wrap(text, font, rect.width - 20, most=2)
    canvas.lines("foot.text", lines, (x, y - len(lines) * font.line / 2 - 9), font)
    totals = _totals(tab)
    x -= sum(canvas.type.width(total, SMALL) + 28 for total in totals.values()) / 2 - 5
    for mark, total in totals.items():
        _legend(canvas, mark, total, x, rect.bottom - 12)
        x += canvas.type.width(total, SMALL) + 28


def draw_column(canvas: Canvas, tab: Tab, pack: Pack, index: int, rect: Rect) -> None:
    """The level's board with its words, and at the foot the pack's."""
    game, level, inside = tab.game, pack.levels[index], rect.inset(_PADDING)
    canvas.panel("details", rect, theme.PANEL, corner=14)
    totals, y = _totals(tab), inside.y
    floor = inside.bottom - len(totals) * 20
    for row, (mark, total) in enumerate(totals.items()):
        _legend(canvas, mark, total, inside.x, floor + 20 * row + 12)
    if isinstance(level.challenge, Challenge):
        draw_preview(canvas, level, inside._replace(height=inside.width))
        y += inside.width + 10
    about, state = pack.metadata, mark_in_words(*standing(tab, pack, index))
    facts = " · ".join(filter(None, map(game.text, (_length(level), state))))
    credit = " · ".join(about[key] for key in ("author", "version") if key in about)
    paragraphs: tuple[tuple[Words, Font, Colour, int], ...] = (
        (f"{game.text(tab.heading(level))} · {tab.caption(index)}", STRONG, theme.GOLD, 2),
        (level.title, HEADING, theme.CREAM, 4),
        (facts, BODY, theme.MUTED, 8),
        (level.note, BODY, theme.CANDLE, 8),
        (
            "" if tab.entry and tab.entry.source.ours else about.get("description", ""),
            SMALL,
            theme.MUTED,
            2,
        ),
        (credit if "author" in about else "", SMALL, theme.MUTED, 0),
    )
    for number, (words, font, colour, gap) in enumerate(paragraphs):
        if (room := int((floor - y) // font.line)) > 0 and (text := game.text(words)):
            lines = canvas.type.wrap(text, font, inside.width, most=room)
            y = canvas.lines(f"details{number}", lines, (inside.x, y), font, colour, "left") + gap


def draw_preview(canvas: Canvas, level: Level, square: Rect) -> None:
    if isinstance(level.challenge, Challenge):
        view, picture = BoardView(canvas, "preview", square), Picture(level.challenge.start)
        view.floor(level.tier)
        view.fittings(picture)
        view.tokens(picture)


def _length(level: Level) -> Words:
    """Or what is wrong with it."""
    challenge = level.challenge
    if isinstance(challenge, Message):
        return challenge
    return Counted("{count} move", "{count} moves", challenge.length) if challenge.length else ""


def _legend(canvas: Canvas, mark: Mark, total: str, x: float, y: float) -> None:
    canvas.icon(f"legend{mark}", MARK_ICONS[mark], (x + 7, y), 14, MARK_COLOURS[mark])
    canvas.text(f"legend{mark}.text", total, (x + 18, y), SMALL, theme.MUTED, "left")


def _totals(tab: Tab) -> dict[Mark, str]:
    count = tab.marks.count
    totals = {
        Mark.PERFECT: Counted("{count} perfect", "{count} perfect", count(Mark.PERFECT)),
        Mark.SOLVED: Counted("{count} solved", "{count} solved", count(Mark.SOLVED)),
        Mark.HELPED: Message("{count} with help", count=count(Mark.HELPED)),
    }
    return {mark: tab.game.text(words) for mark, words in totals.items()}
