"""RASCAM's experiment on simulated lessons, beside the paper's methods A, B and C.

python -m benchmarks.frames [--seeds N] [--first-seed N] [--only TEXT]
"""

import argparse
import math
import time
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.simulated_lessons import careless, misheard, simulate
from grounding.rascam.concepts import analyse
from grounding.rascam.course import Course
from grounding.rascam.systems import Frame
from lexicon.discovery import discover


@dataclass(frozen=True)
class Method:
    """With an `error_rate` the words are run together, and that share of their letters is wrong."""

    frames: tuple[Frame, ...] = tuple(Frame)
    sized: bool = True
    careless: bool = False
    error_rate: float | None = None


METHODS = {
    "Deixis": Method(),
    "A: absolute only": Method((Frame.ABSOLUTE,)),
    "B: intrinsic only": Method((Frame.INTRINSIC,)),
    "C: egocentric only": Method((Frame.EGOCENTRIC,)),
    "Deixis, sizes ignored": Method(sized=False),
    "Deixis, careless trainer": Method(careless=True),
    "Deixis, no boundaries": Method(error_rate=0.0),
    "Deixis, no boundaries, 5% errors": Method(error_rate=0.05),
}


class Scores(NamedTuple):
    """As in the paper's section 5.2. PAR is WAR by letters, for words that had to be discovered."""

    car: float
    rar: float
    ari: float
    war: float
    par: float
    concepts: float
    seconds: float


def run(method: Method, seed: int) -> Scores:
    (taught, tests), random = simulate(seed), np.random.default_rng(seed)
    taught = careless(taught, random) if method.careless else taught
    lessons, asked = [one.lesson for one in taught], [one.lesson for one in tests]
    if not method.sized:
        lessons, asked = (
            [replace(one, landmarks=tuple(replace(mark, size=(0, 0)) for mark in one.landmarks)) for one in group]
            for group in (lessons, asked)
        )
    heard = [] if method.error_rate is None else [misheard(one.words, method.error_rate, random) for one in lessons]

    began = time.process_time()
    for index, reading in enumerate(discover(heard, seed=seed)):
        lessons[index] = replace(lessons[index], words=tuple(reading))
    analysis = analyse(Course(lessons, method.frames), seed)
    seconds = time.process_time() - began

    pairs = list(zip(taught, analysis.explanations, strict=True))
    relative = [(one, found) for one, found in pairs if one.landmark is not None and found.landmark is not None]
    answers = []
    for test, lesson in zip(tests, asked, strict=True):
        # A baseline answers in its one system.
        frame = test.frame if test.frame in method.frames else method.frames[0]
        answers.append((test.word, analysis.word_at(lesson.position, frame, lesson.landmarks[0], lesson.speaker) or ""))
    return Scores(
        car=_mean([analysis.concepts[found.concept].frame is one.frame for one, found in pairs]),
        rar=_mean([one.landmark == found.landmark for one, found in relative]),
        ari=adjusted_rand_index([one.word for one in taught], [found.concept for found in analysis.explanations]),
        war=_mean([word == answer for word, answer in answers]),
        par=_mean([max(0, 1 - Levenshtein.distance(word, answer) / len(word)) for word, answer in answers]),
        concepts=len(analysis.concepts),
        seconds=seconds,
    )


def adjusted_rand_index(first: Sequence[Hashable], second: Sequence[Hashable]) -> float:
    both, left, right = (
        sum(math.comb(count, 2) for count in Counter(labels).values())
        for labels in (zip(first, second, strict=True), first, second)
    )
    expected = left * right / math.comb(len(first), 2)
    return (both - expected) / ((left + right) / 2 - expected)


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else math.nan


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--only", default="", help="run the methods whose names end in this")
    options = parser.parse_args()
    print(f"{'method':34}   CAR   RAR   ARI   WAR   PAR  concepts  lowest ARI  CPU s, mean  longest")
    for name, method in METHODS.items():
        if name.endswith(options.only):
            runs = [run(method, options.first_seed + seed) for seed in range(options.seeds)]
            mean = Scores(*np.mean(runs, axis=0))
            rates = " ".join(f"{rate:5.3f}" for rate in mean[:5])
            lowest, longest = min(one.ari for one in runs), max(one.seconds for one in runs)
            print(
                f"{name:34} {rates} {mean.concepts:9.1f} {lowest:11.3f} {mean.seconds:12.2f} {longest:8.2f}", flush=True
            )


if __name__ == "__main__":
    main()
