"""Record the documentation's pictures from the real game, on a virtual desktop."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from ..harness.virtual_desktop import TORNOS, VirtualDesktop, Window

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"

_SIZE = (450, 620)
_FRAME_TIME = 0.04
_GAP = 12
# Keys, and the seconds to watch after them.
_FILM = (
    ("", 1.2),
    ("Up", 1.3),
    *((key, 0.5) for key in ("Right", "Up", "Left", "Down", "Up", "Left", "Right", "Up")),
    ("Left", 3.2),
)


@contextmanager
def _game(desktop: VirtualDesktop, *arguments: object) -> Iterator[Window]:
    with (
        TemporaryDirectory() as data,
        desktop.window(TORNOS, "--data-dir", data, *arguments) as game,
    ):
        game.resize(*_SIZE)
        desktop.run("xdotool", "mousemove", 1000, 1000)
        time.sleep(1)
        yield game


def film(desktop: VirtualDesktop, path: Path) -> None:
    """The first challenge: one refused push, and then the solution."""
    frames = []
    with _game(desktop) as game:
        box = game.box
        for keys, seconds in _FILM:
            if keys:
                game.press(keys)
            start = time.monotonic()
            for index in range(round(seconds / _FRAME_TIME)):
                time.sleep(max(start + index * _FRAME_TIME - time.monotonic(), 0))
                frames.append(game.picture(box))
    # One palette for all frames, so that only what changes is stored.
    palette = _side_by_side(frames[::20]).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 * _FRAME_TIME, loop=0)


def stills(desktop: VirtualDesktop, path: Path, language: str) -> None:
    """A hint on a hard board, the level browser, and the editor."""
    pictures = []
    with _game(desktop, "--lang", language) as game:
        game.press("Right Up Left Down Up Left Right Up Left n " + "h " * 6)
        for keys in ("m Next Next Next n n n h", "m l", "Escape m n e"):
            time.sleep(0.5)
            game.press(keys)
            time.sleep(1.5)
            pictures.append(game.picture())
    _side_by_side(pictures).save(path, optimize=True)


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    size = len(pictures) * (width + _GAP) - _GAP, height
    strip = Image.new("RGB", size, "black")
    for index, picture in enumerate(pictures):
        strip.paste(picture, (index * (width + _GAP), 0))
    return strip


def main() -> None:
    with VirtualDesktop() as desktop:
        film(desktop, IMAGES / "play.gif")
        for language in ("en", "es"):
            stills(desktop, IMAGES / f"screens-{language}.png", language)


if __name__ == "__main__":
    main()
