"""Our recogniser beside stock faster-whisper, with the same model, on robot commands in synthetic voices.

python benchmarks/hearing.py [--model NAME_OR_DIR]
"""

import argparse
import re
import statistics
import time
from collections.abc import Callable

import numpy as np
from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein

from agent.models import ModelStore
from agent.speech.activity import MARGIN
from agent.speech.recognizer import SAMPLE_RATE, Samples
from agent.speech.synthesis import synthesize
from agent.speech.whisper import DEFAULT_MODEL, Whisper, converted

COMMANDS = [
    "bring me the bottle",
    "go to the hallway",
    "the one behind the toaster",
    "put the towel in the basket",
    "switch off the radio",
    "where are my glasses",
    "take the newspaper to Maria",
    "find the bowl next to the sink and bring it to the balcony",
    "stop",
    "no",
]
NAMES = ["hallway", "balcony", "garage", "bottle", "toaster", "towel", "basket", "radio", "glasses", "newspaper"]
NAMES += ["bowl", "sink", "chair", "banana", "keys", "Maria", "Peter"]
VOICES = ["gmw/en", "gmw/en-US", "gmw/en+f3"]
NOISE_DB = 10
"""How far the white noise lies below the speech."""

Clip = tuple[str, Samples]


def with_noise(clips: list[Clip]) -> list[Clip]:
    random = np.random.default_rng(0)
    gain = 10 ** (-NOISE_DB / 20)
    return [(text, clip + gain * clip.std() * random.standard_normal(len(clip), np.float32)) for text, clip in clips]


def words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9']+", text.lower())


def measure(transcribe: Callable[[Samples], str], clips: list[Clip]) -> str:
    """The cells of one row: median time, mean time, word errors and commands without one."""
    transcribe(clips[0][1])
    seconds, errors = [], []
    for text, samples in clips:
        start = time.perf_counter()
        heard = transcribe(samples)
        seconds.append(time.perf_counter() - start)
        errors.append(Levenshtein.distance(words(text), words(heard)))
    rate = sum(errors) / sum(len(words(text)) for text, _ in clips)
    times = f"{statistics.median(seconds):.2f} s | {statistics.mean(seconds):.2f} s"
    return f"{times} | {rate:.0%} | {errors.count(0)} of {len(clips)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    model, store = parser.parse_args().model, ModelStore()
    ours = Whisper(store, model)
    ours.expect(NAMES)
    stock = WhisperModel(str(converted(store, model)), device="cpu", compute_type="int8")
    recognizers: dict[str, Callable[[Samples], str]] = {
        "Deixis": lambda clip: hearing.text if (hearing := ours.transcribe(clip)) else "",
        "faster-whisper": lambda clip: "".join(part.text for part in stock.transcribe(clip, language="en")[0]),
    }
    margin = round(MARGIN * SAMPLE_RATE)
    clean = [(text, np.pad(synthesize(text, voice).resampled(), margin)) for voice in VOICES for text in COMMANDS]

    print("| speech | recogniser | median time | mean time | word errors | exactly right |")
    print("| --- | --- | --- | --- | --- | --- |")
    for condition, clips in {"clean": clean, f"noise at {NOISE_DB} dB": with_noise(clean)}.items():
        for name, transcribe in recognizers.items():
            print(f"| {condition} | {name} | {measure(transcribe, clips)} |", flush=True)


if __name__ == "__main__":
    main()
