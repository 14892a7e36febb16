"""Rewrites a role's syntax tree into the semantic grammar, with the rules of Guadarrama et al. 2013.

Wordings are merged into the lexicon's own, whatever falls outside the grammar is cropped, and what is left is nested
in each way that it can be.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from grammar.descriptions import DescriptionParser
from grammar.matching import found_at
from grammar.phrases import Phrases
from grammar.semantic_tree import ONE, Description, Determiner, Readings
from grammar.trees import Label, Tree
from grammar.vocabulary import Names
from lexicon.names import singular
from lexicon.nouns import Trait, kind_of
from lexicon.numbers import read_number
from lexicon.source import load_data
from lexicon.tokens import Token
from lexicon.words import COLORS, EXTREMES, WORDS, by_phrase

MAX_PHRASE_WORDS = 6


@dataclass(frozen=True)
class Rewrites:
    phrases: dict[str, list[str]]
    heads: dict[str, list[str]]
    goals: frozenset[str]
    idle: frozenset[str]
    light: frozenset[str]
    cues: dict[str, dict[str, list[str]]]


REWRITES = load_data("grammar", "data/rewrites.yaml", Rewrites)
_PHRASES, _HEADS, _PREPOSITIONS = map(by_phrase, (REWRITES.phrases, REWRITES.heads, WORDS.prepositions))
_DETERMINERS = by_phrase(WORDS.determiners)

Tokens = list[Token]
_Reader = Callable[[DescriptionParser, int], Readings]


@dataclass(frozen=True)
class Rewritten:
    """`cropped` holds the words that were meant to narrow, and do not."""

    readings: tuple[Description, ...] = ()
    cropped: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Part:
    """A base noun phrase with the words that lead up to it, or only such words."""

    lead: Tokens
    noun: Tokens


class Rewriter:
    """Trees of one sentence share most of their roles, so each is rewritten once."""

    def __init__(self, parser: DescriptionParser, phrases: Phrases, names: Names) -> None:
        self._parser, self._sentence, self._phrases, self._names = parser, parser.words.sentence, phrases, names
        self.thing, self.destination, self.narrowing = map(cache, (self._thing, self._destination, self._narrowing))

    def _thing(self, role: Tree) -> Rewritten:
        return self._rewritten(role, self._parts(role), lambda parser, start: parser.things(start))

    def _destination(self, role: Tree) -> Rewritten:
        """A thing or an area."""
        parts = self._parts(role)
        if parts and _said(parts[0].lead) in REWRITES.goals:
            parts[0] = replace(parts[0], lead=[])
        if parts and parts[0].lead:
            area = self._rewritten(role, parts, DescriptionParser.areas)
            if area.readings:
                return area
        return self._rewritten(role, parts, lambda parser, start: parser.things(start))

    def _narrowing(self, role: Tree) -> Rewritten:
        """More about a thing that is named elsewhere: "in the bedroom", "the bedroom", "the red one"."""
        parts = self._parts(role)
        whole = [token for part in parts for token in part.lead + part.noun]
        if len(parts) > 1 and _is_adjective(whole[-1]) and not _preposition_in(whole):
            parts = [_Part(whole, [])]
        if parts and parts[0].noun and not parts[0].lead and (things := self.thing(role)).readings:
            return replace(things, readings=tuple(it if _is_predicate(it) else found_at(it) for it in things.readings))
        return self._rewritten(role, parts, lambda parser, start: parser.narrowing(start, ONE), Description("", ONE))

    def _rewritten(
        self, role: Tree, parts: Sequence[_Part], read: _Reader, bare: Description | None = None
    ) -> Rewritten:
        whole = [token for part in parts for token in part.lead + part.noun]
        unchanged = whole == list(self._sentence.tokens[role.start : role.end])
        readings = (unchanged and read(self._parser, role.start).get(role.end)) or self._read(whole, read)
        kept: Tokens = []
        cropped: list[str] = []
        loose: Tokens = []
        for part in () if readings else parts:
            for wording in _wordings(part, first=not kept):
                if found := self._read(kept + wording, read):
                    kept, readings = kept + wording, found
                    if lost := [t for t in part.lead + part.noun if t not in wording and t.word not in REWRITES.light]:
                        cropped.append(_said(lost))
                    break
            else:
                tokens = part.lead + part.noun
                if not kept and not bare:
                    return Rewritten()
                if any(map(_is_adjective, tokens)) and _is_only_a_quality(part):
                    loose += tokens
                elif _said(tokens) not in REWRITES.idle:
                    cropped.append(self._sentence.text[tokens[0].start : tokens[-1].end])
        text = self._sentence.said(role.start, role.end)
        readings = readings or ([bare] if bare else [])
        return Rewritten(tuple(_qualified(replace(it, text=text), loose) for it in readings), tuple(cropped))

    def _read(self, tokens: Tokens, read: _Reader) -> list[Description]:
        if not tokens:
            return []
        joined = [replace(token, after_pause=False) if token.after_pause else token for token in tokens]
        parser = DescriptionParser(self._phrases.find(self._sentence.text, joined), self._names)
        return read(parser, 0).get(len(tokens), [])

    def _parts(self, role: Tree) -> list[_Part]:
        tokens = self._sentence.tokens
        parts: list[_Part] = []
        position = role.start
        for node in role.walk():
            if node is not role and node.label is not Label.PP:
                lead, own = _merged(tokens[position : node.start]), _merged(tokens[node.start : node.end])
                parts.append(_Part(lead, _with_plain_head(own)) if node.label is Label.NP else _Part(lead + own, []))
                position = node.end
        rest = _merged(tokens[position : role.end])
        whole_noun = not parts and not _preposition_in(rest[:3], at_start=True)
        parts.append(_Part([], _with_plain_head(rest)) if whole_noun else _Part(rest, []))
        return [part for part in parts if part.lead or part.noun]


def _wordings(part: _Part, first: bool) -> Iterator[Tokens]:
    """The part with more and more of it cropped. A "not" is never cropped."""
    negation = [token for token in part.lead if token.word == "not"]
    preposition = _preposition_in(part.lead)
    content = [t for t in part.noun if t.word == "not" or (t.word not in WORDS.reserved and t.word.isalnum())]
    inner = [token for index, token in enumerate(content) if not index or token.word not in _DETERMINERS]
    for noun in (part.noun, inner) if inner != part.noun else (part.noun,):
        yield part.lead + noun
        if preposition and noun:
            yield negation + preposition + noun
        if first and part.lead and noun and not negation:
            yield noun
    if preposition and not part.noun:
        yield negation + part.lead[part.lead.index(preposition[0]) :]
    if first and len(part.noun) == 1 and read_number([part.noun[0].word]):
        yield [*part.noun, replace(part.noun[0], word="things")]


def _preposition_in(tokens: Tokens, at_start: bool = False) -> Tokens:
    """The longest one, and of those the last."""
    spans = [
        (start, end) for start in range(1 if at_start else len(tokens)) for end in range(start + 1, len(tokens) + 1)
    ]
    found = [(end - start, start, end) for start, end in spans if _said(tokens[start:end]) in _PREPOSITIONS]
    return tokens[slice(*max(found)[1:])] if found else []


def _merged(tokens: Sequence[Token]) -> Tokens:
    merged: Tokens = []
    start = 0
    while start < len(tokens):
        ends = range(min(start + MAX_PHRASE_WORDS, len(tokens)), start, -1)
        end = next((end for end in ends if _said(tokens[start:end]) in _PHRASES), None)
        merged += _standing_in(tokens[start:end], _PHRASES) if end else [tokens[start]]
        start = end or start + 1
    return merged


def _with_plain_head(tokens: Tokens) -> Tokens:
    return _standing_in(tokens, _HEADS) if _said(tokens) in _HEADS else tokens


def _standing_in(tokens: Sequence[Token], table: Mapping[str, str]) -> Tokens:
    return [replace(tokens[0], word=word, end=tokens[-1].end) for word in table[_said(tokens)].split()]


def _is_adjective(token: Token) -> bool:
    return token.word in COLORS or token.word in EXTREMES


def _is_only_a_quality(part: _Part) -> bool:
    """Not "with the red lid", whose colour is another thing's."""
    last = (part.lead + part.noun)[-1]
    return _is_adjective(last) or last.word in ("one", "ones", "side")


def _qualified(description: Description, tokens: Tokens) -> Description:
    """With the adjectives and the number of a relative clause: "that are the three heaviest"."""
    adjectives = tuple(token.word for token in tokens if _is_adjective(token))
    if any(token.word == "not" for token in tokens):
        return replace(description, excluded=description.excluded + adjectives)
    counts = (int(count) for token in tokens if token.word != ONE and (count := read_number([token.word])))
    return replace(description, modifiers=adjectives + description.modifiers, count=next(counts, description.count))


def _is_predicate(description: Description) -> bool:
    """Whether it says what the thing is, as "the red one" and "women" do, and not where."""
    traits = kind_of(description.noun).traits
    wildcard = Trait.ANYTHING in traits and description.determiner is not Determiner.PRONOUN
    bare_plural = description.text.lower() == description.noun != singular(description.noun)
    return description.noun == ONE or wildcard or (bare_plural and not traits & {Trait.PLACE, Trait.FIXED})


def _said(tokens: Sequence[Token]) -> str:
    return " ".join(token.word for token in tokens)
