"""Planners that go to something and attend to it: showing, pointing, looking, checking, switching and opening."""

from dataclasses import replace

import numpy as np

from agent.dialogue.replies import phrase, reply
from agent.robot.actions import Close, Look, Open, PointAt, Press, opens
from agent.skills.definition import Plan, Refusal, Request
from agent.skills.errand import Errand
from grounding.areas import typical_point
from grounding.naming import area_text, definite, whereabouts
from grounding.results import Area
from grounding.stances import VISITING_DISTANCE
from grounding.world.entities import ROBOT, Entity, Place, Thing
from grounding.world.geometry import Box


def point(request: Request) -> Plan | Refusal:
    return _attend(request, PointAt, "to_point", "done")


def look(request: Request) -> Plan | Refusal:
    return _attend(request, Look, "to_look", "done")


def show(request: Request) -> Plan | Refusal:
    is_place = isinstance(request.slots["object"], Place)
    return _attend(request, Look if is_place else PointAt, "to_show", "shown", go_there=True)


def find(request: Request) -> Plan | Refusal:
    entity = request.slots["object"]
    summary = phrase("to_find", thing=definite(entity))
    errand, found = (
        Errand(request),
        reply("found", thing=definite(entity), whereabouts=whereabouts(request.scene, entity)),
    )
    if getattr(entity, "holder", None) == ROBOT:
        return Plan(closing=reply("holding", thing=definite(entity)), already_done=True)
    return errand.visit(entity).plan(summary, found)


def switch(request: Request) -> Plan | Refusal:
    thing, state = request.slots["object"], request.slots.get("state")
    if not isinstance(thing, Thing) or not thing.switchable:
        return Refusal(reply("no_switch", thing=definite(thing)))
    if state is not None and state == thing.state:
        return Plan(closing=reply("already_switched", thing=definite(thing), state=state), already_done=True)
    state = state or {"on": "off", "off": "on"}.get(thing.state or "")
    errand = Errand(request) if thing is request.scene.holding else Errand(request).approach(thing)
    errand.do(Press.model_validate({"object": thing.id, "position": thing.box.center, "state": state}))
    return errand.plan(phrase("to_switch", thing=definite(thing), state=state or ""), reply("done"))


def open(request: Request) -> Plan | Refusal:
    return _operate(request, Open, "open")


def close(request: Request) -> Plan | Refusal:
    return _operate(request, Close, "closed")


def check(request: Request) -> Plan | Refusal:
    """The robot goes and looks, and answers from what it then believes."""
    entity, scene = request.slots["object"], request.scene
    if not request.situation.again:
        plan = _attend(request, Look, "to_check", "done")
        return replace(plan, again=True) if isinstance(plan, Plan) else plan
    state, asked = getattr(entity, "state", None), request.slots.get("state")
    if state is not None:
        key = "state_is" if asked is None else "state_as_asked" if asked == state else "state_not_as_asked"
        return Plan(closing=reply(key, thing=definite(entity), state=state))
    if asked is not None or not (where := whereabouts(scene, entity)):
        return Plan(closing=reply("state_unknown", thing=definite(entity)))
    return Plan(closing=reply("is_at", thing=definite(entity), whereabouts=where))


def _operate(request: Request, action: type[Open | Close], state: str) -> Plan | Refusal:
    thing, verb = request.slots["object"], action.model_fields["type"].default
    if not isinstance(thing, Thing) or not opens(thing):
        return Refusal(reply("does_not_open", thing=definite(thing), verb=verb))
    if thing.state == state:
        return Plan(closing=reply("already_switched", thing=definite(thing), state=state), already_done=True)
    errand = Errand(request).approach(thing).do(action(object=thing.id, position=thing.box.center))
    return errand.plan(f"{verb} {definite(thing)}", reply("done"))


def _attend(
    request: Request, action: type[PointAt | Look], summary: str, closing: str, go_there: bool = False
) -> Plan | Refusal:
    """The robot drives only if the target is far or out of sight."""
    target, scene, errand = request.slots["object"], request.scene, Errand(request)
    id = None if isinstance(target, Area | Place) else target.id
    if isinstance(target, Area):
        words, position = phrase("the_area", area=area_text(target)), typical_point(request.grounder, target)
        if position is None:
            return Refusal(reply("no_such_area", area=area_text(target)))
        target = Thing(id="", name=words, box=Box(position, (0.0, 0.0, 0.0)))
    else:
        words = definite(target)
    if go_there or not _is_in_view(request, target):
        errand.visit(target)
    return errand.do(action(object=id, position=scene.box_of(target).center)).plan(
        phrase(summary, thing=words), reply(closing)
    )


def _is_in_view(request: Request, entity: Entity) -> bool:
    scene, box = request.scene, request.scene.box_of(entity)
    if scene.pose is None or box.gap(scene.pose.position) > VISITING_DISTANCE:
        return False
    return bool(scene.floor().in_sight(np.array([scene.pose.position]), box.position)[0])
