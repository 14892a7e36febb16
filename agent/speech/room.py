"""What a microphone hears in a room where the robot also speaks, with the robot's echo subtracted."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.ndimage import uniform_filter1d

from agent.speech.activity import Block
from agent.speech.echo import remove_echo
from agent.speech.playback import Playback
from agent.speech.recognizer import SAMPLE_RATE, Samples

WINDOW = 1.5
"""Seconds in which an echo is fitted: long enough that the fit leaves a person's word alone."""

HOP = 0.16
"""Seconds between two fits. Audio is held back for as long, which delays a "stop" over the robot's voice."""

PERSON_SHARE = 0.1
"""Of the energy of the echo's loudest syllable. A louder syllable left after subtraction is somebody else's."""

SYLLABLE = 0.15
"""Seconds over which those energies are taken."""


class Room:
    def __init__(self) -> None:
        self._heard: Samples = np.zeros(round(WINDOW * SAMPLE_RATE), np.float32)
        self._held = 0  # Samples at the end of `_heard` that have not been passed on.

    def feed(self, block: Block, played: Sequence[Playback]) -> Iterator[Block]:
        """The same stream in other blocks. `played` is what the robot has lately said, oldest first."""
        size = round(HOP * SAMPLE_RATE)
        for first in range(0, len(block.samples), size):
            samples = np.nan_to_num(block.samples[first : first + size])
            end = block.end - (len(block.samples) - first - len(samples)) / SAMPLE_RATE
            self._heard = np.concatenate([self._heard[len(samples) :], samples])
            self._held += len(samples)
            talking = any(each.audible(end - self._held / SAMPLE_RATE, end) for each in played)
            if not talking or self._held >= size:
                yield self._cleaned(end, [each for each in played if talking and each.audible(end - WINDOW, end)])

    def _cleaned(self, end: float, echoes: Sequence[Playback]) -> Block:
        left = self._heard
        for playback in echoes:
            left = remove_echo(left, end, playback)
        held, self._held = left[-self._held :], 0
        return Block(held, end, bool(echoes) and _loudest(held) > PERSON_SHARE * _loudest(self._heard - left))


def _loudest(samples: Samples) -> float:
    return float(uniform_filter1d(samples**2, round(SYLLABLE * SAMPLE_RATE), mode="constant").max())
