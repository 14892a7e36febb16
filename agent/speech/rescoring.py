"""Choosing among a recogniser's readings by whether they parse and ground.

By Bayes' rule, a reading's weight is its probability by sound times the prior odds of its words. Those odds are 1 for
words that fit nothing, which is also what the probability outside the listed readings gets.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from agent.speech.recognizer import Judge, Reading, letters
from lexicon.names import key_of
from lexicon.tokens import tokenize

ODDS_PER_WORD, MAX_ODDS = 4.0, 200.0
"""For words that fit fully. Chance seldom makes a long sentence fit, but any cough is close to "yeah"."""

NO_ODDS = 40.0
"""For a bare "no", which is short, is often written "now" or "know", and does no harm when it was not said."""

SHARPNESS = 1.5
"""The power of the weights. An engine spreads probability over many rivals that are seldom right; this discounts
those, and still gives one half when a single rival is as likely."""

NEGLIGIBLE = 0.02
"""Of the first reading's weight. One that would weigh less even if it fitted is not worth a parse."""

JUDGED_WORDS, MIN_JUDGED = 120, 3
"""How many words, and at least how many readings, are parsed. That is about a fifth of a second."""

_NEGATION = re.compile(r"\b(not|never|dont)\b|n['\u2019]t\b", re.IGNORECASE)
_IDLE_WORDS = frozenset({"a", "an", "the", "please"})


@dataclass(frozen=True)
class Hearing:
    """The words of one utterance."""

    text: str
    confidence: float
    """An estimate of the probability that the words are right."""
    fit: float = 1.0
    """What the judge said of them."""


def rescore(readings: Sequence[Reading], judge: Judge, found: Sequence[Reading] = ()) -> Hearing:
    """The first reading is the engine's own choice; if it is negated, so is the result. A search gives `found`."""
    heard = readings[0].text
    odds = min(ODDS_PER_WORD ** len(heard.split()), MAX_ODDS)
    negated = _NEGATION.search(heard)
    probabilities = {
        each.text: each.probability for each in (*readings, *found) if not negated or _NEGATION.search(each.text)
    }
    least = NEGLIGIBLE * probabilities[heard] * odds ** (judge(heard) - 1)
    worth = sorted((text for text in probabilities if probabilities[text] >= least), key=probabilities.__getitem__)
    affordable = {heard, *(each.text for each in found), *worth[-max(JUDGED_WORDS // len(heard.split()), MIN_JUDGED) :]}
    # A rival that there is no time for is taken to fit as well as the first reading, which can only add doubt.
    fits = {text: judge(text if text in affordable else heard) if text in worth else 0.0 for text in probabilities}
    priors = {text: (NO_ODDS if letters(text) == "no" else odds) ** fit for text, fit in fits.items()}
    weights = {text: probability * priors[text] for text, probability in probabilities.items()}
    by_gist: defaultdict[str, list[str]] = defaultdict(list)
    for text in weights:
        by_gist[_gist(text)].append(text)
    pooled = {gist: sum(map(weights.__getitem__, texts)) ** SHARPNESS for gist, texts in by_gist.items()}
    unlisted = max(1 - sum(probabilities.values()), 0) ** SHARPNESS
    best = max(pooled, key=pooled.__getitem__)
    text = max(by_gist[best], key=weights.__getitem__)
    return Hearing(text, pooled[best] / (sum(pooled.values()) + unlisted), fits[text])


def _gist(text: str) -> str:
    """Readings that differ only in articles, punctuation or digits for words do not compete."""
    return key_of([token.word for token in tokenize(text) if token.word not in _IDLE_WORDS]).replace(" ", "")
