"""The pages as the robot's loudspeaker."""

import struct
import threading
from collections.abc import Sequence
from dataclasses import dataclass

from agent.console.viewer import Viewer
from agent.speech.synthesis import Sound


@dataclass(frozen=True)
class PageLoudspeaker:
    """A sound is one binary message: its rate as 32 bits, and then its samples as 16 bits, all little-endian."""

    sound: Sound
    viewers: Sequence[Viewer]

    def play(self, cut: threading.Event) -> None:
        samples, rate = self.sound.samples, self.sound.rate
        listeners = [viewer for viewer in self.viewers if viewer.wants_voice]
        message = struct.pack("<I", rate) + (32767 * samples.clip(-1, 1)).astype("<i2").tobytes()
        for viewer in listeners:
            viewer.send(message)
        if listeners and cut.wait(len(samples) / rate):
            for viewer in listeners:
                viewer.send({"type": "hush"})
