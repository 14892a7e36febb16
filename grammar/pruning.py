"""Cuts prose down to the words that the description parser can use, and into the stretches between its pauses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Protocol

from grammar.function_words import function_phrases
from grammar.phrases import Phrases, Sentence
from lexicon.english import english_words
from lexicon.names import plural, singular
from lexicon.nouns import NOUNS, lookup
from lexicon.repair import mistaken_for
from lexicon.tokens import Token, tokenize
from lexicon.words import ADJECTIVES, COLORS, WORDS, by_phrase

_DETERMINERS = frozenset(phrase for phrases in WORDS.determiners.values() for phrase in phrases) - {"that", "both"}
_FUNCTION = frozenset(
    {word for _, phrases in function_phrases() for phrase in phrases for word in phrase}
    | {*WORDS.reserved, *WORDS.numbers, *WORDS.indefinites, *WORDS.regions.sides, *WORDS.regions.parts}
    | {*WORDS.regions.intensifiers, *WORDS.regions.openers, *WORDS.people.poses, *WORDS.people.gestures}
    | {*WORDS.people.body, "ones", "itself", "themselves", "nothing", "own", "drink", "eat", "read", "wear"}
)
_NOUN_WORDS = frozenset(word for key in NOUNS for word in key.split())
_SPELLINGS = _NOUN_WORDS | {plural(word) for word in _NOUN_WORDS} | ADJECTIVES | _FUNCTION
_QUALITIES = ADJECTIVES - {*WORDS.regions.sides, *WORDS.regions.intensifiers, "closest", "nearest", "closer"}
_MODALS_AFTER = frozenset({"you", "i", "it", "we", "that", "which"})
_REWORDINGS = {tuple(said.split()): plain.split() for said, plain in by_phrase(WORDS.rewordings).items()}
_IDLE = WORDS.prose["idle"] | {phrase for phrase in (*WORDS.hedges, *WORDS.relatives) if " " not in phrase}
_STAND_ALONE = _FUNCTION - {word for _, phrases in function_phrases() for phrase in phrases for word in phrase} | {
    *(*WORDS.reserved, *WORDS.regions.sides, *WORDS.regions.parts, *WORDS.regions.intensifiers, *WORDS.numbers),
    *(*WORDS.people.poses, *WORDS.people.body, "the", "it", "inside"),
}
"""The function words that mean something outside a phrase."""


class Names(Protocol):
    """What a world's things are called: the keys of the names, and all the words in those."""

    words: set[str]

    def __contains__(self, key: object) -> bool: ...

    def count(self, key: str) -> int: ...


@dataclass(frozen=True)
class Stretch:
    """`marked` holds where in the text the words begin that follow "choose", or stand before "correct"."""

    sentence: Sentence
    marked: frozenset[int]


def stretches(text: str, names: Names, phrases: Phrases) -> Iterator[Stretch]:
    """A pause between two qualities ends no stretch: "the long, white table"."""
    tokens = _respelt(_reworded([replace(token, quoted=False) for token in tokenize(text)]), names)
    start = 0
    for end in range(1, len(tokens) + 1):
        pair = {token.word for token in tokens[end - 1 : end + 1]}
        if end == len(tokens) or (
            tokens[end].after_pause
            and not (pair <= _QUALITIES and "." not in text[tokens[end - 1].end : tokens[end].start])
        ):
            kept, marked = _pruned(tokens[start:end], names)
            yield Stretch(phrases.find(text, _without_strays(phrases.find(text, kept), names)), marked)
            start = end


def _reworded(tokens: list[Token]) -> list[Token]:
    plain, index = list[Token](), 0
    while index < len(tokens):
        spans = (tuple(token.word for token in tokens[index:end]) for end in range(index + 4, index, -1))
        said = next((span for span in spans if span in _REWORDINGS), None)
        words = _REWORDINGS[said] if said else [tokens[index].word]
        pause = tokens[index].after_pause
        plain += [replace(tokens[index], word=word, after_pause=pause and not row) for row, word in enumerate(words)]
        index += len(said or "1")
    return plain


def _without_strays(sentence: Sentence, names: Names) -> list[Token]:
    """A word that is only known from a longer phrase would pass for a noun. "Towards" is as good as "nearest"."""
    within = {
        index
        for start in range(len(sentence))
        for label in sentence.labels(start)
        for index in range(start, max(sentence.ends(label, start)))
    }
    tokens = []
    for index, token in enumerate(sentence.tokens):
        word, stray = token.word, index not in within
        if (
            stray
            and word in ("towards", "toward")
            and not WORDS.regions.sides.keys() & sentence.words[index + 1 : index + 3]
        ):
            tokens.append(replace(token, word="nearest"))
        elif not stray or word not in _FUNCTION or word in _STAND_ALONE or word in ADJECTIVES or _is_noun(word, names):
            tokens.append(token)
    return tokens


def _respelt(tokens: list[Token], names: Names) -> list[Token]:
    """With "white board" as one word where that is a name, and what is no English word put right."""
    respelt: list[Token] = []
    for token in tokens:
        word = token.word
        joined = respelt[-1].word + word if respelt and not token.after_pause else ""
        if joined and len(word) > 2 and _is_noun(joined, names) and _may_join(respelt[-1].word, word, names):
            respelt[-1] = replace(respelt[-1], word=joined, end=token.end)
            continue
        if not _is_known(word, names) and word.isalpha() and word not in english_words():
            word = next(iter(mistaken_for(word, _SPELLINGS | names.words)), word)
        respelt.append(replace(token, word=word))
    return respelt


def _may_join(first: str, second: str, names: Names) -> bool:
    """A "white board" is a white "board" unless the world has a whiteboard."""
    apart = first in _FUNCTION - WORDS.people.body or f"{first} {second}" in names
    return not apart and (first + second in names or first not in COLORS)


def _pruned(tokens: list[Token], names: Names) -> tuple[list[Token], frozenset[int]]:
    """An unknown word stays only within a noun phrase, where it casts doubt on what the phrase names."""
    kept: list[Token] = []
    marked, skip = set[int](), 0
    for index, token in enumerate(tokens):
        word, last = token.word, kept[-1].word if kept else ""
        following = [later.word for later in tokens[index + 1 : index + 3]]
        known, opened = _is_known(word, names), last in _DETERMINERS or last in ADJECTIVES
        if skip:
            skip -= 1
        elif word in WORDS.prose["choosing"]:
            marked.update(later.start for later in tokens[index + 1 : index + 2])
        elif word in WORDS.prose["marking"]:
            marked.add(kept[-1].start if kept else tokens[min(index + 1, len(tokens) - 1)].start)
        elif word in _IDLE or (word == "can" and last in _MODALS_AFTER):
            continue
        elif (
            following[:1] == ["of"]
            and last not in WORDS.regions.sides
            and (word in WORDS.prose["collections"] or (opened and not known))
        ):
            # "The stack of books" is the books.
            skip = 1 + (following[1:] == ["the"] and opened)
        elif known or last in _DETERMINERS or (opened and last not in WORDS.regions.sides and _in_phrase(kept)):
            kept.append(token)
    return kept, frozenset(marked)


def _in_phrase(kept: list[Token]) -> bool:
    """Whether the last adjectives wait for a noun, as they do not in "it is white"."""
    before = next((token.word for token in reversed(kept) if token.word not in ADJECTIVES), "")
    return before in _DETERMINERS or before in ("with", "and")


def _is_noun(word: str, names: Names) -> bool:
    return word in names or lookup(word) is not None


def _is_known(word: str, names: Names) -> bool:
    closed = word in _FUNCTION or word in ADJECTIVES or word.isdigit()
    return closed or _is_noun(word, names) or singular(word) in _NOUN_WORDS or word in names.words
