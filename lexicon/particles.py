"""Frees the particles that word discovery leaves joined to their neighbours, as "no" is in "isu nomigi".

A model of single words gains by joining what always comes together. One of pairs of words (Goldwater's bigram
hierarchical Dirichlet process, with one table for each pair) gains by parting them: what follows "no" is then learned
once, and not again for each word before it.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection
from itertools import accumulate, pairwise, product

PARTICLE_SOUNDS = range(2, 4)
FOLLOWER_CONCENTRATION = 2.0
"""Of the process over the words that follow one word."""
MIN_GAIN = 20.0
"""Nats. Words that merely happen to end alike gain less."""
MAX_CANDIDATES = 60
"""Those that stand at the most different boundaries are tried."""

Sentences = list[list[str]]


def with_particles(
    sentences: Sentences, known: Collection[str], log_words: Callable[[Counter[str]], float]
) -> Sentences:
    """`log_words` is the log probability of a bag of words. Those that are `known` stay whole."""
    while True:
        trials = ([_parted(words, particle, known) for words in sentences] for particle in _candidates(sentences))
        best = max(trials, key=lambda trial: _log_pairs(trial, log_words), default=sentences)
        if _log_pairs(best, log_words) < _log_pairs(sentences, log_words) + MIN_GAIN:
            return sentences
        sentences = best


def _candidates(sentences: Sentences) -> list[str]:
    """The short strings that touch a boundary."""
    pairs = dict.fromkeys(pair for words in sentences for pair in pairwise(words))
    around = Counter(
        string
        for (left, right), length in product(pairs, PARTICLE_SOUNDS)
        for before in range(length + 1)
        if len(string := left[max(len(left) - before, 0) :] + right[: length - before]) == length
    )
    return [string for string, _ in around.most_common(MAX_CANDIDATES)]


def _parted(words: list[str], particle: str, known: Collection[str]) -> list[str]:
    """With the particle as a word wherever it touches a boundary inside the sentence."""
    text = "".join(words)
    if particle not in text:
        return words
    old = [0, *accumulate(map(len, words))]
    whole = {
        cut for word, start in zip(words, old, strict=False) if word in known for cut in range(start, start + len(word))
    }
    cuts = set(old)
    for start in range(1, len(text) - len(particle)):
        span = range(start, start + len(particle))
        if text.startswith(particle, start) and whole.isdisjoint(span) and not {*span, span.stop}.isdisjoint(old):
            cuts = cuts.difference(span) | {start, span.stop}
    return [text[start:end] for start, end in pairwise(sorted(cuts))]


def _log_pairs(sentences: Sentences, log_words: Callable[[Counter[str]], float]) -> float:
    pairs = Counter(pair for words in sentences for pair in pairwise(["", *words, ""]))
    contexts = Counter(word for words in sentences for word in ("", *words))
    alpha = FOLLOWER_CONCENTRATION
    tables = sum(math.log(alpha) + math.lgamma(count) for count in pairs.values())
    norms = sum(math.lgamma(alpha + count) - math.lgamma(alpha) for count in contexts.values())
    return tables - norms + log_words(Counter(follower for _, follower in pairs))
