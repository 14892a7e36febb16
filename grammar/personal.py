"""What tells people apart: "waving", "raising their left arm", "in a blue jacket", "named Anna"."""

from collections.abc import Iterator

from grammar.function_words import FunctionWords
from grammar.heads import HeadParser
from grammar.semantic_tree import ONE, Determiner
from lexicon.nouns import Trait, kind_of
from lexicon.words import WORDS

_PEOPLE = WORDS.people

Attributes = Iterator[tuple[int, tuple[str, ...]]]
"""Modifiers, with where their words end."""


def attributes(words: FunctionWords, heads: HeadParser, start: int) -> Attributes:
    """Each pose, gesture or piece of clothing is one modifier."""
    if words.word(start) in _PEOPLE.poses:
        yield start + 1, (words.word(start),)
        if words.word(start + 1) in ("up", "down"):
            yield start + 2, (words.word(start),)
    if words.word(start) in _PEOPLE.gestures:
        end = index = start + 1
        while words.word(index) in _PEOPLE.body or words.word(index) in _PEOPLE.fillers:
            index += 1
            end = index if words.word(index - 1) in _PEOPLE.body else end
        yield end, (_joined(words.sentence.words[start:end]),)
    for first in words.ends("naming", start):
        for end, name in heads.heads(first):
            yield end, (*name.modifiers, *name.noun.split())
    vague = words.word(start) in ("in", "with")
    for first in [start + 1] if vague else words.ends("wearing", start):
        yield from _clothes(words, heads, first, vague)


def _clothes(words: FunctionWords, heads: HeadParser, start: int, vague: bool) -> Attributes:
    for end, worn in heads.heads(start):
        known = Trait.WORN in kind_of(worn.noun).traits
        if worn.determiner is not Determiner.PRONOUN and (known or not vague):
            said = ["wearing", *worn.modifiers, *([] if worn.noun == ONE else [worn.noun])]
            item = (" ".join(said),)
            yield end, item
            if words.word(end) == "and":
                yield from ((last, item + more) for last, more in _clothes(words, heads, end + 1, vague=True))


def _joined(words: list[str]) -> str:
    return " ".join(word for word in words if word not in _PEOPLE.fillers)
