"""Grounds the words in a slot as its kind says."""

from collections.abc import Container, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from agent.skills.definition import Skill, Value
from agent.skills.slots import VERBATIM, SlotKind
from grammar.semantic_tree import Description, Determiner
from grounding.rascam.landmarks import in_range
from grounding.recollection import hearsay
from grounding.references import Grounder, Preference
from grounding.results import Candidate, Problem
from grounding.stances import VISITING_DISTANCE
from grounding.world.entities import Entity, Person, Place, Thing
from lexicon.names import name_key, singular

PREFERENCES: dict[SlotKind, Preference] = {
    SlotKind.PORTABLE: lambda entity: isinstance(entity, Thing) and entity.graspable,
    SlotKind.SWITCHABLE: lambda entity: isinstance(entity, Thing) and entity.switchable,
    SlotKind.PERSON: lambda entity: isinstance(entity, Person),
}


def _at_hand(grounder: Grounder, readings: list[Description], prefer: Preference) -> Preference:
    """After "go to the kitchen", "the book" is the one there, if one is."""
    scene, gone_to = grounder.scene, grounder.scene.entity(grounder.discourse.place)
    if gone_to is None or scene.pose is None or gone_to.box.gap(scene.pose.position) > VISITING_DISTANCE:
        return prefer
    rooms = [
        it for it in (gone_to, *scene.world.places_at(gone_to.box.position)) if isinstance(it, Place) and it.outline
    ]
    fitting = grounder.every(readings, prefer)
    upon: list[Entity] = [
        it for it in fitting if isinstance(it, Thing) and scene.world.base(it) is gone_to and it is not gone_to
    ]
    here = upon or [it for it in fitting if rooms and rooms[0].contains(np.array([scene.box_of(it).position]))[0]]
    return (lambda entity: entity in here) if here else prefer


def ground_slot(
    kind: SlotKind, readings: list[Description], grounder: Grounder, earlier: Mapping[str, Value], onward: bool
) -> Candidate | Value | Problem:
    if kind in VERBATIM:
        return readings[0]
    if kind is SlotKind.THINGS:
        # What was only heard of can still be asked about.
        return [] if hearsay(grounder, readings[0]) and not grounder.every(readings) else grounder.all(readings)
    if kind is SlotKind.NEARBY:
        return grounder.one(readings, partial(in_range, grounder.scene))
    if kind is SlotKind.PLACE:
        # In "put the cup next to the cup", the second cup is another one.
        return grounder.location(readings, lambda entity: all(entity is not value for value in earlier.values()))
    prefer = PREFERENCES.get(kind, lambda entity: True)
    return grounder.one(readings, _at_hand(grounder, readings, prefer) if onward and not earlier else prefer)


def evident_filler(skill: Skill, said: Container[str], grounder: Grounder) -> Description | None:
    """For an object that was left out: what the robot holds, if it is to go somewhere, or whom it has come to."""
    scene, kind = grounder.scene, skill.slots.get("object")
    person = scene.entity(grounder.discourse.person)
    if "object" in said or "object" not in skill.ask:
        return None
    if kind is SlotKind.PORTABLE and "destination" in skill.slots and scene.holding:
        return (
            Description("it", "thing", Determiner.PRONOUN)
            if grounder.discourse.thing in (None, scene.holding.id)
            else None
        )
    if kind is SlotKind.PERSON and person and scene.distance_to(person) < VISITING_DISTANCE:
        return Description("them", "person", Determiner.PRONOUN)
    return None


def with_them_resolved(description: Description, kind: SlotKind, grounder: Grounder) -> Description:
    """Makes "them" a person, as in "greet Sam and follow them", unless it can be the keys."""
    if description.determiner is not Determiner.PRONOUN or description.text.lower().split()[:1] != ["them"]:
        return description
    thing = grounder.scene.world.thing(grounder.discourse.thing) or grounder.scene.holding
    plural_thing = thing is not None and singular(name_key(thing.name)) != name_key(thing.name)
    is_person = grounder.discourse.person and (kind is SlotKind.PERSON or not plural_thing)
    return replace(description, noun="person") if is_person else description
