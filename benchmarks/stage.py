"""A simulated room and a virtual microphone, for the tests and benchmarks of hearing."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve

from agent.runtime import Agent
from agent.speech.activity import Block, Frame
from agent.speech.attention import Attention
from agent.speech.devices import PERIOD
from agent.speech.ears import Ears
from agent.speech.playback import Playback
from agent.speech.recognizer import SAMPLE_RATE, Recognizer, Samples

REVERBERATION = 0.3
"""Seconds in which the simulated room's echo falls by 60 dB."""


@dataclass
class Stage:
    """Plays a track to `Ears` on a virtual clock, and stands in for the robot's voice, whose echo it mixes in.

    If `timed`, each of the two paths falls behind by the CPU time that it uses, as it would on a core of its own.
    """

    agent: Agent
    recognizer: Recognizer
    attention: Attention = field(default_factory=Attention)
    timed: bool = False
    heard: list[tuple[float, str]] = field(default_factory=list)
    """The words of each turn, with the time at which they went to the agent."""
    partials: list[tuple[float, str]] = field(default_factory=list)
    _said: list[Playback] = field(default_factory=list)
    _echo: Samples = field(default_factory=lambda: np.zeros(0, np.float32))
    _delay: float = 0.0
    _began: tuple[float, float] = (0.0, 0.0)

    @property
    def now(self) -> float:
        virtual, cpu = self._began
        return virtual + (time.process_time() - cpu if self.timed else 0)

    def robot_says(self, text: str, samples: Samples, at: float, delay: float = 0.12, distorted: bool = False) -> None:
        """The microphone hears it `delay` later, with reverberation, and `distorted` as by a bad loudspeaker."""
        times = np.arange(round(REVERBERATION * SAMPLE_RATE)) / SAMPLE_RATE
        response = 0.02 * np.random.default_rng(0).normal(size=len(times)) * 1000 ** (-times / REVERBERATION)
        response[0] = 1
        echo = fftconvolve(np.tanh(4 * samples) / 3 if distorted else samples, response)
        self._said, self._delay = [Playback(text, samples, at)], delay
        self._echo = np.pad(echo, (round((at + delay) * SAMPLE_RATE), 0)).astype(np.float32)

    @property
    def speaking(self) -> bool:
        return any(each.end > self.now for each in self.played())

    def played(self) -> list[Playback]:
        return [each for each in self._said if each.start <= self.now]

    def cut(self) -> None:
        if self.speaking:
            (said,) = self._said
            self._said = [replace(said, samples=said.samples[: round((self.now - said.start) * SAMPLE_RATE)])]
            self._echo = self._echo[: round((self.now + self._delay) * SAMPLE_RATE)]

    def play(self, track: Samples, patient: bool = False) -> list[str]:
        """Returns the words of the turns."""
        notes = {
            "on_heard": lambda text: self.heard.append((self.now, text)),
            "on_partial": lambda text: self.partials.append((self.now, text)),
        }
        ears = Ears(self.agent, self.recognizer, self.attention, self, patient=patient, **notes)
        size, position, quick, slow = round(PERIOD * SAMPLE_RATE), 0, 0.0, 0.0
        frames: list[Frame] = []
        while position < len(track):
            end = min(max(position + size, int(quick * SAMPLE_RATE) // size * size), len(track))
            samples, echo = track[position:end].copy(), self._echo[position:end]
            samples[: len(echo)] += echo
            if frames and slow < end / SAMPLE_RATE:
                self._began = max(slow, quick), time.process_time()
                ears.understand(frames)
                frames, slow = [], self.now
            self._began = max(quick, end / SAMPLE_RATE), time.process_time()
            frames += ears.sense([Block(samples, end / SAMPLE_RATE)])
            position, quick = end, self.now
        self._began = max(slow, quick), time.process_time()
        ears.understand(frames)
        return [text for _, text in self.heard]


def mixed(background: Samples, *parts: tuple[float, Samples]) -> Samples:
    """With each part added at its time."""
    track = background.copy()
    for at, samples in parts:
        start = round(at * SAMPLE_RATE)
        track[start : start + len(samples)] += samples
    return track


class SoundServer:
    """A private PulseAudio server, whose microphone hears all that its loudspeaker plays, at 44.1 kHz in stereo."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._socket = folder, folder / "socket"
        self.environment = {"PULSE_SERVER": f"unix:{self._socket}", "PULSE_COOKIE": str(folder / "cookie")}
        self.plug_in()

    def plug_in(self) -> None:
        sink = "module-null-sink sink_name={name} sink_properties=device.description={name} norewinds=1"
        sink += " rate={rate} channels={channels}"
        modules = [
            sink.format(name="Room", rate=44_100, channels=2),
            sink.format(name="Attic", rate=48_000, channels=1),
            f"module-native-protocol-unix socket={self._socket} auth-anonymous=1",
        ]
        self._socket.unlink(missing_ok=True)
        self._process = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"--load={each}" for each in modules)],
            env={"PATH": os.environ["PATH"], "HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)},
            stderr=subprocess.DEVNULL,
        )
        while not self._socket.exists():
            if self._process.poll() is not None:
                raise RuntimeError("pulseaudio did not start")
            time.sleep(0.02)

    def unplug(self) -> None:
        self._process.kill()
        self._process.wait()


@contextmanager
def sound_server() -> Iterator[SoundServer]:
    with tempfile.TemporaryDirectory() as folder:
        server = SoundServer(Path(folder))
        try:
            yield server
        finally:
            server.unplug()
