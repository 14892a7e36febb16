"""The way back: from an entity to words that single it out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from grammar.semantic_tree import ONE, OWN_SIDES, Description, Relation
from grounding.frames.words import SpatialWords
from grounding.nouns import Discourse
from grounding.references import Grounder
from grounding.results import ACT_THRESHOLD, Area
from grounding.scene import Scene
from grounding.world.entities import ROBOT, SPEAKER, Entity, Person, Place, Thing
from grounding.world.geometry import Boxes
from lexicon.coinages import said
from lexicon.names import name_key, plural, singular
from lexicon.nouns import Trait, lookup
from lexicon.words import WORDS

NEARBY_LANDMARKS = 3
"""How many of a thing's neighbours are tried as landmarks."""


def definite(entity: Entity) -> str:
    """As the robot says it, with its colour: "the red cup", "Anna", "you"."""
    if isinstance(entity, Person):
        noun = lookup(name_key(entity.name))
        common = noun is not None and Trait.PERSON in noun.traits
        return {ROBOT: "me", SPEAKER: "you"}.get(entity.id, f"the {entity.name}" if common else entity.name)
    if isinstance(entity, Place) and entity.name.lower().startswith("in front of "):
        return f"the {entity.name[3:]}"
    if isinstance(entity, Place) and name_key(entity.name).rpartition(" ")[2].isdigit():
        return entity.name
    first = entity.name.replace("\u2019", "'").lower().split()[0]
    return entity.name if first.endswith("'s") or first == "the" else f"the {_label(entity)}"


def indefinite(entity: Entity) -> str:
    if not isinstance(entity, Thing):
        return definite(entity)
    label = _label(entity)
    return label if singular(label) != label else f"{'an' if label[0].lower() in 'aeiou' else 'a'} {label}"


def several(entity: Entity, count: int) -> str:
    return f"{count} {plural(entity.name if isinstance(entity, Person) else _label(entity))}"


def preposition_text(preposition: str) -> str:
    preposition = OWN_SIDES.get(preposition, preposition)
    return WORDS.prepositions.get(preposition, [said(preposition)])[0]


def area_text(area: Area) -> str:
    return " and ".join(
        f"{'not ' * constraint.negated}{preposition_text(constraint.preposition)} "
        + (" and ".join(map(definite, constraint.landmarks)) or "the floor")
        + f", {constraint.remark}" * bool(constraint.remark)
        for constraint in area.constraints
    )


def whereabouts(scene: Scene, entity: Entity) -> str:
    """Such as "on the table in the kitchen"; empty if nothing can be said."""
    parts = []
    if isinstance(entity, Thing) and (holder := scene.entity(entity.holder)):
        return f"with {definite(holder)}"
    if isinstance(entity, Thing) and (support := scene.world.support(entity)):
        parts.append(f"{_resting(entity, support)} {definite(support)}")
    if located := SpatialWords.of(scene.world).locate(scene, entity):
        parts.append(f"{preposition_text(located[0])} {definite(located[1])}")
    places = scene.world.places_at(entity.box.position)
    if isinstance(entity, Place):
        places = places[places.index(entity) + 1 :] if entity in places else []
    if not parts and places and not places[0].outline and places[1:]:
        parts.append(f"at {definite(places.pop(0))}")
    rooms = [place for place in places if place.outline] or places
    return " ".join([*parts, *(f"{'in' if room.outline else 'at'} {definite(room)}" for room in rooms[:1])])


def contrast(grounder: Grounder, entity: Entity, rivals: Sequence[Entity]) -> str | None:
    """Words that tell the entity from its rivals, such as "the red one". They are checked by grounding them."""
    options = tuple(dict.fromkeys([entity.id, *(rival.id for rival in rivals)]))
    among = replace(grounder, discourse=Discourse(options=options), chosen={})
    if all(name_key(rival.name) != name_key(entity.name) for rival in rivals if rival is not entity):
        return definite(entity)
    for description in _attempts(grounder.scene, entity):
        ranking = among.rank([description])
        if ranking and ranking[0].entity.id == entity.id and ranking[0].probability >= ACT_THRESHOLD:
            return description.text
    return None


def _attempts(scene: Scene, entity: Entity) -> Iterator[Description]:
    """The plainest first."""
    for word in (entity.color,) if isinstance(entity, Thing) else (entity.pose,) if isinstance(entity, Person) else ():
        if word:
            yield Description(f"the {word} one", ONE, modifiers=tuple(name_key(word).split()))
    for place in scene.world.places_at(scene.box_of(entity).position):
        if place.outline and place is not entity:
            yield _related("in", place)
    if isinstance(entity, Thing) and (support := scene.world.support(entity)):
        yield _related(_resting(entity, support), support)
    boxes = scene.world.standing_boxes
    neighbours = (scene.world.standing[row] for row in np.argsort(boxes.gap(Boxes.of([entity.box])))[:20])
    for neighbour in [thing for thing in neighbours if thing.name != entity.name][:NEARBY_LANDMARKS]:
        for preposition in ("next_to", "left_of", "right_of", "behind", "in_front_of"):
            yield _related(preposition, neighbour)
    for word in ("left", "right", "middle", "biggest", "smallest", "nearest", "farthest"):
        yield Description(f"the {word} one", ONE, modifiers=(word,))


def _related(preposition: str, landmark: Entity) -> Description:
    color = tuple(landmark.color.split()) if isinstance(landmark, Thing) and landmark.color else ()
    named = Description(definite(landmark), name_key(landmark.name), modifiers=color)
    text = f"the one {preposition_text(preposition)} {named.text}"
    return Description(text, ONE, relations=(Relation(preposition, (named,)),))


def _resting(thing: Thing, support: Thing) -> str:
    return "in" if support.container and thing.box.bottom < support.box.top - 0.02 else "on"


def _label(entity: Thing | Place) -> str:
    colored = isinstance(entity, Thing) and entity.color and entity.color not in entity.name.lower()
    return f"{entity.color} {entity.name}" if isinstance(entity, Thing) and colored else entity.name
