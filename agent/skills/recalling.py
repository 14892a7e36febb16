"""Planners that tell what the robot sees, has seen, and has been told."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from agent.dialogue.planning import refusal_for
from agent.dialogue.replies import phrase, reply
from agent.skills.definition import Plan, Refusal, Request
from agent.skills.listing import inventory
from grammar.semantic_tree import Description
from grounding.beliefs.history import Stay, history_of
from grounding.beliefs.localisation import localise, room_of, sure_fix
from grounding.beliefs.topology import semantic_map
from grounding.beliefs.view import View
from grounding.naming import definite, whereabouts
from grounding.recollection import hearsay, sightings
from grounding.references import Grounder
from grounding.results import ACT_THRESHOLD
from grounding.scene import Scene
from grounding.world.entities import Entity, Thing
from grounding.world.geometry import Boxes

MAX_RECALLED = 3
JUST_NOW = 5.0
"""Seconds."""
NEXT_TO = 0.25
"""Metres between two things on one surface."""
_AS_REPEATED = {"my": "your", "our": "your", "your": "my"}
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def see(request: Request) -> Plan | Refusal:
    scene, history = request.scene, history_of(request.scene.world)
    if scene.pose is None:
        return Refusal(locate_robot(scene) or reply("no_pose"))
    if history.looked is None:
        seen = [it for it in View.ahead_of(scene.pose).entities(scene.world) if history.stay(it).seen is not None]
        return Plan(closing=reply("i_see", things=_inventory(seen)))
    things = _inventory(sorted(filter(None, map(scene.entity, history.in_view)), key=scene.distance_to))
    if history.now - history.looked <= JUST_NOW:
        return Plan(closing=reply("i_see", things=things))
    return Plan(closing=reply("i_saw", things=things, ago=ago(history.now - history.looked)))


def last_seen(request: Request) -> Plan | Refusal:
    grounder, said = request.grounder, request.slots["object"]
    stays = sightings(grounder, said)
    told = _told(grounder, said)
    if not (stays or told) and (unknown := grounder.unknown_word(said)):
        return refusal_for(unknown)
    sentences = [_sighting(request.scene, stay) for stay in stays[:MAX_RECALLED]]
    return Plan(closing=" ".join([*(sentences or [reply("never_seen", thing=repeated(said))]), *told]))


def recollection(grounder: Grounder, readings: Sequence[Description]) -> str:
    """What there is to say of where something is, beyond what is believed; or nothing."""
    said, scene = readings[0], grounder.scene
    if said.noun == "robot":
        return locate_robot(scene)
    gone = [] if grounder.every(readings) else sightings(grounder, said)
    return " ".join([*_told(grounder, said), *(_sighting(scene, stay) for stay in gone[:1] if stay.seen is not None)])


def locate_robot(scene: Scene) -> str:
    """Where a robot that is lost takes itself to be. It never drives on this."""
    history = history_of(scene.world)
    if scene.pose is not None or not history.bearings:
        return ""
    fix = sure_fix(scene.world, localise(semantic_map(scene.world, history.trail), history.bearings), ACT_THRESHOLD)
    if fix is None or not fix.node.landmarks:
        return reply("lost_for_good")
    near, room = min(fix.node.landmarks, key=lambda thing: thing.graspable), room_of(scene.world, fix)
    return reply("lost_but_near", thing=definite(near), room=phrase("in_room", room=definite(room)) if room else "")


def repeated(said: Description) -> str:
    """The speaker's words as the robot says them back."""
    first, *rest = said.text.split()
    return " ".join([_AS_REPEATED.get(first.lower(), first.lower() if rest else first), *rest])


def ago(seconds: float) -> str:
    if seconds < JUST_NOW:
        return phrase("just_now")
    unit, length = next((unit, length) for unit, length in _UNITS if seconds >= length)
    count = int(seconds // length)
    return phrase("ago", count=count, unit=unit + "s" * (count > 1))


def _told(grounder: Grounder, said: Description) -> list[str]:
    now = history_of(grounder.scene.world).now
    claims = hearsay(grounder, said)[:MAX_RECALLED]
    return [reply("was_told", statement=claim.sentence, ago=ago(now - claim.at)) for claim in claims]


def _sighting(scene: Scene, stay: Stay) -> str:
    history, entity = history_of(scene.world), stay.entity
    then = replace(scene, world=history.around(stay, scene.world))
    x, y = entity.box.position
    where = whereabouts(then, entity) or phrase("at_coordinates", x=x, y=y)
    if stay.seen is None:
        return reply("only_expected", thing=definite(entity), whereabouts=where)
    if isinstance(entity, Thing) and (neighbour := _neighbour(then, entity)):
        where = phrase("beside", whereabouts=where, thing=definite(neighbour))
    return reply("last_saw", thing=definite(entity), whereabouts=where, ago=ago(history.now - stay.seen))


def _neighbour(scene: Scene, thing: Thing) -> Thing | None:
    world = scene.world
    gaps, support = world.standing_boxes.gap(Boxes.of([thing.box])), world.support(thing)
    near = (world.standing[row] for row in np.argsort(gaps) if gaps[row] <= NEXT_TO)
    return next((other for other in near if support and other is not thing and world.support(other) is support), None)


def _inventory(entities: Sequence[Entity]) -> str:
    return inventory(entities) or phrase("nothing_known")
