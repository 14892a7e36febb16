"""Template matching: keywords must be there word for word, and each gap must parse as its kind."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import dropwhile, takewhile

import numpy as np

from grammar.descriptions import DescriptionParser
from grammar.meaning import Amount, Filler
from grammar.phrases import Sentence
from grammar.semantic_tree import ONE, Description, Determiner, Readings, Relation
from grammar.templates import AnyOrder, Choice, Element, Gap, GapKind, Implied, Keywords, Template, rule
from grammar.vocabulary import Names, names_a
from lexicon.nouns import Trait, kind_of
from lexicon.numbers import read_quantity
from lexicon.sounds import sounds, unlikeness

MAX_AMOUNT_WORDS = 6
MAX_STRAY_WORDS = 2
"""Among slots in any order. A recogniser garbles a word or two; more than that is another sentence."""
MAX_MISHEARD_VALUES = 3
MAX_MISHEARD_WORDS = 6
MAX_ATTEMPTS = 20_000
"""Elements tried on one sentence. Several open slots in any order would otherwise take factorial time."""

FILLER, CORRECTION, TOPIC = rule("filler"), rule("correction"), rule("topic")
_NEVER_STRAY = {"no", "not", "never", "without", "except", "said", "told", "if"}


@dataclass(frozen=True)
class Fit:
    """`unsure` tells that a gap took any words, and so may have swallowed what follows it."""

    roles: Mapping[str, Filler] = field(default_factory=dict)
    unsure: bool = False
    strays: tuple[str, ...] = ()
    misheard: tuple[tuple[str, str], ...] = ()

    @property
    def doubts(self) -> int:
        return len(self.strays) + len(self.misheard)

    def filled(self, role: str, filler: Filler, unsure: bool = False) -> "Fit":
        roles = {**self.roles, role: filler}
        return Fit(roles, self.unsure or unsure, self.strays, self.misheard)


Fits = Iterator[tuple[int, Fit]]


class TemplateMatcher:
    """Matches templates against one sentence. `implied` gives the description for words that a template implies."""

    def __init__(self, parser: DescriptionParser, names: Names, implied: Callable[[str], Description]) -> None:
        self._sentence = parser.words.sentence
        self._names = names
        self._parser = parser
        self._implied = implied
        self._attempts = 0

    def match(self, template: Template, start: int, fit: Fit, by_ear: bool = False) -> Fits:
        """Each way in which the template fits from `start` on, with where it ends. Earlier gaps take less first."""
        self._attempts += 1
        if not template:
            yield start, fit
        elif self._attempts < MAX_ATTEMPTS:
            by_ear = by_ear or isinstance(template[0], AnyOrder)
            for end, filled in self._element(template[0], start, fit, by_ear):
                yield from self.match(template[1:], end, filled, by_ear)

    def _element(self, element: Element, start: int, fit: Fit, by_ear: bool) -> Fits:
        sentence = self._sentence
        match element:
            case Keywords():
                for end in sentence.ends(element, start):
                    yield end, fit
                if () in element.phrases:
                    yield start, fit
            case Choice(role, values) if role not in fit.roles:
                for value, keywords in values:
                    for end in sentence.ends(keywords, start):
                        yield end, fit.filled(role, value)
                if by_ear and len(fit.misheard) < MAX_MISHEARD_VALUES:
                    yield from self._misheard(element, start, fit)
            case AnyOrder():
                yield from self._in_any_order(element, start, fit)
            case Implied(role, words, GapKind.TEXT):
                yield start, fit.filled(role, Description(words, words))
            case Implied(role, words, kind):
                yield start, fit.filled(role, self._implied(words) if kind else words)
            case Gap(role, GapKind.AMOUNT | GapKind.NUMBER as kind):
                for end in range(start + 1, min(start + MAX_AMOUNT_WORDS, len(sentence)) + 1):
                    quantity = read_quantity(sentence.words[start:end])
                    if quantity and not (quantity.unit and kind is GapKind.NUMBER):
                        yield end, fit.filled(role, Amount(sentence.said(start, end), quantity))
            case Gap(role, GapKind.TEXT):
                for end in range(start + 1, len(sentence) + 1):
                    yield (
                        end,
                        fit.filled(role, verbatim(sentence, start, end), unsure=end not in sentence.ends(TOPIC, start)),
                    )
            case Gap(role, kind):
                for end, descriptions in sorted(self._descriptions(kind, start).items()):
                    for description in descriptions:
                        yield end, fit.filled(role, combined(fit.roles.get(role), description))

    def _in_any_order(self, group: AnyOrder, start: int, fit: Fit) -> Fits:
        """Where a slot's own words begin, they are no filler: "a bit of milk" is not "a", "bit", "of" and "milk"."""
        yield start, fit
        sentence = self._sentence
        steps = [step for step in self._options(group, start, fit) if fit.roles.keys().isdisjoint(step[1].roles)]
        for corrected in sentence.ends(CORRECTION, start) if fit.roles else ():
            for first in sentence.skip(corrected, FILLER, CORRECTION):
                steps += [step for step in self._options(group, first, fit) if fit.roles.keys() & step[1].roles.keys()]
        if all(part.doubts > fit.doubts for _, part in steps):
            bare = replace(fit, roles={})
            steps += [(end, bare) for end in sentence.ends(FILLER, start)]
            if not sentence.ends(FILLER, start) and len(fit.strays) < MAX_STRAY_WORDS and self._may_be_garbled(start):
                steps.append((start + 1, replace(bare, strays=(*fit.strays, sentence.words[start]))))
        for end, part in sorted(steps, key=lambda step: -step[0]):
            yield from self.match((group,), end, replace(part, roles={**fit.roles, **part.roles}))

    def _options(self, group: AnyOrder, start: int, fit: Fit) -> Fits:
        for option in group.options:
            yield from (step for step in self.match(option, start, replace(fit, roles={}), True) if step[0] > start)

    def _may_be_garbled(self, index: int) -> bool:
        sentence = self._sentence
        return index < len(sentence) and sentence.words[index] not in _NEVER_STRAY and not sentence.tokens[index].quoted

    def _misheard(self, choice: Choice, start: int, fit: Fit) -> Fits:
        """The value that sounds most like the next words, as "dark roast" does like "dark rose"."""
        sentence = self._sentence
        words = takewhile(self._may_be_garbled, range(start, start + MAX_MISHEARD_WORDS))
        ends = [index + 1 for index in dropwhile(sentence.in_keywords, words)]
        heard = [" ".join(sentence.words[start:end]) for end in ends]
        if heard and np.isfinite((edits := unlikeness([*map(sounds, heard)], list(choice.spoken))).min()):
            row, column = np.unravel_index(edits.argmin(), edits.shape)
            value = list(choice.spoken.values())[column]
            yield ends[row], replace(fit.filled(choice.role, value), misheard=(*fit.misheard, (heard[row], value)))

    def _descriptions(self, kind: GapKind, start: int) -> Readings:
        if kind is GapKind.AREA:
            return self._parser.areas(start)
        if kind is GapKind.NARROWING:
            return self._parser.narrowing(start, ONE)
        things = self._parser.things(start)
        if kind is GapKind.PERSON:
            return {end: [it for it in found if may_be_person(it, self._names)] for end, found in things.items()}
        if kind is GapKind.SOURCE:
            return {end: list(map(found_at, found)) for end, found in things.items()}
        return things


def verbatim(sentence: Sentence, start: int, end: int) -> Description:
    return Description(sentence.said(start, end), " ".join(sentence.words[start:end]))


def found_at(place: Description) -> Description:
    return Description(place.text, ONE, relations=(Relation("at", (place,)),))


def may_be_person(description: Description, names: Names) -> bool:
    if description.determiner is Determiner.PRONOUN:
        return description.noun in ("speaker", "person")
    if description.noun in names.kinds:
        return names_a("person", description.noun, names)
    kind = kind_of(description.noun)
    bare_name = description.text.lower().startswith(description.noun) and not kind.synonyms
    return bare_name or Trait.PERSON in kind.traits


def combined(earlier: Filler | None, later: Description) -> Description:
    """Two spans of one role. The one that has a noun of its own is the head."""
    if not isinstance(earlier, Description):
        return later
    head, rest = (earlier, later) if later.noun == ONE else (later, earlier)
    return replace(
        head,
        text=f"{earlier.text} {later.text}".strip(),
        modifiers=rest.modifiers + head.modifiers,
        excluded=head.excluded + rest.excluded,
        relations=head.relations + rest.relations,
        view=head.view + rest.view,
    )
