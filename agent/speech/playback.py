"""What the robot has said aloud, as those who listen need to know it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from agent.speech.recognizer import SAMPLE_RATE, Samples

MAX_DELAY = 0.4
"""Seconds from handing a sound to the loudspeaker until the microphone's copy arrives, buffers included."""


@dataclass(frozen=True, eq=False)
class Playback:
    """A sentence that went to the loudspeaker at `start`, by the clock of the microphone's blocks."""

    text: str
    samples: Samples
    start: float

    @property
    def end(self) -> float:
        return self.start + len(self.samples) / SAMPLE_RATE

    def audible(self, start: float, end: float) -> bool:
        """Whether the microphone may have heard any of it between these times."""
        return self.start < end and start < self.end + MAX_DELAY


class Speaker(Protocol):
    """The robot's voice."""

    @property
    def speaking(self) -> bool: ...

    def played(self) -> Sequence[Playback]: ...

    def cut(self) -> None: ...
