"""Finds the words in utterances that have no word boundaries, with no supervision (Sagara et al. 2022, appendix A).

Words come from a Dirichlet process, and each is heard through a noisy channel:

    P(s) = (sum_w n_w * MISHEARING ** edits(s, w) + alpha * P0(s)) / (n + alpha)

P0 spells a new word sound by sound, with a Poisson length. A blocked Gibbs sampler draws each utterance whole, by
forward filtering and backward sampling. The channel does the job of the paper's recognition lattices: "beqto" counts
as a "beqdo" instead of becoming a word of its own.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from lexicon.particles import with_particles
from lexicon.sounds import unlikeness

MAX_WORD_SOUNDS = 14
USUAL_WORD_SOUNDS = 4.0
"""The mean of the Poisson length of a new word."""
ALPHABET = 24
"""About how many sounds a language has."""
CONCENTRATION = 20.0
"""Alpha, in words."""
MISHEARING = 0.002
"""The odds of one particular edit: a few sounds in a hundred are wrong, each in one of about twenty ways."""
KNOWN_WORD_COUNT = 5
"""A word that is known beforehand counts as heard so many times."""
TEMPERATURES = (*np.linspace(3, 1, 10).tolist(), 1.0, 1.0)
"""One for each sweep. Heat lets the sampler out of the first chunks that it happens on."""

_LOG_NEW = np.array(
    [
        math.log(CONCENTRATION) - USUAL_WORD_SOUNDS + n * math.log(USUAL_WORD_SOUNDS / ALPHABET) - math.lgamma(n + 1)
        for n in range(MAX_WORD_SOUNDS + 1)
    ]
)


class Segment(NamedTuple):
    word: str
    heard: str


def discover(utterances: Sequence[str], known: Iterable[str] = (), seed: int = 0) -> list[list[str]]:
    """Each utterance as words. A `known` word keeps its spelling; any other takes the one that it is heard in most."""
    random, given = np.random.default_rng(seed), Counter(dict.fromkeys(known, KNOWN_WORD_COUNT))
    readings: list[list[Segment]] = [[] for _ in utterances]
    for temperature in (*TEMPERATURES, 0.0):
        counts = given + Counter(segment.word for reading in readings for segment in reading)
        for index in random.permutation(len(utterances)):
            counts -= Counter(segment.word for segment in readings[index])
            readings[index] = segment(utterances[index], counts, temperature, random)
            counts.update(segment.word for segment in readings[index])
        readings = _recut(_respelt(readings, given), given) if temperature else _respelt(readings, given)
    return with_particles([[word for word, _ in reading] for reading in readings], given, _log_words)


def segment(
    utterance: str, counts: Counter[str], temperature: float = 0.0, random: np.random.Generator | None = None
) -> list[Segment]:
    """One utterance, given how often each word was heard. At temperature zero, its likeliest reading."""
    ends = range(1, len(utterance) + 1)
    spans = [[utterance[end - n : end] for n in range(1, min(end, MAX_WORD_SOUNDS) + 1)] for end in ends]
    heard, words = [string for strings in spans for string in strings], list(counts)
    known = np.log(list(counts.values())) + np.ceil(unlikeness(heard, words)) * math.log(MISHEARING)
    sources = np.column_stack([known, _LOG_NEW[[len(string) for string in heard]]])
    scores = ((sources.max(axis=1) - math.log(counts.total() + CONCENTRATION)) / (temperature or 1)).tolist()
    firsts = [0, *accumulate(map(len, spans))]

    forward, options = [0.0], []
    for end in ends:
        options.append([score + forward[-1 - n] for n, score in enumerate(scores[firsts[end - 1] : firsts[end]])])
        best = max(options[-1])
        forward.append(best + (math.log(sum(math.exp(o - best) for o in options[-1])) if temperature else 0))

    reading, end = [], len(utterance)
    while end:
        noise = random.gumbel(size=len(options[end - 1])) if random and temperature else 0.0
        row = firsts[end - 1] + int(np.argmax(np.add(options[end - 1], noise)))
        source = sources[row].argmax()
        reading.append(Segment(words[source] if source < len(words) else heard[row], heard[row]))
        end -= len(heard[row])
    return reading[::-1]


def _respelt(readings: list[list[Segment]], given: Counter[str]) -> list[list[Segment]]:
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for reading in readings:
        for word, heard in reading:
            spellings[word][heard] += 1
    usual = {word: word if word in given else heard.most_common(1)[0][0] for word, heard in spellings.items()}
    return [[Segment(usual[word], heard) for word, heard in reading] for reading in readings]


def _recut(readings: list[list[Segment]], given: Counter[str]) -> list[list[Segment]]:
    """Joins or cuts anew a run of up to three words, wherever it occurs, if that makes the whole more probable.

    No single utterance would take that step, since it would be the first to pay for a new word.
    """
    counts = given + Counter(segment.word for reading in readings for segment in reading)
    runs = Counter(run for reading in readings for length in (1, 2, 3) for run in _runs(reading, length))
    moves = []
    for run, times in runs.items():
        whole = "".join(run)
        # A known word may turn out to be the middle of a new one, as "the" is of "hither", but not its end.
        open_to_change = times > 1 and len(set(run)) == len(run) and run[0] not in given and run[-1] not in given
        for cut in range(len(whole)) if open_to_change else ():
            parts = (whole[:cut], whole[cut:]) if cut else (whole,)
            if max(map(len, parts)) <= MAX_WORD_SOUNDS and (gain := _gain(counts, run, parts, times)) > 0:
                moves.append((gain, run, parts))
    touched: set[str] = set()
    for _, run, parts in sorted(moves, reverse=True):
        if touched.isdisjoint(run):
            touched.update(run, parts)
            for reading in readings:
                for start, found in reversed(list(enumerate(_runs(reading, len(run))))):
                    if found == run:
                        reading[start : start + len(run)] = [Segment(part, part) for part in parts]
    return readings


def _runs(reading: list[Segment], length: int) -> list[tuple[str, ...]]:
    words = [segment.word for segment in reading]
    return [tuple(words[start : start + length]) for start in range(len(words) - length + 1)]


def _gain(counts: Counter[str], old: Sequence[str], new: Sequence[str], times: int) -> float:
    """In log probability, when `old` becomes `new` so many times."""
    before = Counter({word: counts[word] for word in (*old, *new)})
    after = Counter({word: count + times * (new.count(word) - old.count(word)) for word, count in before.items()})
    others = counts.total() - before.total()
    return _log_words(after, others) - _log_words(before, others)


def _log_words(counts: Counter[str], others: int = 0) -> float:
    """log p = sum_w [log alpha P0(w) + log Gamma(n_w)] - log Gamma(n + alpha), but for the terms of `others` tokens."""
    each = (_LOG_NEW[min(len(word), MAX_WORD_SOUNDS)] + math.lgamma(count) for word, count in counts.items() if count)
    return float(sum(each)) - math.lgamma(counts.total() + others + CONCENTRATION)
