"""The way back: from an entity to words that single it out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

import numpy as np

from grammar.semantic_tree import ONE, OUTSIDE, OWN_SIDES, WITH, Description, Relation
from grounding.composition.people import WEARING
from grounding.discourse import Discourse
from grounding.prepositions import RESTING
from grounding.rascam.words import SpatialWords
from grounding.references import Grounder
from grounding.results import ACT_THRESHOLD, Area, Constraint
from grounding.scene import Scene
from grounding.world.entities import ROBOT, SPEAKER, Entity, Person, Place, Thing
from grounding.world.geometry import Boxes
from lexicon.coinages import said
from lexicon.names import name_key, plural, singular
from lexicon.nouns import Trait, lookup
from lexicon.words import EXTREMES, WORDS

NEARBY_LANDMARKS = 3
"""How many of a thing's neighbours are tried as landmarks."""
MAX_PAIRS = 40
SURELY = (1 + ACT_THRESHOLD) / 2
"""The robot's own words need a margin, since the answer that repeats them is also heard with some doubt."""


@dataclass(frozen=True)
class _Phrase:
    """A modifier or a relation, as it is said. One that `leads` stands before the noun."""

    text: str
    modifier: str = ""
    relation: Relation | None = None
    leads: bool = False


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
    """Such as "on the table left of the plate and behind the cup"."""
    first, *rest = map(_constraint_text, area.constraints or [Constraint("on", ())])
    joint = " " if area.constraints and area.constraints[0].preposition in RESTING else " and "
    return joint.join(filter(None, [first, " and ".join(rest)]))


def whereabouts(scene: Scene, entity: Entity) -> str:
    """Such as "on the table in the kitchen"; empty if nothing can be said."""
    parts = []
    if isinstance(entity, Thing) and (holder := scene.entity(entity.holder)):
        return f"with {definite(holder)}"
    if isinstance(entity, Thing) and (support := scene.world.support(entity)):
        parts.append(f"{_resting(entity, support)} {definite(support)}")
    elif isinstance(entity, Thing) and (roof := scene.world.shelter(entity)):
        parts.append(f"under {definite(roof)}")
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
    """Words that tell the entity from its rivals, such as "the red one"."""
    if all(name_key(rival.name) != name_key(entity.name) for rival in rivals if rival is not entity):
        return definite(entity)
    options = tuple(dict.fromkeys([entity.id, *(rival.id for rival in rivals)]))
    return _shortest(replace(grounder, discourse=Discourse(options=options), chosen={}), entity, ONE, ONE)


def singled_out(grounder: Grounder, entity: Entity) -> str:
    """As `definite`, with as few phrases as tell it from all else in the world: "the book on the desk"."""
    if not isinstance(entity, Thing) or not definite(entity).startswith("the ") or entity.holder:
        return definite(entity)
    afresh = replace(grounder, discourse=Discourse(), chosen={})
    return _shortest(afresh, entity, name_key(entity.name), entity.name) or definite(entity)


def _shortest(grounder: Grounder, entity: Entity, noun: str, name: str) -> str | None:
    """The fewest phrases, and of those the plainest, that the robot itself would act on."""

    def described(phrases: Sequence[_Phrase]) -> Description:
        # A comparison stands before a quality: "the biggest red cup".
        modifiers = tuple(phrase.modifier for phrase in phrases[::-1] if phrase.modifier)
        relations = tuple(phrase.relation for phrase in phrases if phrase.relation)
        before = [phrase.text for phrase in phrases[::-1] if phrase.leads]
        after = " and ".join(phrase.text for phrase in phrases if not phrase.leads)
        return Description(
            " ".join(["the", *before, name, after]).strip(), noun, modifiers=modifiers, relations=relations
        )

    def is_enough(description: Description) -> bool:
        ranking = grounder.rank([description])
        return bool(ranking) and ranking[0].entity.id == entity.id and ranking[0].probability >= SURELY

    if is_enough(bare := described([])):
        return bare.text
    true = []
    for phrase in _phrases(grounder.scene, entity):
        if is_enough(description := described([phrase])):
            return description.text
        if phrase.modifier in EXTREMES or entity in grounder.every([description]):
            true.append(phrase)
    pairs = (described(pair) for pair in combinations(true, 2) if pair[0].modifier not in EXTREMES)
    return next((description.text for description in islice(pairs, MAX_PAIRS) if is_enough(description)), None)


def _phrases(scene: Scene, entity: Entity) -> Iterator[_Phrase]:
    """The plainest first."""
    if (
        isinstance(entity, Thing)
        and entity.color
        and entity.color not in entity.name.lower()
        and " " not in entity.color
    ):
        yield _Phrase(entity.color, entity.color, leads=True)
    if isinstance(entity, Person):
        for text in filter(None, (entity.pose, entity.gesture)):
            yield _Phrase(text, name_key(text), leads=" " not in text)
        if entity.clothes and " and " not in entity.clothes:
            yield _Phrase(f"in the {entity.clothes}", f"{WEARING} {name_key(entity.clothes)}")
    for place in scene.world.places_at(scene.box_of(entity).position):
        if place.outline and place is not entity:
            yield _related("in", place)
    support = scene.world.support(entity) if isinstance(entity, Thing) else None
    if support and isinstance(entity, Thing):
        yield _related(_resting(entity, support), support)
    world = scene.world
    nearest = (world.standing[row] for row in np.argsort(world.standing_boxes.distance(Boxes.of([entity.box])))[:20])
    for neighbour in [thing for thing in nearest if thing.name != entity.name and thing is not support][
        :NEARBY_LANDMARKS
    ]:
        for preposition in (WITH, "under", "next_to", "left_of", "right_of", "behind", "in_front_of"):
            yield _related(preposition, neighbour)
    for word in ("left", "right", "middle", "biggest", "smallest", "nearest", "farthest", "highest", "lowest"):
        yield _Phrase(word, word, leads=True)


def _related(preposition: str, landmark: Entity) -> _Phrase:
    color = tuple(landmark.color.split()) if isinstance(landmark, Thing) and landmark.color else ()
    named = Description(definite(landmark), name_key(landmark.name), modifiers=color)
    return _Phrase(f"{preposition_text(preposition)} {named.text}", relation=Relation(preposition, (named,)))


def _constraint_text(constraint: Constraint) -> str:
    names = list(map(definite, constraint.landmarks))
    twins = len(names) == 2 and names[0] == names[1] and names[0].startswith("the ")
    landmarks = f"the two {plural(names[0].removeprefix('the '))}" if twins else " and ".join(names)
    text = f"{'not ' * constraint.negated}{preposition_text(constraint.preposition)} {landmarks or 'the floor'}"
    if constraint.preposition == "in" and constraint.negated:
        text = f"{preposition_text(OUTSIDE)} {landmarks}"
    elif constraint.preposition in OWN_SIDES and not constraint.negated:
        text = f"on {landmarks}'s own {constraint.preposition.removeprefix('own_')}"
    return ", ".join(filter(None, [text, constraint.remark]))


def _resting(thing: Thing, support: Thing) -> str:
    return "in" if support.container and thing.box.bottom < support.box.top - 0.02 else "on"


def _label(entity: Thing | Place) -> str:
    colored = isinstance(entity, Thing) and entity.color and entity.color not in entity.name.lower()
    return f"{entity.color} {entity.name}" if isinstance(entity, Thing) and colored else entity.name
