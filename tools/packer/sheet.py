"""`sheet`: a pack as one printable HTML page, with the solutions at the end."""

import html
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tornos.engine import Move, solve, write
from tornos.engine.notation import write_moves
from tornos.engine.tiers import Tier
from tornos.packs.model import Level, Localised, Pack, in_language
from tornos.text import Message, UserError, plain

from .diagram import diagram
from .files import write_whole
from .packfile import open_pack
from .progress import tracked
from .terminal import counted, show, tell

_RULES = (
    "Bring each lettered token to the corner with its letter. Numbered tokens may end anywhere. "
    "A move takes one token one cell up, down, left or right. Crossing an arm turns its whole "
    "turnstile a quarter, unless an arm would sweep another token or land on another arm."
)
_MOVES = (
    "A move is a token and a direction: <b>a</b> up, <b>b</b> down, <b>i</b> left, <b>d</b> right."
)


class _Entry(NamedTuple):
    number: int
    level: Level
    solution: tuple[Move, ...] | None

    @property
    def fault(self) -> str:
        challenge = self.level.challenge
        return str(challenge) if isinstance(challenge, Message) else "it has no solution"


def run(pack: str, out: Path) -> int:
    file = open_pack(pack)
    if not file.pack.levels:
        raise UserError(Message("{place}: it has no levels", place=file.place))
    if out.suffix.lower() == ".toml" or (file.path and out.exists() and out.samefile(file.path)):
        raise UserError(Message("{out} is a name for a pack: give --out FILE.html", out=out))
    with tracked(file.pack.levels, "Solving") as levels:
        entries = [_entry(number, level) for number, level in enumerate(levels, 1)]
    for entry in entries:
        if entry.solution is None:
            tell(f"warning: {file.place}, level {entry.number}: {entry.fault}")
    write_whole(out, "".join(f"{line}\n" for line in _page(file.pack, entries)).encode())
    show(str(out))
    return 0


def _entry(number: int, level: Level) -> _Entry:
    challenge = level.challenge
    return _Entry(number, level, None if isinstance(challenge, Message) else solve(challenge.start))


def _text(text: Localised) -> str:
    """An author's words as HTML that can only be text."""
    return html.escape(plain(in_language(text, "en")))


def _page(pack: Pack, entries: list[_Entry]) -> Iterator[str]:
    style = Path(__file__).with_name("sheet.css").read_text(encoding="utf-8")
    yield '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f"<title>Tornos: {_text(pack.name)}</title>\n<style>\n{style}</style>\n</head>\n<body>"
    yield f"<h1>Tornos: {_text(pack.name)}</h1>"
    about = [pack.metadata.get(key) for key in ("description", "author", "license")]
    if any(about):
        yield f"<p><i>{' · '.join(_text(part) for part in about if part)}</i></p>"
    yield f"<p>{_RULES}</p>"
    for tier, members in groupby(entries, key=lambda entry: entry.level.tier):
        if tier:
            yield f"<h2>{_text(str(tier.label if isinstance(tier, Tier) else tier))}</h2>"
        yield '<div class="levels">'
        yield from map(_figure, members)
        yield "</div>"
    yield f'<section class="solutions">\n<h2>Solutions</h2>\n<p>{_MOVES}</p>\n<ol>'
    for entry in entries:
        moves = f"<code>{write_moves(entry.solution)}</code>" if entry.solution else "None."
        yield f"<li>{moves}</li>"
    yield "</ol>\n</section>\n</body>\n</html>"


def _figure(entry: _Entry) -> str:
    challenge = entry.level.challenge
    caption = f"<b>{entry.number}</b> {_text(entry.level.title)}"
    if isinstance(challenge, Message):
        picture = f'<p class="fault">This level cannot be read: {_text(entry.fault)}</p>'
    else:
        picture = diagram(challenge.start)
        length = counted(len(entry.solution), "move") if entry.solution else "no solution"
        caption = f'<span class="length">{length}</span>{caption}'
        caption += f"<code>{write(challenge.start)}</code>"
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"
