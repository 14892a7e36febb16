"""What a speech recogniser is, whichever engine stands behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000
"""Hertz. Whisper and Silero were trained at this rate."""

Samples: TypeAlias = NDArray[np.float32]
"""Mono audio at `SAMPLE_RATE`, between -1 and 1."""


@dataclass(frozen=True)
class Hearing:
    """The words of one utterance."""

    text: str
    confidence: float
    """An estimate of the probability that the words are right."""


class Recognizer(Protocol):
    """Turns utterances into words."""

    def expect(self, names: Sequence[str]) -> None:
        """Favour these names, the most important first, in place of earlier ones. Any thread may call this."""

    def transcribe(self, samples: Samples) -> Hearing | None:
        """The words of one utterance, or None if it holds none."""
