"""The desktop host's parts, fed what each system would send them. No display is needed."""

import pyglet
import pytest

pyglet.options.shadow_window = False


class Time:
    """pyglet's clock, which moves only when it is told to."""

    def __init__(self):
        self.now = 0.0
        self.clock = pyglet.clock.Clock(lambda: self.now)

    def passes(self, seconds):
        for _ in range(round(seconds * 100)):
            self.now += 0.01
            self.clock.tick()


@pytest.fixture
def time():
    usual, time = pyglet.clock.get_default(), Time()
    pyglet.clock.set_default(time.clock)
    yield time
    pyglet.clock.set_default(usual)
