"""Which known word a slip of the finger or the ear may stand for."""

from collections.abc import Collection

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from lexicon.english import english_words
from lexicon.sounds import sounds, unlikeness

MAX_EDITS = 2
"""As in Guadarrama et al. 2013. Two letters that change places are one edit."""
LETTERS_PER_EDIT = 4
"""Short words lie close together: one edit turns "cup" into a dozen others."""
MIN_LETTERS = 3
MAX_LETTERS = 30
MAX_EDITS_BY_SOUND = 4
"""Of the spelling, for a word that sounds alike: "fotoe" for "photo"."""
MAX_SOUND_EDITS = 0.5
"""One sound for another of its manner."""


def mistaken_for(word: str, known: Collection[str]) -> list[str]:
    """The nearest known words by spelling or by sound, commonest first."""
    if not MIN_LETTERS <= len(word) <= MAX_LETTERS:
        return []
    reach = min(MAX_EDITS_BY_SOUND, len(word) // 2 + 1)
    found = extract(word, list(known), scorer=OSA.distance, score_cutoff=reach, limit=None)
    near = {other: edits for other, edits, _ in found if len(other) >= MIN_LETTERS}
    if not near:
        return []
    costs = {}
    for (other, edits), by_sound in zip(near.items(), unlikeness([sounds(word)], [*map(sounds, near)])[0], strict=True):
        allowed = min(MAX_EDITS, max(len(word), len(other)) // LETTERS_PER_EDIT) or sorted(word) == sorted(other)
        if edits <= allowed or by_sound <= min(MAX_SOUND_EDITS, len(word) / LETTERS_PER_EDIT):
            costs[other] = edits + min(by_sound, edits)
    least, ranks = min(costs.values(), default=0), english_words()
    nearest = [other for other, cost in costs.items() if cost == least]
    return sorted(nearest, key=lambda other: (ranks.get(other, len(ranks)), other))
