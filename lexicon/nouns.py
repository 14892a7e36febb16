"""The nouns that the robot knows before it knows a world: their synonyms, categories and traits."""

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum

from pydantic import BaseModel, Field

from lexicon.names import endings, name_key, singular
from lexicon.source import load_data


class Trait(StrEnum):
    FIXED = "fixed"
    CONTAINER = "container"
    SURFACE = "surface"
    LEGS = "legs"
    PASSABLE = "passable"
    PLACE = "place"
    PERSON = "person"
    ROBOT = "robot"
    ANYTHING = "anything"
    AREA = "area"
    FLOOR = "floor"
    WALL = "wall"
    WORN = "worn"


@dataclass(frozen=True)
class Noun:
    """`synonyms` holds the noun's own key too; `categories` holds every name of every category above it."""

    synonyms: frozenset[str] = frozenset()
    categories: frozenset[str] = frozenset()
    traits: frozenset[Trait] = frozenset()

    def __or__(self, other: "Noun") -> "Noun":
        return Noun(self.synonyms | other.synonyms, self.categories | other.categories, self.traits | other.traits)


class _Group(BaseModel, extra="forbid"):
    category: list[str]
    parent: str | None = Field(None, alias="is")
    traits: frozenset[Trait] = frozenset()
    words: list[str | list[str]] = []


def _load() -> dict[str, Noun]:
    nouns: dict[str, Noun] = defaultdict(Noun)

    def add(names: list[str], above: Noun, traits: frozenset[Trait]) -> Noun:
        noun = Noun(frozenset(map(name_key, names)), above.synonyms | above.categories, above.traits | traits)
        for key in noun.synonyms:
            nouns[key] |= noun
        return noun

    categories: dict[str | None, Noun] = {None: Noun()}
    for group in load_data("lexicon", "data/nouns.yaml", list[_Group]):
        category = categories[group.category[0]] = add(group.category, categories[group.parent], group.traits)
        for word in group.words:
            add([word] if isinstance(word, str) else word, category, frozenset())
    return dict(nouns)


def _load_alike() -> dict[str, set[str]]:
    alike: dict[str, set[str]] = defaultdict(set)
    for group in load_data("lexicon", "data/alike.yaml", list[list[str]]):
        keys = {key for name in group for key in NOUNS[name_key(name)].synonyms}
        for key in keys:
            alike[key] |= keys - NOUNS[key].synonyms
    return dict(alike)


NOUNS = _load()
ALIKE = _load_alike()
"""For a noun, the others that people use loosely for the same furniture."""


def lookup(key: str) -> Noun | None:
    return NOUNS.get(key) or NOUNS.get(singular(key))


def kind_of(name: str) -> Noun:
    """What the lexicon knows about the bearer of a name, from its longest known ending."""
    return next(filter(None, map(lookup, endings(name_key(name)))), Noun())
