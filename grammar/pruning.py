"""Cuts prose down to the words that the description parser can use, and into the stretches between its pauses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Protocol

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grammar.function_words import function_phrases
from lexicon.names import singular
from lexicon.nouns import NOUNS, lookup
from lexicon.tokens import Token, tokenize
from lexicon.words import ADJECTIVES, COLORS, WORDS

_DETERMINERS = frozenset(phrase for phrases in WORDS.determiners.values() for phrase in phrases) - {"that", "both"}
_FUNCTION = frozenset(
    {word for _, phrases in function_phrases() for phrase in phrases for word in phrase}
    | {*WORDS.reserved, *WORDS.numbers, *WORDS.indefinites, *WORDS.regions.sides, *WORDS.regions.parts}
    | {*WORDS.regions.intensifiers, *WORDS.regions.openers, *WORDS.people.poses, *WORDS.people.gestures}
    | {*WORDS.people.body, "ones", "itself", "themselves", "nothing", "own", "drink", "eat", "read", "wear"}
)
_NOUN_WORDS = frozenset(word for key in NOUNS for word in key.split())
_SPELLINGS = sorted(_NOUN_WORDS | ADJECTIVES | {word for word in _FUNCTION if len(word) > 4})
_MODALS_AFTER = frozenset({"you", "i", "it", "we", "that", "which"})
_PLAIN = {"its": "it", "/": "and", "&": "and", "others": "ones", "option": "one", "farthermost": "farthest"}


class Names(Protocol):
    """What a world's things are called: the keys of the names, and all the words in those."""

    words: set[str]

    def __contains__(self, key: object) -> bool: ...

    def count(self, key: str) -> int: ...


@dataclass(frozen=True)
class Stretch:
    """`marked` holds where in `tokens` a word such as "choose" or "correct" stood."""

    tokens: tuple[Token, ...]
    marked: frozenset[int]


def stretches(text: str, names: Names) -> Iterator[Stretch]:
    """A pause between two adjectives ends no stretch: "the long, white table"."""
    tokens = _respelt([replace(token, quoted=False) for token in tokenize(text)], names)
    start = 0
    for end in range(1, len(tokens) + 1):
        listed = end < len(tokens) and tokens[end - 1].word in ADJECTIVES and tokens[end].word in ADJECTIVES
        if end == len(tokens) or (tokens[end].after_pause and not listed):
            yield _pruned(tokens[start:end], names)
            start = end


def _respelt(tokens: list[Token], names: Names) -> list[Token]:
    """With "white board" as one word where that is a name, and slips of one letter put right."""
    respelt: list[Token] = []
    for token in tokens:
        word = _PLAIN.get(token.word, token.word)
        joined = respelt[-1].word + word if respelt and not token.after_pause else ""
        if joined and len(word) > 2 and _is_noun(joined, names) and _may_join(respelt[-1].word, word, names):
            respelt[-1] = replace(respelt[-1], word=joined, end=token.end)
            continue
        if len(word) > 5 and not _is_known(word, names):
            near = process.extractOne(word, _SPELLINGS, scorer=OSA.distance, score_cutoff=1)
            word = near[0] if near and near[0][0] == word[0] else word
        respelt.append(replace(token, word=word))
    return respelt


def _may_join(first: str, second: str, names: Names) -> bool:
    """A "white board" is a white "board" unless the world has a whiteboard."""
    apart = first in _FUNCTION - WORDS.people.body or f"{first} {second}" in names
    return not apart and (first + second in names or first not in COLORS)


def _pruned(tokens: list[Token], names: Names) -> Stretch:
    """An unknown word stays only within a noun phrase, where it casts doubt on what the phrase names."""
    kept: list[Token] = []
    marked, skip = set(), 0
    for index, token in enumerate(tokens):
        word, last = token.word, kept[-1].word if kept else ""
        following = [later.word for later in tokens[index + 1 : index + 3]]
        if skip:
            skip -= 1
        elif word in WORDS.prose["choosing"] or (word == "for" and tokens[index - 1].word == "looking"):
            marked.add(len(kept))
        elif word in WORDS.prose["marking"]:
            marked.add(max(len(kept) - 1, 0))
        elif (word in WORDS.prose["idle"] and not _opens_view(word, following)) or (
            word == "can" and last in _MODALS_AFTER
        ):
            continue
        elif _is_known(word, names) and not (
            word in ("row", "part") and following[:1] == ["of"] and last not in WORDS.regions.sides
        ):
            kept.append(token)
        elif following[:1] == ["of"] and (last in _DETERMINERS or last in ADJECTIVES):
            # "The stack of books" is the books.
            skip = 1 + (following[1:] == ["the"])
        elif last in _DETERMINERS or (last in ADJECTIVES and last not in WORDS.regions.sides and _in_phrase(kept)):
            kept.append(token)
    return Stretch(tuple(kept), frozenset(marked))


def _in_phrase(kept: list[Token]) -> bool:
    """Whether the last adjectives wait for a noun, as they do not in "it is white"."""
    before = next((token.word for token in reversed(kept) if token.word not in ADJECTIVES), "")
    return before in _DETERMINERS or before in ("with", "and")


def _opens_view(word: str, following: list[str]) -> bool:
    return word == "looking" and bool(following) and following[0] in ("at", "towards", "toward", "into", "out", "from")


def _is_noun(word: str, names: Names) -> bool:
    return word in names or lookup(word) is not None


def _is_known(word: str, names: Names) -> bool:
    closed = word in _FUNCTION or word in ADJECTIVES or word.isdigit()
    return closed or _is_noun(word, names) or singular(word) in _NOUN_WORDS or word in names.words
