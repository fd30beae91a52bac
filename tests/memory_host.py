"""A host with no window, no disk and a clock of its own, and a player who uses it."""

from contextlib import contextmanager
from datetime import date
from functools import cache

from tornos.app import App, Request, open_game
from tornos.engine import Direction
from tornos.engine.notation import read_moves
from tornos.game import report
from tornos.game.base.inputs import (
    Copied,
    KeyPressed,
    Pasted,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Resized,
)
from tornos.game.base.jobs import Job
from tornos.packs.sources import Source, installed_sources

BASIC_1 = "NO S NSO O 2 3 A"
SOLUTION = "Ad Aa Ai Ab Aa Ai Ad Aa Ai"
ARROWS = {direction: direction.name.lower() for direction in Direction}

our_packs = cache(lambda: [source for source in installed_sources() if source.ours])


def pack_source(pack_id, challenges, name=None, tier="beginner"):
    """An installed pack. A challenge is a text, or a tier and a text."""
    text = f'format = 1\nid = "{pack_id}"\nname = {name or repr(pack_id.title())}\n'
    for challenge in challenges:
        its_tier, line = (tier, challenge) if isinstance(challenge, str) else challenge
        text += f'[[levels]]\ntier = "{its_tier}"\nchallenge = "{line}"\n'
    return Source(f"{pack_id}/pack.toml", text.encode, pack_id)


class MemoryStorage:
    def __init__(self):
        self.files = {}
        self.failure = None

    def read(self, name):
        return self.files.get(name)

    def append(self, name, data):
        self.replace(name, self.files[name] + data)

    def replace(self, name, data):
        if self.failure:
            raise self.failure
        self.files[name] = data

    def names(self, folder):
        return sorted(name for name in self.files if name.startswith(f"{folder}/"))

    def place(self, name):
        return f"/data/{name}"

    @contextmanager
    def locked(self):
        yield


class MemoryHost:
    command_key = "Ctrl"

    def __init__(self, storage=None, locale="en_GB", page=None, touch=False):
        self.storage = storage or MemoryStorage()
        self.page = page
        self.touch = touch
        self.now = 100.0
        self.day = date(2026, 12, 25)
        self.title = ""
        self.sounds = []
        self.clipboard = ""
        self.answers = []
        self.full_screen = False
        self._locale = locale

    def clock(self):
        self.now += 0.0005  # so that a slice of work comes to an end
        return self.now

    def today(self):
        return self.day

    def locale(self):
        return self._locale

    def measure(self, text, size, bold):
        return len(text) * size * (0.6 if bold else 0.53)

    def play(self, sound):
        self.sounds.append(sound)

    def set_title(self, title):
        self.title = title

    def toggle_full_screen(self):
        self.full_screen = not self.full_screen

    def copy(self, text):
        self.clipboard = text
        self.answers.append(Copied())

    def request_paste(self):
        self.answers.append(Pasted(self.clipboard))


class Player:
    """Plays through inputs alone, and reads what is on the screen."""

    def __init__(self, host=None, packs=(), size=(640, 860), **request):
        self.host = host or MemoryHost()
        self.game = open_game(self.host, Request(**request), [*our_packs(), *packs], seed=1)
        self.app = App(self.game)
        self.send(Resized(*size))

    @property
    def attempt(self):
        return self.game.play.attempt

    @property
    def title(self):
        return self.host.title

    @property
    def message(self):
        words, _ = report.message(self.game)
        return self.game.text(words) if words else ""

    @property
    def notices(self):
        return " ".join(map(self.game.text, report.notices(self.game)))

    @property
    def screen(self):
        return " ".join(text.text for text in self.app.frame().texts)

    def send(self, event):
        self.app.handle(event)
        while self.host.answers:
            self.app.handle(self.host.answers.pop(0))
        return self

    def press(self, keys, repeat=False):
        """Keys such as `ctrl+z left`, with no time between them but for opening a pack."""
        for shortcut in keys.split():
            *held, key = shortcut.split("+")
            self.send(KeyPressed(key, "ctrl" in held, "shift" in held, repeat))
            while Job.OPENING in self.game.jobs:
                self.app.tick(self.host.clock())
        return self

    def play(self, moves):
        for token, direction in read_moves(moves) if isinstance(moves, str) else moves:
            self.press(f"{token.lower()} {ARROWS[direction]}")
        return self

    def paste(self, text):
        self.host.clipboard = text
        return self.press("ctrl+v")

    def point_at(self, hit_id):
        frame = self.app.frame()
        hit = next(hit for hit in frame.hits if hit.id == hit_id)
        x, y = hit.rect.centre
        return x * frame.scale, (y - (frame.viewport.offset if hit.scrolls else 0)) * frame.scale

    def click(self, *hit_ids, ctrl=False):
        for hit_id in hit_ids:
            at = self.point_at(hit_id)
            self.send(PointerPressed(*at, ctrl=ctrl)).send(PointerReleased(*at))
        return self

    def drag(self, start, end):
        start, end = (self.point_at(at) if isinstance(at, str) else at for at in (start, end))
        return (
            self.send(PointerPressed(*start)).send(PointerMoved(*end)).send(PointerReleased(*end))
        )

    def wait(self, seconds):
        end = self.host.now + seconds
        while self.host.now < end:
            self.host.now += 0.02
            self.app.tick(self.host.now)
        return self

    def think(self):
        """Let every search finish."""
        while self.game.jobs:
            self.app.tick(self.host.clock())
        return self

    def settle(self):
        """Let every search and every animation finish."""
        self.think()
        while self.app.needs_frame:
            self.wait(0.1).app.frame()
        return self

    def restart_program(self, packs=(), **request):
        self.game.save()
        return Player(MemoryHost(self.host.storage), packs, **request)
