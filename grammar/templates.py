"""The language that phrasings are written in, compiled to runs of keywords and the gaps between them.

    (bring|fetch) [me] {object} [<please>]

`(a|b)` is a choice, `[a]` is optional, `<name>` is a shared rule from `data/rules.yaml`, and `{role}` is a gap.
`{role:kind}` parses the gap as another kind than the role's own; `{role=words}` fills the role with words that are
not said. `(a|b)*` is any of the choices in any order, among filler words, and `{*}` is that for all of the roles.
"""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property

from grammar.phrases import Phrase
from lexicon.names import key_of, plural
from lexicon.sounds import sounds
from lexicon.source import load_data
from lexicon.tokens import tokenize

MAX_EXPANSIONS = 2000
"""The most wordings of one run of keywords, and the most orders of gaps, that one phrasing may have."""
MAX_PHRASING_CHARACTERS = 400

_SYMBOL = re.compile(r"\{[^{}]*\}|<[^<>]*>|[^()\[\]|{}<>*]+|.", re.DOTALL)
_GAP = re.compile(r"\{\s*(?P<role>\w+)\s*(?::\s*(?P<kind>\w+)\s*|=(?P<value>.+))?\}")
_RULES = load_data("grammar", "data/rules.yaml", dict[str, str])


class GapKind(StrEnum):
    THING = "thing"
    """Any noun phrase."""
    PERSON = "person"
    """A short noun phrase that can stand before another, as "Anna" does in "give Anna the cup"."""
    AREA = "area"
    """Relations with no noun: "behind the plate"."""
    NARROWING = "narrowing"
    """Relations that belong to what already fills the role: "how many cups are {on the table}"."""
    SOURCE = "source"
    """Where what fills the role is to be found: "search {the bedroom} for my phone"."""
    AMOUNT = "amount"
    NUMBER = "number"
    WORDS = "words"
    """A noun phrase that may be new, so no word of it is taken for a slip."""
    TEXT = "text"
    """Any words."""


Choices = Mapping[str, Sequence[str]]
"""Each canonical value of a closed role, with the phrasings that say it."""


@dataclass(frozen=True)
class Phrasings:
    """All that the grammar needs to know of a skill."""

    action: str
    templates: Sequence[str]
    roles: Mapping[str, GapKind | Choices] = field(default_factory=dict)
    custom: bool = False


@dataclass(frozen=True)
class Keywords:
    """Any one of these phrases. The empty phrase makes the run optional."""

    phrases: frozenset[Phrase]


@dataclass(frozen=True)
class Gap:
    role: str
    kind: GapKind


@dataclass(frozen=True)
class Choice:
    role: str
    values: tuple[tuple[str, Keywords], ...]

    @cached_property
    def spoken(self) -> dict[str, str]:
        """The value for the sounds of each way to say it."""
        return {sounds(" ".join(phrase)): value for value, said in self.values for phrase in sorted(said.phrases)}


@dataclass(frozen=True)
class AnyOrder:
    options: tuple["Template", ...]


@dataclass(frozen=True)
class Implied:
    role: str
    words: str
    kind: GapKind | None
    """None for a closed role."""


Element = Keywords | Gap | Choice | AnyOrder | Implied
Template = tuple[Element, ...]


class PhrasingError(ValueError):
    """A phrasing has a mistake."""


def compile_phrasing(text: str, roles: Mapping[str, GapKind | Choices]) -> list[Template]:
    try:
        if len(text) > MAX_PHRASING_CHARACTERS:
            raise PhrasingError(f"it is longer than {MAX_PHRASING_CHARACTERS} characters")
        symbols = _SYMBOL.findall(text)[::-1]
        templates = _choice(symbols, roles)
        if symbols:
            raise PhrasingError(f"'{symbols[-1]}' closes nothing")
    except PhrasingError as error:
        raise PhrasingError(f'phrasing "{text[:80]}": {error}') from None
    return templates


def templates_of(skill: Phrasings) -> list[Template]:
    templates = []
    for text in skill.templates:
        templates += (compiled := compile_phrasing(text, skill.roles))
        if not all(any(is_required(part) or isinstance(part, Choice) for part in parts) for parts in compiled):
            raise PhrasingError(f'phrasing "{text}": it needs a word of its own, or it would fit anything')
    return templates


def is_required(element: Element) -> bool:
    return isinstance(element, Keywords) and () not in element.phrases


def keywords_in(template: Template) -> Iterator[Keywords]:
    for element in template:
        match element:
            case Keywords():
                yield element
            case Choice(_, values):
                yield from (said for _, said in values)
            case AnyOrder(options):
                for option in options:
                    yield from keywords_in(option)


@cache
def rule(name: str) -> Keywords:
    return Keywords(frozenset().union(*(_keywords(line).phrases for line in _RULES[name].strip().splitlines())))


def _keywords(text: str) -> Keywords:
    match compile_phrasing(text, {}):
        case [(Keywords() as keywords,)]:
            return keywords
    raise PhrasingError(f"'{text[:80]}' should be only words")


_NOTHING: Template = (Keywords(frozenset({()})),)


def _choice(symbols: list[str], roles: Mapping[str, GapKind | Choices]) -> list[Template]:
    templates = _sequence(symbols, roles)
    while symbols and symbols[-1] == "|":
        symbols.pop()
        templates += _sequence(symbols, roles)
    return _pooled(templates)


def _sequence(symbols: list[str], roles: Mapping[str, GapKind | Choices]) -> list[Template]:
    templates = [_NOTHING]
    while symbols and symbols[-1] not in "|)]":
        following = _item(symbols, roles)
        _check_size(len(templates) * len(following))
        templates = [_joined(first, second) for first in templates for second in following]
    return templates


def _item(symbols: list[str], roles: Mapping[str, GapKind | Choices]) -> list[Template]:
    symbol = symbols.pop()
    if symbol in ("(", "["):
        inner = _choice(symbols, roles)
        if not symbols or symbols.pop() != {"(": ")", "[": "]"}[symbol]:
            raise PhrasingError(f"'{symbol}' is never closed")
        if symbols and symbols[-1] == "*":
            symbols.pop()
            return [(AnyOrder(tuple(inner)),)]
        return _pooled([*inner, _NOTHING]) if symbol == "[" else inner
    if symbol == "{*}":
        return [(AnyOrder(tuple((_gap(role, None, None, roles),) for role in roles)),)]
    if symbol[0] == "<" and symbol[1:-1] in _RULES:
        return [(rule(symbol[1:-1]),)]
    if gap := _GAP.fullmatch(symbol):
        return [(_gap(gap["role"], gap["kind"], gap["value"], roles),)]
    if symbol[0] in "{}<>*":
        raise PhrasingError(f"'{symbol}' is neither a slot nor a rule")
    words = tuple(token.word for token in tokenize(symbol))
    return [(Keywords(frozenset({words, tuple(key_of(words).split())})),)]


def _gap(role: str, kind: str | None, value: str | None, roles: Mapping[str, GapKind | Choices]) -> Element:
    if role not in roles:
        raise PhrasingError(f"there is no slot '{role}'")
    declared = roles[role]
    if value is not None:
        if not isinstance(declared, GapKind) and value not in declared:
            raise PhrasingError(f"'{value}' is no value of '{role}'")
        return Implied(role, value, declared if isinstance(declared, GapKind) else None)
    if not isinstance(declared, GapKind):
        return Choice(role, tuple((name, _with_plurals(_keywords("|".join(said)))) for name, said in declared.items()))
    if kind is not None and kind not in list(GapKind):
        raise PhrasingError(f"'{kind}' is not one of {', '.join(GapKind)}")
    return Gap(role, GapKind(kind or declared))


def _with_plurals(said: Keywords) -> Keywords:
    """As in "two lattes". Short words are left alone, or "on" would bring "ons" and "a" would bring "as"."""
    nouns = (phrase for phrase in said.phrases if phrase and len(phrase[-1]) > 3)
    return Keywords(said.phrases | {(*phrase[:-1], plural(phrase[-1])) for phrase in nouns})


def _joined(first: Template, second: Template) -> Template:
    """One after the other. Keywords that meet become one run, which the matcher finds whole."""
    if _NOTHING in (first, second):
        return second if first == _NOTHING else first
    left, right = first[-1], second[0]
    if not (isinstance(left, Keywords) and isinstance(right, Keywords)):
        return first + second
    _check_size(len(left.phrases) * len(right.phrases))
    run = Keywords(frozenset(a + b for a, b in itertools.product(left.phrases, right.phrases)))
    return (*first[:-1], run, *second[1:])


def _pooled(templates: list[Template]) -> list[Template]:
    """The same choice, with the alternatives that have no gap as one run."""
    runs = [template[0] for template in templates if len(template) == 1 and isinstance(template[0], Keywords)]
    others = [template for template in templates if len(template) > 1 or not isinstance(template[0], Keywords)]
    return [*others, (Keywords(frozenset().union(*(run.phrases for run in runs))),)] if runs else others


def _check_size(count: int) -> None:
    if count > MAX_EXPANSIONS:
        raise PhrasingError(f"it has more than {MAX_EXPANSIONS} wordings; split it")
