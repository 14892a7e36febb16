"""Planners that only answer."""

import math
from itertools import islice

from agent.dialogue.planning import refusal_for
from agent.dialogue.replies import listed, phrase, reply
from agent.dialogue.searching import looking_from
from agent.skills.definition import Plan, Refusal, Request
from agent.skills.listing import inventory
from agent.skills.people import tell
from agent.skills.recalling import recollection
from grammar.semantic_tree import Determiner
from grounding.beliefs.history import history_of
from grounding.naming import definite, whereabouts
from grounding.results import Absent, Candidate
from grounding.scene import Scene
from grounding.search import search_stops
from grounding.world.entities import ROBOT, SPEAKER, Entity, Person, Thing
from lexicon.nouns import Trait, kind_of
from lexicon.words import EXTREMES

MAX_LOCATED = 4
MAX_SURVEYED = 12
"""Stops that the robot makes to answer one question."""
FRESH = 60.0
"""Seconds for which a look at a piece of furniture is good enough for an answer."""
_PROPERTIES = ("name", "pose", "gesture", "clothes", "color", "weight", "state", "activity")


def count(request: Request) -> Plan | Refusal:
    if survey := _survey(request):
        return survey
    number = len(request.slots["object"])
    words = reply({0: "count_none", 1: "count_one"}.get(number, "count"), count=number)
    return tell(request, request.slots.get("destination"), words)


def describe(request: Request) -> Plan | Refusal:
    if survey := _survey(request):
        return survey
    words = _description(request)
    return words if isinstance(words, Refusal) else tell(request, request.slots.get("destination"), words)


def compare(request: Request) -> Plan:
    word, pair = request.slots["measure"], (request.slots["object"], request.slots["other"])
    if word in ("heavier", "lighter"):
        if unweighed := [entity for entity in pair if getattr(entity, "weight", None) is None]:
            return Plan(closing=_property(unweighed[0], "weight"))
        first, second = (entity.weight for entity in pair)
    else:
        first, second = (it.box.size[2] if word in ("taller", "shorter") else math.prod(it.box.size) for it in pair)
    holds = first > second if word in ("bigger", "taller", "heavier") else first < second
    return Plan(closing=reply("just_yes" if holds else "just_no"))


def _survey(request: Request) -> Plan | None:
    """A robot that sees by a camera goes to look at the place that it is asked about, unless it has just done so."""
    history = history_of(request.scene.world)
    said = request.said["object"][0] if request.said.get("object") else None
    if history.looked is None or said is None or not said.relations or request.slots.get("question") == "where":
        return None
    searched = request.situation.searched
    for stop in islice(search_stops(request.grounder, said, searched), max(MAX_SURVEYED - len(searched), 0)):
        seen = history.stay(stop.place).seen if isinstance(stop.place, Thing) else None
        if seen is None or history.now - seen > FRESH:
            return looking_from(stop, phrase("to_survey"), request.situation)
    return None


def _description(request: Request) -> str | Refusal:
    scene, question = request.scene, request.slots["question"]
    if question == "holding":
        return reply("holding", thing=definite(scene.holding)) if scene.holding else reply("gripper_empty")
    if "object" not in request.slots:
        return Refusal(reply("not_understood"))
    entities, readings = request.slots["object"], request.said["object"]
    recalled = recollection(request.grounder, readings) if question == "where" else ""
    if recalled and not entities:
        return recalled
    if question == "whether":
        bare = readings[0].determiner is Determiner.PRONOUN or readings[0].text.lower().startswith("the ")
        return reply("no") if not entities else reply("just_yes") if bare else reply("yes", things=inventory(entities))
    if readings[0].determiner is not Determiner.ALL:
        found = request.grounder.one(readings)
        if isinstance(found, Candidate) and readings[0].determiner is not Determiner.ANY:
            entities = [found.entity]
        elif not entities and question in ("where", *_PROPERTIES):
            return refusal_for(Absent(readings[0]))
    if not entities:
        return reply("nobody" if Trait.PERSON in kind_of(readings[0].noun).traits else "nothing")
    by_weight = any(EXTREMES.get(word) in ("heaviest", "lightest") for word in readings[0].modifiers)
    if by_weight and entities[1:] and (unweighed := [it for it in entities if getattr(it, "weight", None) is None]):
        return reply("property_unknown", property="weight", thing=inventory(unweighed))
    if question in _PROPERTIES:
        return " ".join(_property(entity, question) for entity in entities[:MAX_LOCATED])
    if question == "where":
        return f"{_locations(scene, entities)} {recalled}".strip()
    if question == "which" and len(entities) == 1:
        return reply("it_is", thing=definite(entities[0]), whereabouts=whereabouts(scene, entities[0]))
    return reply("list", things=inventory(entities))


def _property(entity: Entity, name: str) -> str:
    doing = [entity.pose, entity.gesture] if isinstance(entity, Person) else []
    value = (listed(list(filter(None, doing))) or None) if name == "activity" else getattr(entity, name, None)
    if value is None or (name == "name" and isinstance(entity, Person) and definite(entity) != entity.name):
        return reply("property_unknown", property=name.replace("color", "colour"), thing=definite(entity))
    return reply(f"property_{name}", thing=definite(entity), value=value)


def _locations(scene: Scene, entities: list[Entity]) -> str:
    sentences = [reply("count", count=len(entities))] if len(entities) > MAX_LOCATED else []
    for entity in entities[:MAX_LOCATED]:
        x, y = scene.box_of(entity).position
        where = whereabouts(scene, entity) or phrase("at_coordinates", x=x, y=y)
        key = {ROBOT: "i_am_at", SPEAKER: "you_are_at"}.get(entity.id, "is_at")
        sentences.append(reply(key, thing=definite(entity), whereabouts=where))
    return " ".join(sentences)
