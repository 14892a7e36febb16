"""One key for every way of writing a name: "Lab-2", "lab 2" and "the lab two" are all "lab 2"."""

from collections.abc import Sequence
from functools import lru_cache

from lexicon.numbers import read_number
from lexicon.tokens import tokenize
from lexicon.words import WORDS


@lru_cache(maxsize=65536)
def name_key(name: str) -> str:
    words = [token.word for token in tokenize(name)]
    return key_of(words[1:] if len(words) > 1 and words[0] == "the" else words)


def key_of(words: Sequence[str]) -> str:
    key: list[str] = []
    index = 0
    while index < len(words):
        if words[index] in WORDS.numbers:
            length = 1 if read_number(words[index : index + 2]) is None else 2
            key.append(str(read_number(words[index : index + length])))
            index += length
        else:
            key.append(words[index])
            index += 1
    return " ".join(key)


def singular(key: str) -> str:
    """The key with its last word in the singular."""
    start, space, word = key.rpartition(" ")
    if word in WORDS.irregular_plurals:
        word = WORDS.irregular_plurals[word]
    elif word.endswith("ies"):
        word = word[:-3] + "y"
    elif word.endswith(("sses", "shes", "ches", "xes")):
        word = word[:-2]
    elif len(word) > 2 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    return start + space + word


def plural(name: str) -> str:
    start, space, word = name.rpartition(" ")
    irregular = next((many for many, one in WORDS.irregular_plurals.items() if one == word), None)
    if irregular or singular(word) != word:
        return start + space + (irregular or word)
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return name[:-1] + "ies"
    return name + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")


def endings(key: str) -> list[str]:
    """What a name says its bearer is, longest first: a "small coffee table" is a "coffee table" and a "table".

    The head of "front of the sink" is "front", and that of "cup 2" is "cup".
    """
    words = key.partition(" of ")[0].split()
    while len(words) > 1 and words[-1].isdigit():
        words.pop()
    return list(dict.fromkeys([key, *(" ".join(words[start:]) for start in range(len(words)))]))
