"""The closed classes of words, as they stand in one sentence."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from grammar.phrases import Phrase, Sentence
from lexicon.words import WORDS

Prepositions = Callable[[int], list[tuple[str, int]]]
"""The prepositions that begin at a word, built in or taught, each with its end."""


@dataclass(frozen=True)
class _Class:
    """The label of the phrases that are one member of a closed class, such as the preposition "left_of"."""

    name: str
    member: str


_CLASSES = {
    "determiner": WORDS.determiners,
    "pronoun": WORDS.pronouns,
    "preposition": WORDS.prepositions,
    "whereabouts": WORDS.whereabouts,
    "relative": {"": WORDS.relatives},
    "hedge": {"": WORDS.hedges},
    "having": {"": WORDS.having},
    "excepting": {"": WORDS.excepting},
    "wearing": {"": WORDS.people.wearing},
    "naming": {"": WORDS.people.naming},
    **{name: {"": phrases} for name, phrases in WORDS.views.items()},
}


def function_phrases() -> Iterator[tuple[Hashable, list[Phrase]]]:
    """The keywords that a `DescriptionParser` needs to find in its sentence."""
    for name, members in _CLASSES.items():
        for member, phrases in members.items():
            yield _Class(name, member), [tuple(phrase.split()) for phrase in phrases]


class FunctionWords:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.said = sentence.said
        self._members: dict[tuple[str, int], list[tuple[str, int]]] = {}
        for start in range(len(sentence)):
            for label in sentence.labels(start):
                if isinstance(label, _Class):
                    found = self._members.setdefault((label.name, start), [])
                    found += [(label.member, end) for end in sentence.ends(label, start)]

    def members(self, name: str, start: int) -> list[tuple[str, int]]:
        """The members of a class that begin at `start`, each with its end."""
        return self._members.get((name, start), [])

    def ends(self, name: str, start: int) -> list[int]:
        return [end for _, end in self.members(name, start)]

    def past(self, start: int, *names: str) -> int:
        """Where a run of members of these classes ends."""
        while ends := [end for name in names for end in self.ends(name, start)]:
            start = max(ends)
        return start

    def word(self, index: int) -> str:
        """Empty past the end, and in a quotation."""
        inside = 0 <= index < len(self.sentence) and not self.sentence.tokens[index].quoted
        return self.sentence.words[index] if inside else ""

    def after_pause(self, index: int) -> bool:
        return index < len(self.sentence) and self.sentence.tokens[index].after_pause
