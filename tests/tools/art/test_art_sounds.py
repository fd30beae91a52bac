"""The committed sounds are small, clean and balanced."""

import wave
from pathlib import Path

import numpy as np
import pytest
from numpy.typing import NDArray

SOUNDS = Path(__file__).resolve().parents[3] / "assets" / "sounds"
RATE = 22050
STEPS = ["step-0", "step-1", "step-2"]
OTHERS = ["slide", "ratchet", "error", "select", "hint", "applause", "perfect", "fanfare"]


def samples(name: str) -> NDArray[np.float64]:
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.asarray(np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768)


def loudest_power(name: str) -> float:
    window = RATE // 20
    return float(np.convolve(samples(name) ** 2, np.ones(window) / window).max())


@pytest.mark.parametrize("name", STEPS + OTHERS)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name: str) -> None:
    sound = samples(name)
    assert 0.1 <= np.abs(sound).max() <= 0.7
    assert abs(sound.mean()) < 1e-4
    assert sound[0] == 0
    assert np.abs(sound[-20:]).max() < 1e-3


def test_steps_are_the_quietest() -> None:
    assert max(map(loudest_power, STEPS)) < min(map(loudest_power, OTHERS))


def test_the_sounds_are_small() -> None:
    assert sum(path.stat().st_size for path in SOUNDS.glob("*.wav")) < 330_000
