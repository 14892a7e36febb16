"""Synthetic speech for tests: Piper for people, and eSpeak NG for the robot."""

import re
from functools import cache

import numpy as np
import soundfile
import soxr

from agent.speech.recognizer import SAMPLE_RATE
from agent.speech.synthesis import synthesize
from benchmarks.voices import noise, spoken


@cache
def speech(sentence):
    return 2 * spoken(sentence, "john", steady=True)


@cache
def robot_speech(sentence, voice=None):
    return synthesize(sentence, voice).resampled()


def silence(seconds):
    return np.zeros(round(seconds * SAMPLE_RATE), np.float32)


def length(samples):
    return len(samples) / SAMPLE_RATE


def track(*parts):
    """Sentences, samples and seconds of silence, one after another, over a faint fan."""
    pieces = [speech(it) if isinstance(it, str) else it if np.ndim(it) else silence(it) for it in (0.4, *parts, 2)]
    samples = np.concatenate(pieces)
    return samples + noise(length(samples), 30, seed=0)


def record(path, *parts, rate=22_050, channels=1):
    samples = soxr.resample(track(*parts), SAMPLE_RATE, rate)
    soundfile.write(path, np.tile(samples.clip(-1, 1)[:, None], channels), rate)
    return path


def words(text):
    """Without case and punctuation."""
    return " ".join(re.findall(r"[a-z0-9']+", text.lower()))
