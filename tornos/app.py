"""The game and its scene, joined. A host calls `handle`, `tick` and `frame`, and nothing else."""

from dataclasses import dataclass
from pathlib import Path

from .game import report
from .game.base.commands import Command
from .game.base.controls import command_for
from .game.base.host import Host
from .game.base.inputs import Answer, Input, KeyPressed, Resized
from .game.game import Game
from .packs.sources import Source, file_source, installed_sources
from .scene.scene import Scene
from .scene.toolkit.frame import Frame
from .text import UserError


@dataclass(frozen=True)
class Request:
    """What to open at the start. By default, whatever was open last."""

    pack: str | None = None
    level: int | None = None
    challenge: str | None = None
    pack_file: Path | None = None
    language: str | None = None


def open_game(
    host: Host, request: Request, installed: list[Source] | None = None, seed: int | None = None
) -> Game:
    """Raises a `UserError` if the request cannot be met."""
    pack_file = file_source(request.pack_file) if request.pack_file else None
    game = Game(host, installed_sources() if installed is None else installed, pack_file, seed)
    try:
        _meet(request, game)
    except UserError as error:
        for news in game.feedback.news:  # A file was set aside, and no window will say so.
            error.add_note(game.text(news))
        raise
    return game


def _meet(request: Request, game: Game) -> None:
    if request.language:
        game.settings.language = request.language
    override = game.navigation.shelf.override
    if override and not override.load():
        raise UserError(override.report)
    pack = request.pack or (override.id if override else None)
    if pack is not None or request.level is not None:
        game.navigation.open_requested(pack, request.level)
    if request.challenge is not None:
        resumed = game.play.attempt
        game.sharing.open_text(request.challenge)
        game.navigation.prefer(resumed)


class App:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.scene = Scene(game)
        self._title = ""
        self.scene.advance(game.host.clock())
        self._show_changes()

    @property
    def needs_frame(self) -> bool:
        """Whether the picture is changing. While it is, a host ticks and draws every frame."""
        return self.scene.changed or self.scene.animating

    @property
    def next_due(self) -> float | None:
        """When `tick` is needed although nothing is moving, on the host's clock."""
        times = (self.game.next_due, self.scene.next_due)
        return min((time for time in times if time is not None), default=None)

    def handle(self, event: Input) -> None:
        game, scene = self.game, self.scene
        scene.advance(game.host.clock())
        if isinstance(event, KeyPressed):
            if command := command_for(event, game.overlay.controls if game.overlay else ()):
                self._perform(command)
        elif isinstance(event, Resized):
            scene.resize(event.width, event.height)
            game.save_soon()
        elif isinstance(event, Answer):
            game.receive(event)
            self._show_changes()
        else:
            for command in scene.point(event):
                self._perform(command)

    def tick(self, now: float) -> None:
        self.scene.advance(now)
        if self.game.tick(now):
            self._show_changes()
        self._play_sounds()

    def frame(self) -> Frame:
        return self.scene.frame()

    def _perform(self, command: Command) -> None:
        if adapted := self.scene.adapt(command):
            self.game.perform(adapted)
            self._show_changes()

    def _show_changes(self) -> None:
        self.scene.follow_game()
        self._play_sounds()
        if (title := report.title(self.game)) != self._title:
            self._title = title
            self.game.host.set_title(title)

    def _play_sounds(self) -> None:
        sounds = self.scene.timeline.sounds
        if self.game.settings.sound:
            for sound in dict.fromkeys(sounds):
                self.game.host.play(sound)
        sounds.clear()
