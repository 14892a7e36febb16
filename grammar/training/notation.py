"""The notation of the treebank, for its rules and its written sentences alike.

    please {bring (get|2* fetch) {DST me} {OBJ <thing>} [now]}

`(a|b)` is a choice, and so are the lines of a rule; `2*` doubles the odds of an alternative; `[a]` is there half of the
time; `<name>` is a rule, and `<~name>` its words with no structure. `{OBJ ...}` is a node, and `{bring ...}` a clause
with that act.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random

from grammar.trees import Label, Tree
from lexicon.tokens import Token, tokenize

_SYMBOL = re.compile(r"\{\w+|<~?\w+>|\d+\*|[()\[\]|}]|[^\s()\[\]|{}<>]+")
_BRACKET = re.compile(r"(\{\w+|\})")
_CLOSING = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Example:
    text: str
    tokens: tuple[Token, ...]
    tree: Tree


@dataclass(frozen=True)
class _Choice:
    alternatives: list[list["str | _Choice"]]
    weights: list[int]


class Generator:
    """`sources` are rules that are code."""

    def __init__(self, rules: Mapping[str, str], sources: Mapping[str, Callable[[Random], str]]) -> None:
        self._rules = {
            name: _choice(_SYMBOL.findall("|".join(text.strip().splitlines()))[::-1]) for name, text in rules.items()
        }
        self._sources = sources

    def generate(self, rule: str, random: Random) -> str:
        """One bracketed sentence."""
        return " ".join(self._expand(f"<{rule}>", random)).replace(" 's", "'s")

    def _expand(self, item: str | _Choice, random: Random) -> Iterator[str]:
        if isinstance(item, _Choice):
            for part in random.choices(item.alternatives, item.weights)[0]:
                yield from self._expand(part, random)
        elif item.startswith("<~"):
            yield _BRACKET.sub("", self.generate(item[2:-1], random))
        elif not item.startswith("<"):
            yield item
        elif item[1:-1] in self._sources:
            yield self._sources[item[1:-1]](random)
        else:
            yield from self._expand(self._rules[item[1:-1]], random)


def read_example(bracketed: str) -> Example:
    text, count = "", 0
    open_nodes: list[tuple[str, int, list[Tree]]] = [(Label.S, 0, [])]
    for piece in _BRACKET.split(bracketed):
        if piece.startswith("{"):
            open_nodes.append((piece[1:], count, []))
        elif piece == "}":
            name, start, children = open_nodes.pop()
            label, act = (Label(name), "") if name.isupper() else (Label.VP, name)
            open_nodes[-1][2].append(Tree(label, start, count, tuple(children), act))
        else:
            text += piece
            count += len(tokenize(piece))
    text = " ".join(text.split())
    tokens = tuple(tokenize(text))
    if len(open_nodes) > 1 or len(tokens) != count:
        raise ValueError(f"a bracket is open or splits a word: {bracketed}")
    return Example(text, tokens, Tree(Label.S, 0, count, tuple(open_nodes[0][2])))


def _choice(symbols: list[str], closing: str = "") -> _Choice:
    choice = _Choice([[]], [1])
    while (symbol := symbols.pop() if symbols else "") != closing:
        if symbol in ("", *_CLOSING.values()):
            raise ValueError(f"unbalanced brackets near {choice.alternatives[-1][:6]}")
        if symbol == "|":
            choice.alternatives.append([])
            choice.weights.append(1)
        elif symbol.endswith("*"):
            choice.weights[-1] = int(symbol[:-1])
        elif symbol in _CLOSING:
            inner = _choice(symbols, _CLOSING[symbol])
            choice.alternatives[-1].append(inner if symbol == "(" else _Choice([[inner], []], [1, 1]))
        else:
            choice.alternatives[-1].append(symbol)
    return choice
