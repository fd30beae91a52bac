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
    parts = tab.caption(index), level.title, _length(tab, level), mark
    return ", ".join(filter(None, map(tab.game.text, parts)))


def draw_strip(canvas: Canvas, tab: Tab, pack: Pack, index: int, rect: Rect) -> None:
    """The level in a line, and the totals, which are the legend."""
    level, (x, y) = pack.levels[index], rect.centre
    canvas.panel("foot", rect, theme.PANEL)
    parts = _name(tab, level, index), _length(tab, level), level.title
    text = " · ".join(filter(None, map(tab.game.text, parts)))
    font = BODY if canvas.type.width(text, BODY) <= rect.width - 20 else SMALL
    lines = canvas.type.wrap(text, font, rect.width - 20, most=1 + (rect.height >= STRIP_HEIGHT))
    canvas.lines("foot.text", lines, (x, y - len(lines) * font.line / 2 - 9), font)
    totals = _totals(tab)
    x -= sum(canvas.type.width(total, SMALL) + 28 for total in totals.values()) / 2 - 5
    for mark, total in totals.items():
        _legend(canvas, mark, total, x, rect.bottom - 12)
        x += canvas.type.width(total, SMALL) + 28


def draw_column(canvas: Canvas, tab: Tab, pack: Pack, index: int, rect: Rect) -> None:
    """A card for the pack at the foot, and above it one for the level."""
    foot = _draw_pack(canvas, tab, pack, rect)
    game, level, inside = tab.game, pack.levels[index], rect.inset(_PADDING)
    y, state = inside.y, mark_in_words(*standing(tab, pack, index))
    if isinstance(level.challenge, Challenge):
        draw_preview(canvas, level, inside._replace(height=inside.width))
        y += inside.width + 10
    facts = " · ".join(filter(None, map(game.text, (_length(tab, level), state))))
    paragraphs: tuple[tuple[Words, Font, Colour], ...] = (
        (_name(tab, level, index), STRONG, theme.GOLD),
        (level.title, HEADING, theme.CREAM),
        (facts, BODY, theme.MUTED),
        (level.note, BODY, theme.CANDLE),
    )
    for number, (words, font, colour) in enumerate(paragraphs):
        if (room := int((foot - 20 - y) // font.line)) > 0 and (text := game.text(words)):
            lines = canvas.type.wrap(text, font, inside.width, most=room)
            y = canvas.lines(f"details{number}", lines, (inside.x, y), font, colour, "left") + 4
    canvas.panel("details", rect._replace(height=y + 8 - rect.y), theme.PANEL, corner=14)


def _draw_pack(canvas: Canvas, tab: Tab, pack: Pack, rect: Rect) -> float:
    """Its name, what its author says of it, and the totals. Returns where the card begins."""
    game, inside, totals = tab.game, rect.inset(_PADDING), _totals(tab)
    about = {} if tab.entry and tab.entry.source.ours else pack.metadata
    credit = " · ".join(about[key] for key in ("author", "version") if key in about)
    texts = about.get("description", ""), credit if "author" in about else ""
    lines = [line for t in texts for line in canvas.type.wrap(game.text(t), SMALL, inside.width, 2)]
    top = inside.bottom - len(totals) * 20 - len(lines) * SMALL.line - STRONG.line
    name = canvas.type.shorten(game.text(tab.name), STRONG, inside.width)
    y = canvas.lines("tab.name", [name], (inside.x, top), STRONG, align="left")
    y = canvas.lines("pack.about", lines, (inside.x, y), SMALL, theme.MUTED, "left")
    for row, (mark, total) in enumerate(totals.items()):
        _legend(canvas, mark, total, inside.x, y + 20 * row + 14)
    card = rect._replace(y=top - _PADDING, height=rect.bottom - top + _PADDING)
    canvas.panel("pack", card, theme.PANEL, corner=14)
    return card.y


def draw_preview(canvas: Canvas, level: Level, square: Rect) -> None:
    if isinstance(level.challenge, Challenge):
        view, picture = BoardView(canvas, "preview", square), Picture(level.challenge.start)
        view.floor(level.tier)
        view.fittings(picture)
        view.tokens(picture)


def _name(tab: Tab, level: Level, index: int) -> str:
    return f"{tab.game.text(tab.heading(level))} {tab.caption(index)}"


def _length(tab: Tab, level: Level) -> Words:
    """Or what is wrong with it."""
    challenge = tab.challenge_of(level)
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
