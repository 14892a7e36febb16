"""The robot's questions: which one is meant, what was left out, and whether to go ahead."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from agent.dialogue.planning import Missing, Unclear
from agent.dialogue.replies import listed, phrase, reply
from grammar.semantic_tree import ONE, Determiner
from grounding.naming import contrast, definite, whereabouts
from grounding.references import Grounder
from grounding.scene import Scene
from grounding.world.entities import Entity, Person, Thing
from lexicon.names import singular
from lexicon.words import WORDS

MAX_OPTIONS = 4
"""A question that offers more is too long to listen to."""


@dataclass(frozen=True)
class Question:
    """With nothing that it is `about`, it asks for a yes or a no to a whole plan."""

    text: str
    about: Unclear | Missing | None = None


def ask_for(missing: Missing) -> Question:
    return Question(missing.skill.ask[missing.slot], missing)


def ask_which(grounder: Grounder, unclear: Unclear) -> Question:
    description, scene = unclear.ambiguity.description, grounder.scene
    entities = [candidate.entity for candidate in unclear.ambiguity.candidates]
    # A name such as "in front of the copier" cannot follow "which".
    unfit = description.determiner is Determiner.PRONOUN or " the " in description.noun
    noun = ONE if unfit else singular(description.noun)
    if not entities:
        text = reply("what_is_it", text=description.text or "it")
    elif len(entities) == 1:
        text = reply("that_one", thing=f"{definite(entities[0])} {whereabouts(scene, entities[0])}".strip())
    elif len(entities) <= MAX_OPTIONS:
        options = [_option(grounder, entities, index) for index in range(len(entities))]
        text = reply("which", noun=noun, options=listed(options, "or"))
    elif options := _best_split(scene, entities):
        text = reply("which_kind", noun=noun, count=len(entities), options=listed(options, "or"))
    else:
        text = reply("which_of_many", noun=noun, count=len(entities))
    return Question(text, unclear)


def _option(grounder: Grounder, entities: list[Entity], index: int) -> str:
    distance = grounder.scene.distance_to(entities[index])
    numbered = phrase("numbered", ordinal=WORDS.ordinals[index], distance=distance)
    return contrast(grounder, entities[index], entities) or numbered


def _best_split(scene: Scene, entities: list[Entity]) -> list[str]:
    """The answers to the question that leaves the fewest candidates on average: the one with the most entropy."""
    splits = [Counter(attribute(scene, entity) for entity in entities) for attribute in _ATTRIBUTES]
    best = min(splits, key=lambda split: sum(count * math.log(count) for count in split.values()))
    values = [value for value, _ in best.most_common() if value][:MAX_OPTIONS]
    return [] if len(best) < 2 else values + [phrase("another")] * (len(values) < len(best))


def _name(scene: Scene, entity: Entity) -> str:
    return phrase("by_name", name=entity.name) if isinstance(entity, Thing) else definite(entity)


def _look(scene: Scene, entity: Entity) -> str:
    word = entity.color if isinstance(entity, Thing) else entity.pose if isinstance(entity, Person) else None
    return phrase("by_look", word=word) if word else ""


def _room(scene: Scene, entity: Entity) -> str:
    rooms = [place for place in scene.world.places_at(scene.box_of(entity).position) if place is not entity]
    return phrase("by_room", place=definite(next((r for r in rooms if r.outline), rooms[0]))) if rooms else ""


def _support(scene: Scene, entity: Entity) -> str:
    support = scene.world.support(entity) if isinstance(entity, Thing) else None
    return phrase("by_support", thing=definite(support)) if support else ""


_ATTRIBUTES: tuple[Callable[[Scene, Entity], str], ...] = (_name, _look, _room, _support)
