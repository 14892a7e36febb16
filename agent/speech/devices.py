"""Microphones and loudspeakers, through miniaudio."""

import ctypes
import logging
import queue
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from enum import StrEnum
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

DEVICE_TIMEOUT = 2.0
"""Seconds without a call from a device after which it counts as gone. miniaudio's own notice of that is unreliable."""

RETRY = 0.5
"""Seconds between attempts to open a microphone that has gone."""

MAX_BACKLOG = 30.0
"""Seconds of audio kept while the listener is busy. Beyond that the oldest goes: an old command is no longer meant."""

# Left to choose, miniaudio falls back on a null backend, which plays to nowhere and records silence.
_BACKENDS = [each for each in miniaudio.Backend if each not in (miniaudio.Backend.NULL, miniaudio.Backend.CUSTOM)]
_OPTIONS = {"nchannels": 1, "buffersize_msec": round(PERIOD * 1000), "app_name": "Deixis"}

# Where ALSA is installed, it prints thirty lines for each device that it fails to open. Our one line names the cause.
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)
with suppress(OSError):
    _ALSA = ctypes.CDLL("libasound.so.2")
    _ALSA.snd_lib_error_set_handler(_IGNORE)

log = logging.getLogger(__name__)


class Kind(StrEnum):
    MICROPHONE = "microphone"
    LOUDSPEAKER = "loudspeaker"


def device_names(kind: Kind) -> list[str]:
    return [device["name"] for device in _devices(kind)]


def choose(kind: Kind, wanted: str) -> str:
    """The full name of the device with this number in the list, or with this name or part of one."""
    names = device_names(kind)
    if wanted.isdecimal() and 1 <= int(wanted[:9]) <= len(names):
        return names[int(wanted) - 1]
    fitting = [name for name in names if name.casefold() == wanted.casefold()]
    fitting = fitting or [name for name in names if wanted.casefold() in name.casefold() and not wanted.isdecimal()]
    if len(set(fitting)) == 1:
        return fitting[0]
    listed = ", ".join(f'"{name}"' for name in fitting or names) or "none"
    raise AudioError(f'{"more than one" if fitting else "no"} {kind} is called "{wanted}"; there are {listed}')


def check_microphone(name: str | None = None) -> None:
    """Raise the AudioError that starting to listen would."""
    with closing(capture(name)) as blocks:
        next(blocks)


def capture(name: str | None = None) -> Generator[tuple[Samples, float], None, None]:
    """What the microphone hears, with when it arrived by `time.monotonic`. It records on while the caller is busy."""
    backlog: queue.Queue[tuple[Any, float]] = queue.Queue(round(MAX_BACKLOG / PERIOD))

    def receive() -> Generator[None, Any, None]:
        while True:
            data = yield
            if backlog.full():
                with suppress(queue.Empty):
                    backlog.get_nowait()
            backlog.put((data, time.monotonic()))

    resampler = soxr.ResampleStream(CAPTURE_RATE, SAMPLE_RATE, 1)
    options = {"sample_rate": CAPTURE_RATE, "device_id": _id(Kind.MICROPHONE, name), "backends": _BACKENDS, **_OPTIONS}
    try:
        with miniaudio.CaptureDevice(miniaudio.SampleFormat.FLOAT32, **options) as device:
            receiver = receive()
            next(receiver)
            device.start(receiver)
            while True:
                data, arrived = backlog.get(timeout=DEVICE_TIMEOUT)
                yield resampler.resample_chunk(np.frombuffer(data, np.float32)), arrived
    except miniaudio.MiniaudioError as error:
        raise AudioError(f"no microphone can be opened: {error.args[0]}") from error
    except queue.Empty:
        raise AudioError(f"the microphone has sent no audio for {DEVICE_TIMEOUT:g} s; is it unplugged?") from None


def capture_for_good(name: str | None, on_lost: Callable[[], None]) -> Generator[tuple[Samples, float], None, None]:
    """As `capture`, but a microphone that goes is waited for."""
    lost = False
    while True:
        try:
            with closing(capture(name)) as blocks:
                for block in blocks:
                    if lost:
                        log.warning("the microphone is back")
                    lost = False
                    yield block
        except AudioError as error:
            if not lost:
                on_lost()
                log.warning("%s Waiting for it; typing still works", f"{error}.".replace("?.", "?"))
            lost = True
            time.sleep(RETRY)


class _Devices(miniaudio.Devices):  # type: ignore[misc]
    def _get_info(self, *_: object) -> dict[str, Any]:
        """miniaudio would open each device to ask for its formats, and one that is busy would fail the whole list."""
        return {}


def _devices(kind: Kind) -> list[dict[str, Any]]:
    try:
        devices = _Devices(_BACKENDS)
        return list(devices.get_captures() if kind is Kind.MICROPHONE else devices.get_playbacks())
    except miniaudio.MiniaudioError as error:
        raise AudioError(f"no {kind} can be found: {error.args[0]}") from error


def _id(kind: Kind, name: str | None) -> Any:
    """Looked up for each opening, because a device that is plugged in again gets a new one."""
    if name is None:
        return None
    for device in _devices(kind):
        if device["name"] == name:
            return device["id"]
    raise AudioError(f'the {kind} "{name}" is not there')


class Loudspeaker:
    """The loudspeaker, opened for one sound. Opening takes a varying time, so it is apart from playing."""

    def __init__(self, sound: Sound, name: str | None = None) -> None:
        self._sound = sound
        options = {
            "sample_rate": sound.rate,
            "device_id": _id(Kind.LOUDSPEAKER, name),
            "backends": _BACKENDS,
            **_OPTIONS,
        }
        try:
            self._device = miniaudio.PlaybackDevice(miniaudio.SampleFormat.FLOAT32, **options)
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
