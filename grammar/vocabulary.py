"""The words that a sentence can be expected to use: the grammar's, the lexicon's and a world's."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from rapidfuzz.distance import OSA

from grammar.semantic_tree import Description, Determiner
from lexicon.english import english_words
from lexicon.names import singular
from lexicon.nouns import NOUNS
from lexicon.repair import mistaken_for
from lexicon.tokens import Token
from lexicon.words import ADJECTIVES, WORDS, by_phrase


class Names(Protocol):
    """A world's names, by their keys."""

    @property
    def words(self) -> Collection[str]: ...

    @property
    def kinds(self) -> Mapping[str, Collection[str]]:
        """The ids of all that a key names. Among the keys are "person", "place" and "switchable"."""

    def __contains__(self, key: object) -> bool: ...


@dataclass(frozen=True)
class _NoNames:
    words: Collection[str] = ()
    kinds: Mapping[str, Collection[str]] = field(default_factory=dict)

    def __contains__(self, key: object) -> bool:
        return False


NO_NAMES: Names = _NoNames()
CLOSED = {*WORDS.reserved, *WORDS.indefinites, *WORDS.numbers, *(word for unit in WORDS.units for word in unit.words)}
_LEXICON = {word for key in NOUNS for word in key.split()}
_DESCRIBING = {*_LEXICON, *ADJECTIVES, *WORDS.numbers, *WORDS.people.poses, *WORDS.people.gestures}
_FUNCTION = {
    word for table in (WORDS.prepositions, WORDS.determiners) for key in by_phrase(table) for word in key.split()
}


@dataclass(frozen=True)
class Respelt:
    """`doubtful` holds the changes that the speaker should confirm."""

    tokens: tuple[Token, ...]
    changes: tuple[tuple[str, str], ...] = ()
    doubtful: tuple[tuple[str, str], ...] = ()


def names_a(kind: str, key: str, names: Names) -> bool:
    """Whether a world's name is that of a "person", a "place" or something "switchable"."""
    ids = names.kinds.get(key) or names.kinds.get(singular(key), ())
    return any(id in names.kinds.get(kind, ()) for id in ids)


def unknown_words(description: Description, names: Names) -> list[str]:
    """The nouns and adjectives that neither the lexicon nor the world has. A longer modifier is a known form.

    With no world to ask, a capital is enough to make a word a name.
    """
    words = [
        word
        for part in description.walk()
        if part.determiner is not Determiner.PRONOUN
        if names.words or part.text.split()[:1] != [part.noun.capitalize()]
        for word in (*(modifier for modifier in part.modifiers if " " not in modifier), *part.noun.split())
    ]
    return [word for word in words if not (word.isdigit() or word in _FUNCTION or is_describing(word, names))]


def is_describing(word: str, names: Names) -> bool:
    return any(form in _DESCRIBING or form in names.words or form in names for form in (word, singular(word)))


class Vocabulary:
    def __init__(self, keywords: Iterable[str]) -> None:
        self._words = frozenset({*keywords, *CLOSED, *_DESCRIBING})
        self._targets = sorted(self._words)

    def is_word(self, word: str, names: Names) -> bool:
        known = word in self._words or word.isdigit() or is_describing(word, names)
        return known or word in english_words() or singular(word) in english_words()

    def respelt(self, text: str, tokens: Sequence[Token], names: Names) -> Respelt:
        """With each non-word repaired. One with a capital may be somebody's name, so it is only ever a guess."""
        changes, doubtful = {}, {}
        for index, token in enumerate(tokens):
            if not token.word.isalpha() or token.quoted or self.is_word(token.word, names):
                continue
            proper = index > 0 and not token.after_pause and text[token.start : token.end].istitle()
            own = mistaken_for(token.word, names.words)
            if found := own or ([] if proper else mistaken_for(token.word, self._targets)):
                changes[token.word] = found[0]
                # "Portside" may be a side that was never taught, and no slip for "outside".
                coined = found[0] in _FUNCTION and OSA.distance(token.word, found[0]) > 1
                if proper or coined or len({singular(word) for word in own}) > 1:
                    doubtful[token.word] = found[0]
        return Respelt(with_words(tokens, changes), tuple(changes.items()), tuple(doubtful.items()))


def with_words(tokens: Sequence[Token], changes: Mapping[str, str]) -> tuple[Token, ...]:
    return tuple(replace(token, word=changes[token.word]) if token.word in changes else token for token in tokens)
