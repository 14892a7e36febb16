"""Qualities that one entity has by itself: a colour, a state, a pose, a word of its name, the room that it is in."""

import numpy as np

from grammar.semantic_tree import Description, Determiner
from grounding.beliefs.history import is_remembered
from grounding.composition import people
from grounding.composition.colors import color_fit, measured_color
from grounding.composition.nouns import own_room
from grounding.discourse import Discourse
from grounding.fit import Fit
from grounding.prepositions import Judgement
from grounding.scene import Scene
from grounding.world.entities import Entity, Person, Thing
from grounding.world.geometry import Bools, Floats
from grounding.world.index import names_of
from lexicon.names import name_key
from lexicon.nouns import lookup
from lexicon.words import ADJECTIVES, COLORS, WORDS

UNSEEN = 0.3
"""The chance that a thing has a quality which nobody has reported: enough to ask about it, never to act."""
UNSEEN_APTNESS = 0.05
"""Such a thing hardly rivals one that is known to have the quality."""

_LAST, _OTHER = "last", "other"
_OPPOSITES = {"open": "closed", "closed": "open", "full": "empty", "empty": "full", "clean": "dirty", "dirty": "clean"}


def is_known(scene: Scene, word: str) -> bool:
    """Whether the world or the lexicon accounts for a word in a description."""
    world = scene.world
    return bool(
        word in ADJECTIVES
        or word in ("one", "ones")
        or people.is_personal(word)
        or lookup(word)
        or word in world.index
        or word in world.index.words
        or is_remembered(world, word)
        or any(word in qualities(entity) for entity in world.entities.values())
    )


def joined(scene: Scene, modifiers: tuple[str, ...]) -> tuple[str, ...]:
    """With the words of a place's name as one: "the living room table"."""
    for length in range(len(modifiers), 1, -1):
        for start in range(len(modifiers) - length + 1):
            if scene.world.place(name := " ".join(modifiers[start : start + length])):
                return *modifiers[:start], name, *modifiers[start + length :]
    return modifiers


def quality(scene: Scene, discourse: Discourse, word: str, fit: Fit) -> Judgement:
    """A place's name fits what is in it, as in "the kitchen table"."""
    if word == _OTHER:
        truth = 1.0 - _spoken_of(scene, discourse, fit)
    elif word == _LAST or word in WORDS.ordinals:
        truth = _counted(discourse.options, word, fit)
    else:
        truth = np.array([_truth(entity, COLORS.get(word, word)) for entity in fit.entities], dtype=float)
        if place := scene.world.place(word):
            truth = np.fmax(truth, place.contains(fit.boxes.xy))
    unseen = np.isnan(truth)
    return Judgement(np.where(unseen, UNSEEN, truth), np.where(unseen, UNSEEN_APTNESS, 1))


def qualities(entity: Entity) -> set[str]:
    texts: list[str | None] = list(names_of(entity))
    if isinstance(entity, Person):
        texts += [entity.pose, entity.gesture, entity.clothes]
    elif isinstance(entity, Thing):
        texts += [entity.color, entity.state]
    return {COLORS.get(word, word) for text in texts if text for word in name_key(text).split()}


def lacks_antecedent(scene: Scene, discourse: Discourse, description: Description, fit: Fit) -> bool:
    """Whether it is "the other" of several, none of which came before."""
    other = _OTHER in description.modifiers and description.determiner is Determiner.THE
    return other and len(fit.entities) > 1 and not _spoken_of(scene, discourse, fit).any()


def _spoken_of(scene: Scene, discourse: Discourse, fit: Fit) -> Bools:
    """The room that the robot is in needs no mention."""
    room = own_room(scene)
    ids = discourse.thing, discourse.person, discourse.place, room and room.id
    return np.array([entity.id in ids for entity in fit.entities], dtype=bool)


def _counted(options: tuple[str, ...], word: str, fit: Fit) -> Floats:
    """Along the options of the last question. Without one, it is not known from which end to count."""
    index = -1 if word == _LAST else WORDS.ordinals.index(word)
    if not options:
        return np.full(len(fit.entities), np.nan if index < len(fit.entities) else 0.0)
    return np.array([entity.id in options[index:][:1] for entity in fit.entities], dtype=float)


def _truth(entity: Entity, word: str) -> float:
    """Not a number where it is not known."""
    if isinstance(entity, Person) and not any(word in name_key(name).split() for name in names_of(entity)):
        holds = people.attribute(entity, word)
        return np.nan if holds is None else holds
    if word in COLORS and (rgb := measured_color(entity)):
        named = any(word in name_key(name).split() for name in names_of(entity))
        return max(color_fit(word, rgb), named, 0.5 * (word in qualities(entity)))
    own = qualities(entity)
    if word in own or word in WORDS.people.poses:
        return 1.0
    colorless = word in COLORS and isinstance(entity, Thing) and entity.color is None
    return np.nan if colorless or (word in WORDS.unseen and _OPPOSITES.get(word) not in own) else 0.0
