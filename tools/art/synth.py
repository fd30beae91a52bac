"""A small synthesiser: struck objects, a horn, filtered noise, mixing and mastering."""

import io
import wave
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.float64]

RATE = 22050
MAX_PEAK = 0.68


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def struck(seconds: float, attack: float, decay: float) -> Signal:
    """The envelope of a blow, eased out at the end so that it can stop without a click."""
    time = clock(seconds)
    ending = np.minimum((seconds - time) / (0.25 * seconds), 1)
    return np.asarray((1 - np.exp(-time / attack)) * np.exp(-time / decay) * ending)


def ring(
    seconds: float, pitch: float, decay: float, partials: dict[float, float], attack: float = 0.001
) -> Signal:
    """A struck object. `partials` maps multiples of the pitch to levels; high ones die first."""
    time = clock(seconds)
    sound = np.zeros_like(time)
    for multiple, level in partials.items():
        tone = np.sin(2 * np.pi * pitch * multiple * time)
        sound += level * tone * struck(seconds, attack, decay / multiple**0.8)
    return sound


def blown(seconds: float, pitch: float) -> Signal:
    """A horn. It slides up to its pitch, and is brighter the louder it is."""
    time = clock(seconds)
    breath = struck(seconds, 0.014, 1.2)
    bend = 0.004 * np.sin(2 * np.pi * 5.5 * time) * time / seconds - 0.02 * np.exp(-time / 0.02)
    phase = 2 * np.pi * pitch * np.cumsum(1 + bend) / RATE
    return np.asarray(sum(np.sin(n * phase) * (0.8 * breath) ** n / n**0.7 for n in range(1, 9)))


def noise(seconds: float, centre: float, octaves: float, seed: int) -> Signal:
    """Noise of unit power in a bell-shaped band round `centre` Hz."""
    length = len(clock(seconds))
    # RandomState is frozen across numpy versions, which keeps the files reproducible.
    spectrum = np.fft.rfft(np.random.RandomState(seed).standard_normal(length))
    distance = np.log2(np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1) / centre) / octaves
    band = np.fft.irfft(spectrum * np.exp(-0.5 * distance**2), length)
    return np.asarray(band / band.std())


def mix(seconds: float, parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Add up sounds, each from its own start time."""
    whole = np.zeros_like(clock(seconds))
    for start, sound in parts:
        room = whole[round(start * RATE) :][: len(sound)]
        room += sound[: len(room)]
    return whole


def in_courtyard(sound: Signal, wetness: float) -> Signal:
    """Add the short echo of stone walls."""
    echo = noise(0.6, 1200, 1.4, seed=1) * struck(0.6, 0.012, 0.11)
    wet = np.convolve(sound, echo / np.linalg.norm(echo))[: len(sound)]
    return sound + wetness * wet


def mastered(sound: Signal, loudness: float) -> Signal:
    """Fade both ends, remove DC, and bring the loudest 50 ms to `loudness` dB of full scale."""
    time = np.arange(len(sound)) / RATE
    fade = np.minimum(time / 0.001, 1) * np.minimum(time[::-1] / (0.12 * time[-1]), 1)
    sound = (sound - np.average(sound, weights=fade)) * fade
    window = RATE // 20
    level = np.sqrt(np.convolve(sound**2, np.ones(window) / window).max())
    return np.asarray(sound * min(10 ** (loudness / 20) / level, MAX_PEAK / np.abs(sound).max()))


def encode_wav(sound: Signal) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())
    return buffer.getvalue()
