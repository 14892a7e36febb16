"""Which entities a noun can name."""

from collections.abc import Iterator
from dataclasses import dataclass

from grammar.semantic_tree import ONE, Description, Determiner
from grounding.scene import Scene
from grounding.world.entities import ROBOT, SPEAKER, Entity, Place
from lexicon.names import key_of, plural, singular
from lexicon.nouns import Noun, Trait, lookup


@dataclass(frozen=True)
class Discourse:
    """The ids that the conversation has made it possible to refer to without a name."""

    thing: str | None = None
    person: str | None = None
    place: str | None = None
    pointed: str | None = None
    options: tuple[str, ...] = ()
    """What the last question offered: "the red one" is one of these."""


@dataclass(frozen=True)
class Sense:
    """One way to take a description's noun: what it names, and which words are left to narrow that."""

    entities: list[Entity]
    modifiers: tuple[str, ...]
    plural: bool = False
    generic: bool = False


def senses(scene: Scene, discourse: Discourse, description: Description, places_first: bool) -> Iterator[Sense]:
    """The longest name first: "green works" before green "works". An id is tried last."""
    modifiers, world = description.modifiers, scene.world
    if description.determiner is Determiner.PRONOUN:
        yield Sense(_entities(scene, _antecedent(scene, discourse, description.noun)), ())
        return
    if description.determiner is Determiner.THIS and discourse.pointed:
        pointed = _entities(scene, discourse.pointed)
        for sense in senses(scene, Discourse(), description, places_first):
            yield Sense([entity for entity in pointed if entity in sense.entities or sense.generic], sense.modifiers)
        return
    keys = [key_of([*modifiers[split:], *description.noun.split()]) for split in range(len(modifiers) + 1)]
    for split, key in enumerate(keys):
        for ids, many in _named(scene, key):
            yield Sense(_preferred(scene, ids, key, places_first), modifiers[:split], many)
    traits = (lookup(description.noun) or Noun()).traits
    if description.noun in (ONE, "ones"):
        yield Sense(_alternatives(scene, discourse), modifiers, generic=not discourse.options)
    elif Trait.ANYTHING in traits:
        yield Sense(list(world.things), modifiers, singular(description.noun) != description.noun, generic=True)
    elif Trait.ROBOT in traits:
        yield Sense(_entities(scene, ROBOT), modifiers)
    yield Sense(_entities(scene, *world.index.ids.get(keys[0], ())), ())


def _named(scene: Scene, key: str) -> Iterator[tuple[list[str], bool]]:
    """What has this very name, or else a synonym of it: "the mug" is no cup while there is a mug."""
    kinds = scene.world.index.kinds
    many = singular(key) != key
    if key in kinds:
        yield list(kinds[key]), False
    forms = [singular(key) if many else plural(key), *sorted((lookup(key) or Noun()).synonyms)]
    for ids in (kinds.get(forms[0]), {id: None for form in forms[1:] for id in kinds.get(form, ())}):
        if ids:
            yield list(ids), many


def _preferred(scene: Scene, ids: list[str], key: str, places_first: bool) -> list[Entity]:
    """A place's name is proper: "the bedroom" is not the guest bedroom. One goes to places, but handles things."""
    entities = _entities(scene, *ids)
    others: list[Entity] = [entity for entity in entities if not isinstance(entity, Place)]
    exact = scene.world.index.exact.get(key, ())
    proper: list[Entity] = [entity for entity in entities if isinstance(entity, Place) and entity.id in exact]
    return (proper or others or entities) if places_first else (others or proper or entities)


def _antecedent(scene: Scene, discourse: Discourse, pronoun: str) -> str | None:
    held = scene.holding.id if scene.holding else None
    return {
        "speaker": SPEAKER,
        "here": SPEAKER,
        "robot": ROBOT,
        "thing": discourse.thing or held,
        "person": discourse.person,
        "there": discourse.place,
    }[pronoun]


def _alternatives(scene: Scene, discourse: Discourse) -> list[Entity]:
    if discourse.options:
        return _entities(scene, *discourse.options)
    last = scene.world.thing(discourse.thing)
    return [thing for thing in scene.world.things if last is None or thing.name == last.name]


def _entities(scene: Scene, *ids: str | None) -> list[Entity]:
    return [entity for entity in map(scene.entity, ids) if entity is not None]
