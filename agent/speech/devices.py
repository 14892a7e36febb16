"""The default microphone and loudspeaker, through miniaudio."""

import ctypes
import queue
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import miniaudio
import numpy as np
import soxr

from agent.errors import AudioError
from agent.speech.recognizer import SAMPLE_RATE, Samples
from agent.speech.synthesis import Sound

PERIOD = 0.04
"""Seconds of audio in each of a device's buffers: short enough to go unnoticed, long enough to survive a busy core."""

BUFFERS = 3
"""How many periods miniaudio keeps ahead of the loudspeaker."""

CAPTURE_RATE = 48_000
"""Hertz. Most microphones' own rate, so that soxr does the resampling and not miniaudio's linear filter."""

DEVICE_TIMEOUT = 3.0
"""Seconds without a call from a device after which it counts as gone. miniaudio's own notice of that is unreliable."""

MAX_BACKLOG = 30.0
"""Seconds of audio kept while the listener is busy. Beyond that the oldest goes: an old command is no longer meant."""

# Left to choose, miniaudio falls back on a null backend, which plays to nowhere and records silence.
_BACKENDS = [each for each in miniaudio.Backend if each not in (miniaudio.Backend.NULL, miniaudio.Backend.CUSTOM)]
_OPTIONS = {"nchannels": 1, "buffersize_msec": round(PERIOD * 1000), "backends": _BACKENDS, "app_name": "Deixis"}

# Where ALSA is installed, it prints thirty lines for each device that it fails to open. Our one line names the cause.
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)
with suppress(OSError):
    _ALSA = ctypes.CDLL("libasound.so.2")
    _ALSA.snd_lib_error_set_handler(_IGNORE)


@dataclass(frozen=True, eq=False)
class Block:
    """A moment of captured audio."""

    samples: Samples
    end: float
    """When its last sample arrived, by `time.monotonic`."""
    waited: float = 0.0
    """Seconds that it lay unread."""


def check_microphone() -> None:
    """Raise the AudioError that starting to listen would."""
    blocks = capture()
    next(blocks)
    blocks.close()


def capture() -> Generator[Block, None, None]:
    """What the microphone hears, without end. It goes on recording while the caller is busy."""
    backlog: queue.Queue[tuple[Any, float]] = queue.Queue(round(MAX_BACKLOG / PERIOD))

    def receive() -> Generator[None, Any, None]:
        while True:
            data = yield
            if backlog.full():
                with suppress(queue.Empty):
                    backlog.get_nowait()
            backlog.put((data, time.monotonic()))

    resampler = soxr.ResampleStream(CAPTURE_RATE, SAMPLE_RATE, 1)
    try:
        with miniaudio.CaptureDevice(miniaudio.SampleFormat.FLOAT32, sample_rate=CAPTURE_RATE, **_OPTIONS) as device:
            receiver = receive()
            next(receiver)
            device.start(receiver)
            while True:
                data, arrived = backlog.get(timeout=DEVICE_TIMEOUT)
                samples = resampler.resample_chunk(np.frombuffer(data, np.float32))
                yield Block(samples, arrived, time.monotonic() - arrived)
    except miniaudio.MiniaudioError as error:
        raise AudioError(f"no microphone can be opened: {error.args[0]}") from error
    except queue.Empty:
        raise AudioError(f"the microphone has sent no audio for {DEVICE_TIMEOUT:g} s; is it unplugged?") from None


class Loudspeaker:
    """The loudspeaker, opened for one sound. Opening takes a varying time, so it is apart from playing."""

    def __init__(self, sound: Sound) -> None:
        self._sound = sound
        try:
            self._device = miniaudio.PlaybackDevice(miniaudio.SampleFormat.FLOAT32, sample_rate=sound.rate, **_OPTIONS)
        except miniaudio.MiniaudioError as error:
            raise AudioError(f"no loudspeaker can be opened: {error.args[0]}") from error

    def play(self, cut: threading.Event) -> None:
        """Return when the sound has ended or `cut` is set, with the device closed."""
        # Closing drops what is still buffered, so silence has to push the last syllable out.
        samples = np.pad(self._sound.samples, (0, round((BUFFERS + 1) * PERIOD * self._sound.rate)))
        deadline = time.monotonic() + len(samples) / self._sound.rate + DEVICE_TIMEOUT
        sent = 0

        def supply() -> Generator[bytes, int, None]:
            nonlocal sent
            wanted = yield b""
            while True:
                chunk = samples[sent : sent + wanted]
                sent += wanted
                wanted = yield chunk.tobytes()

        try:
            with self._device:
                supplier = supply()
                next(supplier)
                self._device.start(supplier)
                while sent < len(samples) and not cut.wait(PERIOD / 2):
                    if time.monotonic() > deadline:
                        raise AudioError("the loudspeaker has stopped taking audio")
        except miniaudio.MiniaudioError as error:
            raise AudioError(f"the loudspeaker cannot play: {error.args[0]}") from error
