"""The game's sounds. All the chimes are in G major, so that they agree when they overlap."""

import numpy as np

from .synth import Signal, blown, clock, in_courtyard, mastered, mix, noise, ring, struck

_WOOD = {1: 1.0, 2.3: 0.45, 3.9: 0.16}
_METAL = {1: 1.0, 1.6: 0.55, 2.7: 0.25}
_BELL = {1: 1.0, 2: 0.28, 3.01: 0.08, 4.2: 0.03}
_G4, _B4, _D5, _G5, _B5, _D6, _G6 = 392.0, 493.88, 587.33, 783.99, 987.77, 1174.66, 1567.98


def sounds() -> dict[str, Signal]:
    # The more often a sound is heard, the quieter it is.
    return {
        **{f"step-{i}": mastered(_step(pitch, i), -29) for i, pitch in enumerate((215, 245, 195))},
        "select": mastered(_select(), -27),
        "slide": mastered(_slide(), -27),
        "ratchet": mastered(_ratchet(), -23),
        "error": mastered(_error(), -19),
        "hint": mastered(_hint(), -21),
        "applause": mastered(_celebration(1.6, 9, (_D5, _G5, _B5)), -19),
        "perfect": mastered(_perfect(), -17),
        "fanfare": mastered(_fanfare(), -17),
    }


def _step(pitch: float, seed: int) -> Signal:
    heel = ring(0.1, pitch, 0.016, _WOOD) + 0.3 * noise(0.1, 900, 0.8, seed) * struck(
        0.1, 0.001, 0.01
    )
    toe = 0.2 * noise(0.09, 1300, 0.7, seed + 10) * struck(0.09, 0.004, 0.014)
    return mix(0.15, [(0, heel), (0.045 + 0.005 * seed, toe)])


def _select() -> Signal:
    return ring(0.07, _D6, 0.009, _WOOD) + 0.6 * ring(0.07, _D5, 0.014, {1: 1.0})


def _slide() -> Signal:
    swell = np.sin(np.pi * clock(0.16) / 0.16) ** 2
    scrape = (noise(0.16, 1100, 0.6, seed=20) + 0.5 * noise(0.16, 380, 0.5, seed=21)) * swell
    return mix(0.2, [(0, 0.22 * scrape), (0.13, 0.6 * ring(0.07, 520, 0.011, _WOOD))])


def _ratchet() -> Signal:
    """A pawl runs over four teeth, then the turnstile drops into place."""
    teeth = [(0.038 * i, (0.5 + 0.06 * i) * _tooth(1150 + 70 * i, seed=30 + i)) for i in range(4)]
    latch = ring(0.1, 260, 0.02, _WOOD) + 0.35 * ring(0.1, 880, 0.018, _METAL)
    return mix(0.26, [*teeth, (0.16, 0.8 * latch)])


def _tooth(pitch: float, seed: int) -> Signal:
    click = noise(0.04, 1900, 0.7, seed) * struck(0.04, 0.0004, 0.003)
    return ring(0.04, pitch, 0.006, _METAL, attack=0.0004) + 0.4 * click


def _error() -> Signal:
    # The overtones carry the knock on small speakers, which cannot play its pitch.
    first, second = (ring(0.17, pitch, 0.036, _WOOD, attack=0.002) for pitch in (196, 165))
    return mix(0.29, [(0, first), (0.115, 0.9 * second)])


def _hint() -> Signal:
    notes = [(0.0, 0.8 * _bell(_B5, 0.1)), (0.085, _bell(_D6, 0.13))]
    return in_courtyard(mix(0.6, notes), 0.15)


def _bell(pitch: float, decay: float) -> Signal:
    return ring(6 * decay, pitch, decay, _BELL, attack=0.002)


def _perfect() -> Signal:
    chord = [(0.52, 0.4 * _bell(pitch, 0.45)) for pitch in (_G4, _D5, _B5, _G6)]
    return _celebration(2.4, 16, (_G4, _D5, _G5, _B5, _D6)) + mix(2.4, chord)


def _fanfare() -> Signal:
    """Three short calls that climb to a held chord."""
    calls = [(0.13 * i, blown(0.12, pitch)) for i, pitch in enumerate((_G4, _B4, _D5))]
    voices = {_G4: 0.45, _B4: 0.4, _D5: 0.45, _G5: 0.8}
    chord = [(0.42, level * blown(0.8, pitch)) for pitch, level in voices.items()]
    return in_courtyard(mix(1.5, [*calls, *chord, (0.42, 0.5 * _bell(_G6, 0.18))]), 0.3)


def _celebration(seconds: float, people: int, tune: tuple[float, ...]) -> Signal:
    chime = mix(seconds, ((0.095 * i, 0.7 * _bell(pitch, 0.24)) for i, pitch in enumerate(tune)))
    return in_courtyard(chime, 0.15) + in_courtyard(0.8 * _crowd(seconds, people), 0.4)


def _crowd(seconds: float, people: int) -> Signal:
    """Each person claps with their own pace and pitch, and tires before the end."""
    chance = np.random.RandomState(people)
    claps = []
    for _ in range(people):
        pitch, pace = chance.uniform(800, 1900), chance.uniform(0.15, 0.23)
        time = chance.uniform(0.1, 0.36)
        while time < seconds - 0.2:
            strength = chance.uniform(0.55, 1) * min(1, 1.9 * (1 - time / seconds)) ** 1.3
            burst = noise(0.06, pitch, 0.6, chance.randint(2**31)) * struck(0.06, 0.0006, 0.008)
            claps.append((time, strength * burst))
            time += pace * chance.uniform(0.9, 1.1)
    return mix(seconds, claps)
