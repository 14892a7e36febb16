"""A page's microphone, into the same ears as `deixis listen` has."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
import soxr

from agent.console.messages import Allowance
from agent.console.viewer import Viewer
from agent.errors import AudioError
from agent.runtime import Agent
from agent.speech.playback import Speaker
from agent.speech.recognizer import SAMPLE_RATE, Recognizer

if TYPE_CHECKING:
    from agent.speech.ears import Ears
    from agent.speech.live import LiveEars

MAX_SPEED = 2.0
"""Seconds of audio that a page may send in a second."""


@dataclass
class _Stream:
    viewer: Viewer
    rate: int
    ears: "Ears"
    live: "LiveEars"
    resampler: soxr.ResampleStream
    allowance: Allowance
    open: bool = True


class Microphone:
    """One page at a time has it, since two in a room would give each command twice.

    Loading a recogniser takes seconds, so streams begin and end on a thread that no "stop" has to pass through.
    """

    def __init__(self, agent: Agent, load: Callable[[], Recognizer], voice: Speaker | None) -> None:
        self._agent, self._load, self._voice = agent, cache(load), voice
        self._stream: _Stream | None = None
        self._switch = ThreadPoolExecutor(1, "deixis-microphone")

    def open(self, viewer: Viewer, rate: int) -> None:
        self._switch.submit(self._begin, viewer, rate)

    def finish(self, viewer: Viewer) -> None:
        """What has been said until now still counts."""
        self._switch.submit(self._finish, viewer)

    def abandon(self, viewer: Viewer) -> None:
        """The page is gone, perhaps in mid-sentence, and half a command is none."""
        self._switch.submit(self._abandon, viewer)

    def overtake(self) -> None:
        if stream := self._stream:
            stream.ears.overtake()

    def put(self, viewer: Viewer, data: bytes) -> None:
        stream = self._stream
        if stream is None or stream.viewer is not viewer or not stream.open:
            return
        samples = np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / 32768
        try:
            if not stream.allowance.spend(time.monotonic(), len(samples) / stream.rate):
                raise AudioError("the audio comes faster than anyone speaks")
            stream.live.put(stream.resampler.resample_chunk(samples))
        except Exception as error:  # Whatever broke the ears, the page must keep its stop button.
            stream.open = False
            self.abandon(viewer)
            _report_failure(viewer, error)

    def close(self) -> None:
        self._switch.shutdown(cancel_futures=True)
        self._end()

    def _begin(self, viewer: Viewer, rate: int) -> None:
        from agent.speech.ears import Ears
        from agent.speech.live import LiveEars

        if self._stream and self._stream.viewer is not viewer:
            self._stream.viewer.send({"type": "listening", "on": False})
        self._end()
        try:
            ears = Ears(
                self._agent,
                self._load(),
                voice=self._voice,
                on_partial=lambda text: viewer.send({"type": "partial", "text": text}),
            )
        except Exception as error:  # The executor would swallow it, and the page would wait for ever.
            _report_failure(viewer, error)
            return
        resampler, allowance = soxr.ResampleStream(rate, SAMPLE_RATE, 1), Allowance(MAX_SPEED, time.monotonic())
        self._stream = _Stream(viewer, rate, ears, LiveEars(ears), resampler, allowance)
        viewer.send({"type": "listening", "on": True})

    def _finish(self, viewer: Viewer) -> None:
        from agent.speech.ears import END_PAUSE, LONG_PAUSE

        if (stream := self._stream) and stream.viewer is viewer and stream.open:
            stream.open, pause = False, LONG_PAUSE + END_PAUSE
            stream.live.put(np.zeros(round(pause * SAMPLE_RATE), np.float32), time.monotonic() + pause)

    def _abandon(self, viewer: Viewer) -> None:
        if self._stream and self._stream.viewer is viewer:
            self._end()

    def _end(self) -> None:
        if stream := self._stream:
            stream.open = False
            stream.ears.overtake()
            stream.live.close()
            self._stream = None


def _report_failure(viewer: Viewer, error: Exception) -> None:
    viewer.send({"type": "listening", "on": False})
    viewer.notify(f"I cannot listen: {error}")
