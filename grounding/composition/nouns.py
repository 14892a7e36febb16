"""Which entities a noun can name: by name, alias, category, a detector's classes, synonym, or mere likeness."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from grammar.semantic_tree import ONE, ROOM, Description, Determiner
from grounding.discourse import Discourse
from grounding.fit import Fit
from grounding.scene import Scene
from grounding.world.entities import ROBOT, SPEAKER, Entity, Person, Place, Thing
from grounding.world.geometry import Floats
from grounding.world.index import kinds_of, names_of
from lexicon.names import endings, key_of, name_key, plural, singular
from lexicon.nouns import ALIKE, NOUNS, Noun, Trait, kind_of, lookup
from lexicon.similarity import WordSimilarity
from lexicon.tokens import tokenize

OTHER_NAME = 0.3
"""The weight of a "coffee table" as "the table" beside one that has this very name: enough for the robot to ask."""
OTHER_NUMBER = 0.6
"""The same, for "books" as "the book"."""
LIKENESS = 0.35
"""How true a noun is of a thing that only resembles its bearers: enough to ask about it, never to act."""
PRESUMED = 0.48
"""How true "woman" is of someone of whom nobody has said: enough to go to the only such person, too little to count."""
FURNITURE_APTNESS = 0.05
"""People seldom call a table "the object" while there is a cup to call so."""
NAME_WOULD_DO = 0.15
"""In prose, the weight of a thing that its name alone would have singled out."""
LATER_SENSE = 0.07
"""In prose, the weight of each further sense of a noun against the one before."""


@dataclass(frozen=True)
class Sense:
    """One way to take a description's noun: what it names, and which words are left to narrow that.

    A `guess` names only what resembles the thing that was said.
    """

    fit: Fit
    modifiers: tuple[str, ...]
    generic: bool = False
    guess: bool = False


def senses(scene: Scene, discourse: Discourse, description: Description, places_first: bool) -> Iterator[Sense]:
    """The longest name first: "green works" before green "works". Then an id, and then guesses. None is empty."""
    return (sense for sense in _senses(scene, discourse, description, places_first) if sense.fit.entities)


def merged(scene: Scene, found: Iterable[Sense]) -> Sense | None:
    """All senses as one. In prose "the cabinet" may well be a dresser, even beside a cabinet."""
    first, rows = None, dict[str, tuple[Entity, float, float]]()
    for sense in found:
        first, factor = first or sense, LATER_SENSE ** (bool(first) + bool(first and sense.guess and not first.guess))
        for entity, truth, weight in zip(sense.fit.entities, sense.fit.truth, sense.fit.prior, strict=True):
            rows.setdefault(entity.id, (entity, truth * factor**0.5, weight * factor))
    if first is None:
        return None
    entities, truths, weights = zip(*rows.values(), strict=True)
    fit = Fit.of(scene, list(entities), first.fit.plural)
    return replace(first, fit=replace(fit, truth=np.array(truths), prior=np.array(weights)))


def needing_words(scene: Scene, fit: Fit) -> Floats:
    """The only thing of its name is seldom the one that somebody took the trouble to describe."""
    exact = scene.world.index.exact
    return np.where([len(exact.get(name_key(entity.name), ())) == 1 for entity in fit.entities], NAME_WOULD_DO, 1.0)


def as_name(scene: Scene, area: Description) -> Description | None:
    """A place that was named "front of the table" outranks the area in front of a table."""
    words = name_key(area.text).split()
    inner = [relation for part in area.walk() for relation in part.relations][1:]
    for room in [(), *((relation,) for relation in inner if relation.preposition in ("in", "at"))]:
        said = " ".join(words[: len(words) - len(tokenize(room[0].landmarks[0].text)) - 1] if room else words)
        for name in (said, re.sub(r"^(in|at|on) (the )?", "", said)):
            if " " in name and scene.world.place(name):
                return Description(area.text, name, relations=room)
    return None


def own_room(scene: Scene) -> Place | None:
    places = scene.world.places_at(scene.pose.position) if scene.pose else []
    return next((place for place in places if place.outline), None)


def _senses(scene: Scene, discourse: Discourse, description: Description, places_first: bool) -> Iterator[Sense]:
    modifiers, noun, world = description.modifiers, description.noun, scene.world
    if description.determiner is Determiner.PRONOUN:
        yield Sense(_fit(scene, [_antecedent(scene, discourse, noun)]), ())
        return
    if description.determiner is Determiner.THIS and noun == ROOM and (room := own_room(scene)):
        yield Sense(Fit.of(scene, [room]), modifiers)
        return
    if description.determiner is Determiner.THIS and discourse.pointed:
        for sense in _senses(scene, Discourse(), description, places_first):
            pointed = np.array([entity.id == discourse.pointed for entity in sense.fit.entities], dtype=bool)
            yield replace(sense, fit=_fit(scene, [discourse.pointed]) if sense.generic else sense.fit.only(pointed))
        return
    keys = [key_of([*modifiers[split:], *noun.split()]) for split in range(len(modifiers) + 1)]
    for split, key in enumerate(keys):
        # "The mug" is no cup while there is a mug.
        for names in ([key], sorted((lookup(key) or Noun()).synonyms - {key, singular(key)})):
            fit = _preferred(scene, _named(scene, names), key, places_first)
            yield Sense(replace(fit, plural=singular(key) != key and key not in world.index.kinds), modifiers[:split])
    traits = (lookup(noun) or Noun()).traits
    if noun in (ONE, "ones") and discourse.options:
        yield Sense(_fit(scene, discourse.options), modifiers)
    elif noun in (ONE, "ones") or Trait.ANYTHING in traits:
        last = world.thing(discourse.thing) if Trait.ANYTHING not in traits else None
        things: list[Entity] = [thing for thing in world.things if last is None or thing.name == last.name]
        fit = Fit.of(scene, things, singular(noun) != noun)
        yield Sense(replace(fit, prior=np.where(fit.handy, 1, FURNITURE_APTNESS)), modifiers, generic=True)
    elif Trait.ROBOT in traits:
        yield Sense(_fit(scene, [ROBOT]), modifiers)
    elif Trait.PERSON in traits:
        fit = Fit.of(scene, [it for it in world.people if _may_be(it, kind_of(noun))], singular(noun) != noun)
        yield Sense(replace(fit, truth=PRESUMED * fit.truth), modifiers)
    yield Sense(_fit(scene, world.index.ids.get(keys[0], ())), ())
    for split, key in enumerate(keys if noun not in (ONE, "ones") else ()):
        fit = _named(scene, _resembling(scene, key) if split == len(modifiers) or lookup(key) else ())
        yield Sense(replace(fit, truth=LIKENESS * fit.truth), modifiers[:split], guess=True)


def _named(scene: Scene, names: Iterable[str]) -> Fit:
    index, weights, forms = scene.world.index, dict[str, float](), set[str]()
    for name in names:
        key = name if name in index.kinds else index.unspaced.get(name.replace(" ", ""), name)
        other = singular(key) if singular(key) != key else plural(key)
        # "Glasses" are no glass.
        distinct = key in NOUNS and other in NOUNS and (key in index.kinds or len(other) > len(key))
        for form, weight in ((key, 1.0), (other, OTHER_NUMBER))[: 2 - distinct]:
            forms.add(form)
            for id in index.kinds.get(form, ()):
                weights[id] = max(weights.get(id, 0), weight * (1 if id in index.exact.get(form, ()) else OTHER_NAME))
    fit = _as_declared(_fit(scene, weights), forms)
    truth = np.array([_chance(entity, forms) for entity in fit.entities])
    return replace(fit, truth=truth, prior=truth * np.array([weights[entity.id] for entity in fit.entities]))


def _may_be(person: Person, noun: Noun) -> bool:
    """A "child" may be a girl, but a "man" may not."""
    said = [kind for kind in map(kind_of, names_of(person)) if Trait.PERSON in kind.traits]
    return all(kind.synonyms <= noun.synonyms | noun.categories for kind in said)


def _as_declared(fit: Fit, keys: set[str]) -> Fit:
    """A world that has a category "food" and another "fruit" has said that its pear is no food."""
    declared = [name_key(it.category) if isinstance(it, Thing) and it.category else None for it in fit.entities]
    if keys.isdisjoint(declared):
        return fit
    named = [any(keys.intersection(endings(name_key(name))) for name in names_of(it)) for it in fit.entities]
    return fit.only(np.array([category is None for category in declared]) | named)


def _chance(entity: Entity, keys: set[str]) -> float:
    """p(w | o), which with a uniform prior is also the weight of o given w."""
    if not isinstance(entity, Thing) or not entity.classes:
        return 1.0
    guesses = {name_key(name) for name, _ in entity.classes}
    if any(keys & kinds_of(name) for name in names_of(entity) if name_key(name) not in guesses):
        return 1.0
    return min(sum(chance for name, chance in entity.classes if keys & kinds_of(name)), 1.0)


def _resembling(scene: Scene, key: str) -> list[str]:
    """A noun of the lexicon is a real thing of its own, so only the lexicon can say what might pass for it."""
    index = scene.world.index
    if lookup(key) or key in index or key in (ONE, "ones"):
        return sorted(ALIKE.get(singular(key), ()))
    similarity = scene.world.learned(WordSimilarity)
    return similarity.closest(key, sorted(index.exact)) if similarity else []


def _preferred(scene: Scene, fit: Fit, key: str, places_first: bool) -> Fit:
    """A place's name is proper: "the bedroom" is not the guest bedroom. One goes to places, but handles things."""
    others = np.array([not isinstance(entity, Place) for entity in fit.entities], dtype=bool)
    exact = scene.world.index.exact.get(key, ())
    proper = ~others & np.array([entity.id in exact for entity in fit.entities], dtype=bool)
    return next(
        (fit.only(kept) for kept in ((proper, others) if places_first else (others, proper)) if kept.any()), fit
    )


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


def _fit(scene: Scene, ids: Iterable[str | None]) -> Fit:
    return Fit.of(scene, [entity for entity in map(scene.entity, ids) if entity is not None])
