"""The baseline: pyglet alone, with a sprite and a label wherever the game has one.

usage: bare_window.py LOG SCENE.json
"""

import json
import sys
import time
from pathlib import Path

import pyglet


def main(log: Path, scene_file: Path) -> None:
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    scene = json.loads(scene_file.read_text(encoding="utf-8"))
    window = pyglet.window.Window(*scene["size"], resizable=True)
    batch = pyglet.graphics.Batch()
    image = pyglet.image.SolidColorImagePattern((200, 160, 90, 200)).create_image(128, 128)
    image.anchor_x = image.anchor_y = 64
    sprites = [pyglet.sprite.Sprite(image, x, y, batch=batch) for x, y, *_ in scene["sprites"]]
    for sprite, (_, _, width, height) in zip(sprites, scene["sprites"], strict=True):
        sprite.width, sprite.height = width, height
    labels = [
        pyglet.text.Label(text, x, y, font_size=size, weight=weight, dpi=72, batch=batch)
        for text, x, y, size, weight in scene["texts"]
    ]
    turns: list[tuple[float, float, bool]] = []

    def draw(_: float = 0) -> None:
        began = time.monotonic()
        for sprite in sprites[-8:]:
            sprite.rotation += 1
        window.clear()
        batch.draw()
        window.flip()
        turns.append((began, time.monotonic(), True))

    def on_key_press(*_: int) -> None:
        """Any key changes a label, as a move does, and animates for as long as a push."""
        labels[0].text = str(len(turns))
        pyglet.clock.unschedule(draw)
        pyglet.clock.schedule_interval_for_duration(draw, 1 / 60, 0.4)

    window.push_handlers(on_key_press)
    draw()
    pyglet.app.run(None)
    log.write_text("\n".join(map(json.dumps, turns)), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
