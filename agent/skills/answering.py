"""Planners that only answer."""

from collections import Counter

from agent.dialogue.planning import refusal_for
from agent.dialogue.replies import listed, phrase, reply
from agent.skills.definition import Plan, Refusal, Request
from grammar.meaning import Determiner
from grounding.naming import definite, indefinite, several, whereabouts
from grounding.results import Absent, Candidate
from grounding.scene import Scene
from grounding.world.entities import ROBOT, SPEAKER, Entity
from lexicon.nouns import Trait, kind_of

MAX_LISTED = 8
MAX_LOCATED = 4


def count(request: Request) -> Plan:
    number = len(request.slots["object"])
    return Plan(closing=reply({0: "count_none", 1: "count_one"}.get(number, "count"), count=number))


def describe(request: Request) -> Plan | Refusal:
    scene, question = request.scene, request.slots["question"]
    if question == "holding":
        return Plan(
            closing=reply("holding", thing=definite(scene.holding)) if scene.holding else reply("gripper_empty")
        )
    entities, readings = request.slots["object"], request.said["object"]
    if readings[0].determiner is not Determiner.ALL:
        found = request.grounder.one(readings)
        if isinstance(found, Candidate) and readings[0].determiner is not Determiner.ANY:
            entities = [found.entity]
        elif not entities and question == "where":
            return refusal_for(Absent(readings[0]))
    if not entities:
        return Plan(closing=reply("nobody" if Trait.PERSON in kind_of(readings[0].noun).traits else "nothing"))
    if question == "where":
        return Plan(closing=_locations(scene, entities))
    if question == "which" and len(entities) == 1:
        return Plan(closing=reply("it_is", thing=definite(entities[0]), whereabouts=whereabouts(scene, entities[0])))
    return Plan(closing=reply("list", things=_inventory(entities)))


def _locations(scene: Scene, entities: list[Entity]) -> str:
    sentences = [reply("count", count=len(entities))] if len(entities) > MAX_LOCATED else []
    for entity in entities[:MAX_LOCATED]:
        x, y = scene.box_of(entity).position
        where = whereabouts(scene, entity) or phrase("at_coordinates", x=x, y=y)
        key = {ROBOT: "i_am_at", SPEAKER: "you_are_at"}.get(entity.id, "is_at")
        sentences.append(reply(key, thing=definite(entity), whereabouts=where))
    return " ".join(sentences)


def _inventory(entities: list[Entity]) -> str:
    counts = Counter(map(indefinite, entities))
    examples = {indefinite(entity): entity for entity in entities}
    shown = list(counts.items())[:MAX_LISTED]
    items = [words if number == 1 else several(examples[words], number) for words, number in shown]
    rest = len(entities) - sum(number for _, number in shown)
    return listed([*items, phrase("more", count=rest)] if rest else items)
