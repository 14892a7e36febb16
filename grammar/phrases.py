"""Finds every keyword phrase in a sentence in one pass, with spaCy's phrase matcher."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property

from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from lexicon.numbers import plain_keyword
from lexicon.tokens import Token

Phrase = tuple[str, ...]
_OTHER = "\0"


class Sentence:
    """A text, its words, and the keyword phrases among them."""

    def __init__(self, text: str, tokens: Sequence[Token], found: dict[tuple[Hashable, int], list[int]]) -> None:
        self.text = text
        self.tokens = tokens
        self.words = [token.word for token in tokens]
        self._found = found
        self._labels: dict[int, list[Hashable]] = defaultdict(list)
        for label, start in found:
            self._labels[start].append(label)

    def __len__(self) -> int:
        return len(self.words)

    def ends(self, label: Hashable, start: int) -> Sequence[int]:
        """Where the phrases with this label that begin at `start` end."""
        return self._found.get((label, start), ())

    def labels(self, start: int) -> Sequence[Hashable]:
        return self._labels.get(start, ())

    def in_keywords(self, index: int) -> bool:
        return index in self._covered

    @cached_property
    def _covered(self) -> set[int]:
        return {index for (_, start), ends in self._found.items() for index in range(start, max(ends))}

    def skip(self, start: int, *labels: Hashable) -> list[int]:
        """Every position that passing over any number of these phrases leads to, in order."""
        reached, waiting = {start}, [start]
        while waiting:
            position = waiting.pop()
            ends = {end for label in labels for end in self.ends(label, position)} - reached
            reached |= ends
            waiting += ends
        return sorted(reached)

    def said(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]


class Phrases:
    def __init__(self, labelled: Iterable[tuple[Hashable, Iterable[Phrase]]]) -> None:
        self._vocab = Vocab()
        self._matcher = PhraseMatcher(self._vocab)
        self._labels: dict[Phrase, dict[Hashable, None]] = defaultdict(dict)
        self.words: set[str] = set()
        for label, phrases in labelled:
            for phrase in phrases:
                self._labels[tuple(map(plain_keyword, phrase))][label] = None
                self.words.update(phrase)
        self._plain = {word for phrase in self._labels for word in phrase}
        self._matcher.add("keywords", [Doc(self._vocab, words=list(phrase)) for phrase in self._labels])

    def find(self, text: str, tokens: Sequence[Token]) -> Sentence:
        # Quoted words are never keywords. Masking the unknown ones too keeps spaCy's vocabulary from growing.
        plain = (_OTHER if token.quoted else plain_keyword(token.word) for token in tokens)
        words = [word if word in self._plain else _OTHER for word in plain]
        found: dict[tuple[Hashable, int], list[int]] = defaultdict(list)
        for _, start, end in sorted(self._matcher(Doc(self._vocab, words=words)), reverse=True):
            for label in self._labels[tuple(words[start:end])]:
                found[label, start].append(end)
        return Sentence(text, tokens, found)
