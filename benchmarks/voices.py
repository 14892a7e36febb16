"""Synthetic speakers and noises for the tests and benchmarks of hearing."""

import ctypes
import hashlib
import json
from functools import cache

import espeakng_loader
import numpy as np
import onnxruntime
from scipy.signal import lfilter

from agent.models import ModelStore
from agent.speech.recognizer import SAMPLE_RATE, Samples
from agent.speech.synthesis import Sound, synthesize

PIPER = {
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
ESPEAK = {"espeak-us": "gmw/en-US", "espeak-gb": "gmw/en"}
VOICES = [*PIPER, *ESPEAK]

LEVEL = 0.05
"""The root mean square of every speaker."""

EDGE = 0.02
"""Of the peak. Quieter samples at either end are cut, so that a clip ends when its speech does."""


def spoken(text: str, voice: str, steady: bool = False) -> Samples:
    """Kept on disk, because Piper is slow. It varies its delivery at random unless `steady`."""
    name = f"{voice}{'-steady' * steady}-{hashlib.sha256(text.encode()).hexdigest()[:16]}.npy"
    file = ModelStore().root / "synthetic-speech" / name
    if not file.exists():
        samples = (_piper(text, voice, steady) if voice in PIPER else synthesize(text, ESPEAK[voice])).resampled()
        loud = np.flatnonzero(np.abs(samples) > EDGE * np.abs(samples).max())
        samples = samples[loud[0] : loud[-1]]
        file.parent.mkdir(parents=True, exist_ok=True)
        np.save(file, LEVEL * samples / samples.std())
    return np.load(file)


def noise(seconds: float, below_db: float, seed: int, recording: Samples | None = None) -> Samples:
    """`below_db` under a speaker: a part of the recording, or else roughly pink, like a fan's rumble and hiss."""
    random, length = np.random.default_rng(seed), round(seconds * SAMPLE_RATE)
    if recording is None:
        shaped = lfilter([1, -0.6], [1, -0.95], random.normal(size=length))
    else:
        shaped = np.resize(np.roll(recording, random.integers(len(recording))), length)
    return (LEVEL * 10 ** (-below_db / 20) * shaped / shaped.std()).astype(np.float32)


def _piper(text: str, voice: str, steady: bool) -> Sound:
    session, config = _network(voice)
    table = config["phoneme_id_map"]
    symbols = ["^", *(each for each in _phonemes(text, config["espeak"]["voice"]) if each in table)]
    ids = [number for symbol in symbols for number in table[symbol] + table["_"]] + table["$"]
    scales = [0, 1, 0] if steady else [config["inference"][name] for name in ("noise_scale", "length_scale", "noise_w")]
    inputs = {"input": np.array([ids]), "input_lengths": np.array([len(ids)]), "scales": np.array(scales, np.float32)}
    return Sound(session.run(None, inputs)[0].ravel(), config["audio"]["sample_rate"])


@cache
def _network(voice: str) -> tuple[onnxruntime.InferenceSession, dict]:
    file = ModelStore().fetch("rhasspy/piper-voices", [f"{PIPER[voice]}*"])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(0)
    session = onnxruntime.InferenceSession(file / PIPER[voice], options)
    return session, json.loads((file / f"{PIPER[voice]}.json").read_text(encoding="utf-8"))


def _phonemes(text: str, accent: str) -> str:
    """Piper's networks read eSpeak's IPA, with the text's own commas."""
    espeak = _espeak()
    espeak.espeak_SetVoiceByName(accent.encode())
    clauses = [ctypes.c_char_p(clause.encode()) for clause in text.split(",")]
    return ", ".join(espeak.espeak_TextToPhonemes(ctypes.byref(each), 1, 2).decode() for each in clauses) + "."


@cache
def _espeak() -> ctypes.CDLL:
    espeak = ctypes.CDLL(espeakng_loader.get_library_path())
    espeak.espeak_Initialize(2, 0, espeakng_loader.get_data_path().encode(), 0)
    espeak.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return espeak
