"""Synthetic speech for tests, from the eSpeak NG that the robot's own voice uses."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr
from scipy.signal import lfilter

from agent.speech.recognizer import SAMPLE_RATE, Hearing, Samples
from agent.speech.synthesis import synthesize


@cache
def speech(sentence: str, voice: str | None = None) -> Samples:
    return synthesize(sentence, voice).resampled()


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * SAMPLE_RATE), np.float32)


def record(
    path: Path, *sentences: str, pause: float = 1.5, rate: int = 22_050, channels: int = 1, voice: str | None = None
) -> Path:
    """Write the sentences to one sound file, with `pause` seconds after each."""
    parts = [part for sentence in sentences for part in (speech(sentence, voice), silence(pause))]
    samples = soxr.resample(np.concatenate([silence(0.3), *parts]), SAMPLE_RATE, rate)
    soundfile.write(path, np.tile(samples.clip(-1, 1)[:, None], channels), rate)
    return path


def fan(seconds: float, level: float = 0.05) -> Samples:
    """Hum and rumble, with `level` as its root mean square."""
    times = np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE
    rumble = lfilter([0.3], [1, -0.95], np.random.default_rng(0).normal(size=len(times)))
    noise = rumble + 0.5 * np.sin(2 * np.pi * 100 * times)
    return (level * noise / noise.std()).astype(np.float32)


def words(hearings: Iterable[Hearing]) -> list[str]:
    """The text of each hearing, without case and punctuation."""
    return [" ".join(re.findall(r"[a-z0-9']+", hearing.text.lower())) for hearing in hearings]
