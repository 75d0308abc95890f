"""A few soft tones, made on the spot. Without an audio device there is silence."""

import contextlib
import math
from array import array
from typing import Final

import pygame

from .stderr import silenced_stderr

_RATE: Final = 22_050
# Each note is a pitch in hertz, a length in seconds and a loudness.
_TUNES: Final = {
    "dig": [(520, 0.05, 0.12)],
    "flag": [(780, 0.06, 0.12)],
    "mine": [(130, 0.12, 0.5), (82, 0.3, 0.5)],
    "won": [(523, 0.11, 0.22), (659, 0.11, 0.22), (784, 0.11, 0.22), (1047, 0.35, 0.22)],
    "count": [(440, 0.12, 0.2)],
    "go": [(880, 0.25, 0.2)],
    "ping": [(988, 0.07, 0.16), (1319, 0.16, 0.16)],
    "chat": [(660, 0.08, 0.1)],
}


class Sounds:
    def __init__(self) -> None:
        self._sounds = {}
        # NotImplementedError: this pygame was built without a mixer.
        with contextlib.suppress(pygame.error, NotImplementedError), silenced_stderr():
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            self._sounds = {name: pygame.Sound(buffer=_samples(name)) for name in _TUNES}

    def play(self, name: str) -> None:
        if sound := self._sounds.get(name):
            sound.play()


def _samples(name: str) -> bytes:
    samples = array("h")
    for pitch, seconds, loudness in _TUNES[name]:
        count = int(seconds * _RATE)
        for i in range(count):
            # A sudden start or end would click.
            swell = min(i / 60, 1) * (1 - i / count) ** 2
            samples.append(int(32767 * loudness * swell * math.sin(math.tau * pitch * i / _RATE)))
    return samples.tobytes()
