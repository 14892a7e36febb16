"""Finds entities by the words that can name them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from grounding.world.entities import Entity, Person, Place, Thing
from lexicon.coinages import Coinages
from lexicon.names import endings, name_key, plural, singular
from lexicon.nouns import Trait, kind_of

WORTH_INDEXING = 0.1
"""The probability from which a detector's other guesses can name a thing too."""


class NameIndex:
    """Each table goes from a name's key to ids.

    `exact` holds names and aliases. `kinds` holds what an entity is or may be, and so is a superset: a "coffee table"
    is also a "table" and "furniture". `ids` lets an id be said. `coinages` holds the taught prepositions.
    """

    def __init__(self, entities: Iterable[Entity], models: Iterable[object] = ()) -> None:
        self.coinages = next((model for model in models if isinstance(model, Coinages)), Coinages())
        self.exact: dict[str, dict[str, None]] = defaultdict(dict)
        self.kinds: dict[str, dict[str, None]] = defaultdict(dict)
        self.ids: dict[str, dict[str, None]] = defaultdict(dict)
        for entity in entities:
            for name in (entity.name, *entity.aliases):
                self.exact[name_key(name)][entity.id] = None
            for name in label_of(entity):
                for key in kinds_of(name):
                    self.kinds[key][entity.id] = None
            if not isinstance(entity, Place):
                self.ids[name_key(entity.id)][entity.id] = None
        self.words = {word for key in self.kinds for word in key.split()}
        self.words |= {word for spelling, _ in self.coinages.spellings for word in spelling.split()}
        self.unspaced = {key.replace(" ", ""): key for key in self.kinds}

    def count(self, key: str) -> int:
        """How many entities a noun can name, in either number."""
        return len({**self.kinds.get(singular(key), {}), **self.kinds.get(plural(key), {})})

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and (key in self.kinds or key in self.ids or singular(key) in self.kinds)


def names_of(entity: Entity) -> tuple[str, ...]:
    """What an entity is said to be."""
    category = entity.category if isinstance(entity, Thing) else "person" if isinstance(entity, Person) else "place"
    return entity.name, *entity.aliases, *([category] if category else [])


def label_of(entity: Entity) -> tuple[str, ...]:
    """All the words that the index takes from an entity."""
    classes = entity.classes if isinstance(entity, Thing) else ()
    guesses = sorted(name for name, chance in classes if chance >= WORTH_INDEXING and name != entity.name)
    switchable = isinstance(entity, Thing) and entity.switchable
    # An outline makes a room of a place whose name the lexicon cannot class, such as "dining area".
    room = isinstance(entity, Place) and bool(entity.outline) and Trait.PLACE not in kind_of(entity.name).traits
    return *names_of(entity), *guesses, *["switchable"] * switchable, *["room"] * room


@lru_cache(maxsize=65536)
def kinds_of(name: str) -> frozenset[str]:
    """The keys of all that a bearer of this name is."""
    return frozenset(endings(name_key(name))) | kind_of(name).categories
