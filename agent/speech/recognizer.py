"""What a speech recogniser is, whichever engine stands behind it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000
"""Hertz. Whisper and Silero were trained at this rate."""

GLANCE = 1.5
"""Seconds that a lookout keeps in view: "stop" with room to spare, but little else."""

Samples: TypeAlias = NDArray[np.float32]
"""Mono audio at `SAMPLE_RATE`, between -1 and 1."""

Judge: TypeAlias = Callable[[str], float]
"""How well words fit what the robot knows, from 0 to 1."""


@dataclass(frozen=True)
class Expectation:
    """What a recogniser should favour."""

    names: tuple[str, ...] = ()
    """Names and users' phrases, the most important first."""
    words: frozenset[str] = frozenset()
    """The other words that commands are made of."""
    wake_word: str = ""
    asking: bool = False
    """Whether the robot waits for an answer."""


@dataclass(frozen=True)
class Reading:
    """Words that may have been said, and their probability by the sound alone."""

    text: str
    probability: float


class Transcription(Protocol):
    """One utterance, while it is being spoken. More may be fed after any call."""

    def feed(self, samples: Samples) -> None:
        """Takes the next samples, and returns in less time than they last."""

    def draft(self) -> str:
        """The words so far. The speaker has paused, so this is the time for slow work."""

    @property
    def partial(self) -> str:
        """The words that are known without further work."""

    def readings(self) -> list[Reading]:
        """The engine's own choice, then its rivals. There are none for noise."""

    def search(self, judge: Judge) -> list[Reading]:
        """Further readings, from a slower pass that is held to the expected words."""


class Lookout(Protocol):
    """Follows one run of speech, quickly and roughly: well enough to find "stop" or the wake word in it."""

    def glance(self, samples: Samples, paused: bool) -> str:
        """The latest few words, once these further samples are added. `paused` tells that the speaker has."""


class Recognizer(Protocol):
    """One thread may look out while another transcribes."""

    def begin(self, expected: Expectation) -> Transcription: ...

    def lookout(self, wake_word: str) -> Lookout: ...

    def cannot_hear(self, names: Iterable[str]) -> list[str]:
        """Those of the names that this engine could never write."""


def letters(text: str) -> str:
    """What is left of a text without case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", text.lower())
