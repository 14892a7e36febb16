"""From what a trainer said to the word sequences that RASCAM takes."""

from collections.abc import Collection, Sequence
from itertools import groupby

from lexicon.coinages import CARRIERS, MAX_SPELLING_WORDS
from lexicon.discovery import discover
from lexicon.tokens import tokenize

MAX_NAME_WORDS = 4
MIN_CARRIERS = 2
"""A sentence with so many of the words that frame an English teaching is taken for one."""


def word_sequences(
    utterances: Sequence[str], names: Collection[str], unsegmented: bool = False, seed: int = 0
) -> list[tuple[str, ...]]:
    """`names` are those of the things. Words are discovered if `unsegmented`, or if no utterance has a space."""
    sentences = [[token.word for token in tokenize(text)] for text in utterances]
    if not unsegmented and any(len(words) > 1 for words in sentences):
        return [_phrases(words, names) for words in sentences]
    run_together = ["".join(words) for words in sentences]
    spelt = {name.replace(" ", ""): name for name in sorted(names)}
    # English frames are of help only in English, and elsewhere would cut "to" and "a" out of every word.
    english = sum("youare" in text or "thisis" in text for text in run_together) * 2 > len(run_together)
    readings = discover(run_together, [*spelt, *sorted(word for word in CARRIERS if english and word[1:])], seed)
    sequences = [_phrases([spelt.get(word, word) for word, _ in reading], names, glue="") for reading in readings]
    return list(map(_unlinked, sequences)) if english else sequences


def _unlinked(words: tuple[str, ...]) -> tuple[str, ...]:
    """A word that is never heard without its "of" is discovered with it."""
    return tuple(part for word in words for part in ((word[:-2], "of") if word[1:].endswith("of") else (word,)))


def _phrases(words: list[str], names: Collection[str], glue: str = " ") -> tuple[str, ...]:
    """With each name as one word, and in English each short run of other words too: "port side", "reading corner"."""
    joined: list[str] = []
    while words:
        length = next((n for n in range(MAX_NAME_WORDS, 1, -1) if " ".join(words[:n]) in names), 1)
        joined.append(" ".join(words[:length]))
        words = words[length:]
    if sum(word in CARRIERS for word in joined) < MIN_CARRIERS:
        return tuple(joined)
    phrases: list[str] = []
    for known, group in groupby(joined, key=lambda word: word in CARRIERS or word in names):
        run = list(group)
        phrases += run if known or len(run) > MAX_SPELLING_WORDS else [glue.join(run)]
    return tuple(phrases)
