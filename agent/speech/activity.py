"""Voice activity: a stream of samples to frames that are speech or not, by Silero's network."""

from dataclasses import dataclass

import numpy as np
from faster_whisper.vad import get_vad_model

from agent.speech.recognizer import SAMPLE_RATE, Samples

FRAME = 512
"""Samples that Silero judges at a time."""

FRAME_SECONDS = FRAME / SAMPLE_RATE

CONTEXT = 64
"""Samples of the previous frame that Silero wants in front of each frame."""

SPEECH_BEGINS, SPEECH_GOES_ON = 0.5, 0.35
"""Probabilities of speech, Silero's own defaults. The gap keeps a soft syllable from counting as a pause."""

MARGIN = 0.3
"""Seconds kept before speech, because Silero misses soft consonants at its beginning."""

MIN_SPEECH = 0.15
"""Seconds. A brisk "no" is longer; a click is shorter."""


@dataclass(frozen=True, eq=False)
class Block:
    """A moment of audio, whose last sample arrived at the time `end`, in seconds."""

    samples: Samples
    end: float
    over_robot: bool = False
    """Whether somebody was louder than what remained of the robot's own voice."""


@dataclass(frozen=True, eq=False)
class Frame(Block):
    probability: float = 0.0
    """That it is speech."""
    voiced: bool = False


class Detector:
    """Follows one stream, in blocks of any size. faster-whisper's wheel carries the network."""

    def __init__(self) -> None:
        # The wrapper around this session forgets the network's state between calls, so it cannot follow a stream.
        self._session = get_vad_model().session
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)
        self._context: Samples = np.zeros(CONTEXT, np.float32)
        self._rest: Samples = np.zeros(0, np.float32)
        self._voiced = False

    def feed(self, block: Block) -> list[Frame]:
        # One sample that is not a number would stay in the network's state for good.
        stream = np.concatenate([self._rest, np.nan_to_num(block.samples).clip(-1, 1)], dtype=np.float32)
        self._rest = stream[len(stream) - len(stream) % FRAME :]
        frames = []
        for stop in range(FRAME, len(stream) + 1, FRAME):
            samples = stream[stop - FRAME : stop].copy()
            probability = self._probability(samples)
            self._voiced = probability >= (SPEECH_GOES_ON if self._voiced else SPEECH_BEGINS)
            end = block.end - (len(stream) - stop) / SAMPLE_RATE
            frames.append(Frame(samples, end, block.over_robot, probability, self._voiced))
        return frames

    def _probability(self, frame: Samples) -> float:
        inputs = {"input": np.concatenate([self._context, frame])[None], "h": self._hidden, "c": self._cell}
        probability, self._hidden, self._cell = self._session.run(None, inputs)
        self._context = frame[-CONTEXT:]
        return float(probability.item())


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)
