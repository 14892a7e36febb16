"""Finds entities by the words that can name them."""

from collections import defaultdict
from collections.abc import Iterable

from grammar.semantic_tree import SpatialWord
from grounding.prepositions import TaughtWords
from grounding.world.entities import Entity, Person, Place, Thing
from lexicon.names import endings, name_key, singular
from lexicon.nouns import kind_of
from lexicon.words import WORDS


class NameIndex:
    """Each table goes from a name's key to ids.

    `exact` holds names and aliases. `kinds` holds what an entity is, and so is a superset: a "coffee table" is also a
    "table" and "furniture". `ids` lets an id be said. `taught` holds the model of each taught spatial word.
    """

    def __init__(self, entities: Iterable[Entity], models: Iterable[object] = ()) -> None:
        self.taught = {
            word: model
            for model in models
            if isinstance(model, TaughtWords)
            for word in model.spatial_words
            if word not in WORDS.prepositions
        }
        self.exact: dict[str, dict[str, None]] = defaultdict(dict)
        self.kinds: dict[str, dict[str, None]] = defaultdict(dict)
        self.ids: dict[str, dict[str, None]] = defaultdict(dict)
        kinds_by_label: dict[tuple[str, ...], set[str]] = {}
        for entity in entities:
            label = label_of(entity)
            if label not in kinds_by_label:
                kinds_by_label[label] = _kinds(label)
            for name in (entity.name, *entity.aliases):
                self.exact[name_key(name)][entity.id] = None
            for key in kinds_by_label[label]:
                self.kinds[key][entity.id] = None
            if not isinstance(entity, Place):
                self.ids[name_key(entity.id)][entity.id] = None
        self.words = {word for key in self.kinds for word in key.split()}

    def __contains__(self, key: object) -> bool:
        if isinstance(key, SpatialWord):
            return key.key in self.taught
        return isinstance(key, str) and (key in self.kinds or key in self.ids or singular(key) in self.kinds)


def label_of(entity: Entity) -> tuple[str, ...]:
    """All the words that the index takes from an entity."""
    category = entity.category if isinstance(entity, Thing) else "person" if isinstance(entity, Person) else "place"
    return entity.name, *entity.aliases, *([category] if category else [])


def _kinds(label: tuple[str, ...]) -> set[str]:
    keys = {ending for name in label for ending in endings(name_key(name))}
    return keys.union(*(kind_of(name).categories for name in label))
