"""The treebank: sentences from the generator's rules and written ones, with the slips of typists and recognisers."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import islice
from random import Random
from string import ascii_lowercase

from grammar.training.notation import Example, Generator, read_example
from lexicon.english import english_words
from lexicon.source import load_data

MAX_WORDS = 36
"""Longer sentences cost much and teach little."""
WRITTEN_SHARE = 0.08
VARIED_SHARE = 0.5
UNPUNCTUATED_SHARE = 0.5
SLIPPED_SHARE = 0.25
SLIP_RATE = 0.1
"""Of the words of a sentence that has slips."""
COMMON_WORDS = 12_000

_MISHEARD = {
    "to": ["too", "two", "the"], "the": ["a", "they", "de", "the the"], "for": ["four", "of"], "and": ["an", "end"],
    "in": ["and", "on", "inn"], "there": ["their"], "their": ["there", "they're"], "right": ["write"], "of": ["off"],
    "off": ["of"], "me": ["my"], "then": ["than", "them"], "them": ["then", "him"], "where": ["wear", "were"],
    "is": ["are", "its"], "are": ["is", "our"], "from": ["form"], "meet": ["meat"], "find": ["fine", "fined"],
    "bring": ["brings", "ring"], "a": ["an", "uh"], "it": ["is", "at"], "tell": ["till", "tells"], "go": ["goes"],
}  # fmt: skip
_WORD = re.compile(r"(?<![{\w'])[a-z]+(?![\w'])")


def treebank(size: int, seed: int) -> list[Example]:
    random = Random(seed)
    rules: dict[str, str] = {}
    for name in ("words", "phrases", "clauses", "sentences"):
        rules |= load_data("grammar.training", f"data/{name}.yaml", dict[str, str])
    generator = Generator(rules, {"coined": _coined, "any": _any_word})
    sentences = lines_of("written")
    examples: list[Example] = []
    while len(examples) < size:
        if random.random() < WRITTEN_SHARE:
            text = _WORD.sub(lambda word: _varied(word[0], rules, random), random.choice(sentences))
        else:
            text = generator.generate("sentence", random)
        if random.random() < UNPUNCTUATED_SHARE:
            text = re.sub(r"[,.?!](?!\d)", " ", text)
        if random.random() < SLIPPED_SHARE:
            text = _WORD.sub(lambda word: _slip(word[0], random) if random.random() < SLIP_RATE else word[0], text)
        example = read_example(text)
        if 0 < len(example.tokens) <= MAX_WORDS and all(node.start < node.end for node in example.tree.walk()):
            examples.append(example)
    return examples


def lines_of(name: str) -> list[str]:
    lines = files("grammar.training").joinpath(f"data/{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def _varied(word: str, rules: Mapping[str, str], random: Random) -> str:
    """Now and then another noun of the same kind, so that a written sentence teaches its form and not its nouns."""
    for kind in ("room", "furniture", "item", "human", "extreme"):
        if word in (words := _plain_words(rules[kind])) and random.random() < VARIED_SHARE:
            return random.choice(words)
    return word


@cache
def _plain_words(rule: str) -> list[str]:
    return re.findall(r"(?:^|(?<=\|)|(?<=\* ))[a-z][a-z ]*?(?= *(?:\||$))", rule)


def _slip(word: str, random: Random) -> str:
    if word in ("the", "a") and random.random() < 0.6:
        return ""
    if word in _MISHEARD and random.random() < 0.5:
        return random.choice(_MISHEARD[word])
    if len(word) < 4 or random.random() < 0.15:
        return random.choice([f"um {word}", f"uh {word}", word, word])
    at, letter = random.randrange(1, len(word) - 1), random.choice(ascii_lowercase)
    start, this, rest = word[:at], word[at], word[at + 1 :]
    return start + random.choice([rest, this + this + rest, letter + rest, rest[0] + this + rest[1:]])


def _coined(random: Random) -> str:
    """A name that nobody knows, so that users' names need no retraining."""
    syllables = (random.choice("bdfghjklmnprstvwz") + random.choice("aeiou") for _ in range(random.randint(2, 3)))
    return "".join(syllables) + random.choice(["", "", "n", "s", "x", "l", "r", "ck"])


def _any_word(random: Random) -> str:
    return random.choice(_common_words())


@cache
def _common_words() -> list[str]:
    return [word for word in islice(english_words(), COMMON_WORDS) if word.isalpha()]
