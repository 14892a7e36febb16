"""Finds every keyword phrase in a sentence in one pass, with spaCy's phrase matcher."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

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

    def said(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]


class Phrases:
    def __init__(self, labelled: Iterable[tuple[Hashable, Iterable[Phrase]]]) -> None:
        self._vocab = Vocab()
        self._matcher = PhraseMatcher(self._vocab)
        self._labels: dict[Phrase, dict[Hashable, None]] = defaultdict(dict)
        for label, phrases in labelled:
            for phrase in phrases:
                self._labels[phrase][label] = None
        self.words = {word for phrase in self._labels for word in phrase}
        self._matcher.add("keywords", [Doc(self._vocab, words=list(phrase)) for phrase in self._labels])

    def find(self, text: str, tokens: Sequence[Token]) -> Sentence:
        # Quoted words are never keywords. Masking the unknown ones too keeps spaCy's vocabulary from growing.
        words = [token.word if token.word in self.words and not token.quoted else _OTHER for token in tokens]
        found: dict[tuple[Hashable, int], list[int]] = defaultdict(list)
        for _, start, end in sorted(self._matcher(Doc(self._vocab, words=words)), reverse=True):
            for label in self._labels[tuple(words[start:end])]:
                found[label, start].append(end)
        return Sentence(text, tokens, found)
