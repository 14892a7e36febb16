"""From what a trainer said to the word sequences that RASCAM takes."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from lexicon.coinages import CARRIERS, MAX_SPELLING_WORDS
from lexicon.discovery import discover
from lexicon.tokens import tokenize

MAX_NAME_WORDS = 4
MIN_CARRIERS = 2
"""A sentence with so many of the words that frame an English teaching is taken for one."""

_FRAME_WORDS = {frame.replace(" ", ""): frame.split() for frame in ("you are", "we are", "this is", "of the")}
_FRAMES = re.compile(f"({'|'.join(_FRAME_WORDS)})")


def word_sequences(
    utterances: Sequence[str], names: Collection[str], unsegmented: bool = False, seed: int = 0
) -> list[tuple[str, ...]]:
    """`names` are those of the things. Words are discovered if `unsegmented`, or if no utterance has a space."""
    sentences = [[token.word for token in tokenize(text)] for text in utterances]
    if not unsegmented and any(len(words) > 1 for words in sentences):
        return [_phrases(words, names) for words in sentences]
    # A word that is never heard without its frame would be discovered with it, so the frames are cut off first.
    pieces = [_FRAMES.split("".join(words)) for words in sentences]
    spelt = {name.replace(" ", ""): name for name in sorted(names)}
    known = list(spelt)
    if sum(len(parts) > 1 for parts in pieces) * 2 > len(pieces):
        # Outside English, these would cut "to" and "in" out of every word.
        known += sorted(word for word in CARRIERS if len(word) > 1)
    readings = iter(discover([part for parts in pieces for part in parts[::2]], known, seed))
    sequences = []
    for parts in pieces:
        found: list[str] = []
        for frame in (*parts[1::2], ""):
            found += [*(spelt.get(word, word) for word in next(readings)), *_FRAME_WORDS.get(frame, ())]
        sequences.append(_phrases(found, names, glue=""))
    return sequences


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
