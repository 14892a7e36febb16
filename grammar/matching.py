"""Template matching: keywords must be there word for word, and each gap must parse as its kind."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from grammar.descriptions import DescriptionParser, Readings
from grammar.meaning import ONE, Amount, Description, Determiner, Filler, Relation
from grammar.phrases import Sentence
from grammar.templates import Choice, Element, Gap, GapKind, Implied, Keywords, Template
from lexicon.nouns import Trait, kind_of
from lexicon.numbers import read_quantity

MAX_AMOUNT_WORDS = 6

Roles = Mapping[str, Filler]


class TemplateMatcher:
    """Matches templates against one sentence. `implied` gives the description for words that a template implies."""

    def __init__(self, sentence: Sentence, parser: DescriptionParser, implied: Callable[[str], Description]) -> None:
        self._sentence = sentence
        self._parser = parser
        self._implied = implied

    def match(self, template: Template, start: int, roles: Roles) -> Iterator[tuple[int, Roles]]:
        """Each way in which the template fits from `start` on, with where it ends. Earlier gaps take less first."""
        if not template:
            yield start, roles
            return
        for end, filled in self._element(template[0], start, roles):
            yield from self.match(template[1:], end, filled)

    def _element(self, element: Element, start: int, roles: Roles) -> Iterator[tuple[int, Roles]]:
        match element:
            case Keywords():
                for end in self._sentence.ends(element, start):
                    yield end, roles
                if () in element.phrases:
                    yield start, roles
            case Choice(role, values):
                for value, keywords in values:
                    for end in self._sentence.ends(keywords, start):
                        yield end, {**roles, role: value}
            case Implied(role, words, closed):
                yield start, {**roles, role: words if closed else self._implied(words)}
            case Gap(role, GapKind.AMOUNT):
                for end in range(start + 1, min(start + MAX_AMOUNT_WORDS, len(self._sentence)) + 1):
                    if quantity := read_quantity(self._sentence.words[start:end]):
                        yield end, {**roles, role: Amount(self._sentence.said(start, end), quantity)}
            case Gap(role, kind):
                for end, descriptions in sorted(self._descriptions(kind, start).items()):
                    for description in descriptions:
                        yield end, {**roles, role: _combined(roles.get(role), description)}

    def _descriptions(self, kind: GapKind, start: int) -> Readings:
        if kind is GapKind.AREA:
            return self._parser.areas(start)
        if kind is GapKind.NARROWING:
            return self._parser.narrowing(start, ONE)
        things = self._parser.things(start)
        if kind is GapKind.PERSON:
            return {end: list(filter(_may_be_person, found)) for end, found in things.items()}
        if kind is GapKind.SOURCE:
            return {
                end: [Description(place.text, ONE, relations=(Relation("at", (place,)),)) for place in found]
                for end, found in things.items()
            }
        return things


def _may_be_person(description: Description) -> bool:
    if description.determiner is Determiner.PRONOUN:
        return description.noun in ("speaker", "person")
    kind = kind_of(description.noun)
    bare_name = len(description.text.split()) == 1 and description.determiner is Determiner.THE and not kind.synonyms
    return bare_name or Trait.PERSON in kind.traits


def _combined(earlier: Filler | None, later: Description) -> Description:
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
    )
