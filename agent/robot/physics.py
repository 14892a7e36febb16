"""What the simulated robot cannot do."""

import numpy as np
from pydantic import TypeAdapter, ValidationError

from agent.entries import Id, Name, Position
from agent.robot.actions import (
    Action,
    Close,
    Custom,
    Follow,
    Handover,
    Look,
    Navigate,
    Open,
    Pick,
    PlaceAt,
    PointAt,
    Press,
    Receive,
    opens,
)
from grounding.scene import Scene
from grounding.world.entities import ROBOT, SPEAKER, Person, Thing
from grounding.world.geometry import Box, Boxes
from grounding.world.model import RESTING_TOLERANCE

MAX_REACH_HEIGHT = 2.0
"""Metres."""

_REPORTABLE = TypeAdapter(tuple[Position | None, Id | None, Name | None])


def objection(scene: Scene, action: Action) -> str | None:
    """Why the action is impossible from where the robot stands, in words that follow "because"."""
    assert scene.pose is not None
    if not _reportable(action):
        return "its position, id or name is out of range"
    match action:
        case Navigate(leading=id) | Follow(object=id) | Handover(person=id) | Receive(person=id) if id == ROBOT:
            return "there is no such person"
        case Navigate():
            turning = action.position == scene.pose.position
            possible = turning or scene.floor([action.position]).can_drive(scene.pose.position, action.position)
            return None if possible else "there is no way to get there"
        case Follow():
            if not isinstance(scene.entity(action.object), Person) and action.object != SPEAKER:
                return "there is no such person"
            return objection(scene, Navigate(position=action.position, yaw=0)) if action.position else None
        case Open() | Close():
            thing = scene.world.thing(action.object)
            return _reaching(scene, scene.box_of(thing)) if thing and opens(thing) else "it does not open"
        case Pick() | PlaceAt() | Handover() | Press():
            thing = scene.world.thing(action.object)
            return _handling(scene, action, thing) if thing else f"there is no {action.object}"
        case Receive():
            thing = scene.world.thing(action.object)
            if thing and thing.holder != action.person:
                return "they do not have it"
            return "the gripper is full" if scene.holding else _meeting(scene, action.person)
        case PointAt() | Look() if action.object and not scene.entity(action.object) and action.object != SPEAKER:
            return f"there is no {action.object}"
    return None


def _reportable(action: Action) -> bool:
    """Whether the protocol could tell of its outcome. A skill's own action has none."""
    position = None if isinstance(action, Custom) else getattr(action, "position", None)
    try:
        _REPORTABLE.validate_python(
            (position, *((action.object, action.name) if isinstance(action, Receive) else (None, None)))
        )
    except ValidationError:
        return False
    return True


def _handling(scene: Scene, action: Pick | PlaceAt | Handover | Press, thing: Thing) -> str | None:
    if isinstance(action, Press):
        return _reaching(scene, scene.box_of(thing)) if thing.switchable else "it has no switch"
    if isinstance(action, Pick):
        if scene.holding:
            return "the gripper is full"
        if not thing.graspable:
            return "it cannot be lifted"
        if thing.holder or scene.world.load(thing):
            return "someone is holding it" if thing.holder else "something is on it"
        return _reaching(scene, thing.box)
    if thing is not scene.holding:
        return "it is not in the gripper"
    if isinstance(action, Handover):
        return _meeting(scene, action.person)
    return _reaching(scene, Box(action.position, thing.box.size)) or _setting_down(scene, thing, action)


def _setting_down(scene: Scene, thing: Thing, action: PlaceAt) -> str | None:
    world, box = scene.world, Box(action.position, thing.box.size)
    placed = Thing(id=thing.id, name=thing.name, box=box)
    if world.support(placed) is None and abs(box.bottom) > RESTING_TOLERANCE:
        return "nothing there would hold it"
    beneath = world.pile_under(placed)
    for row in np.flatnonzero((world.standing_boxes.separation(Boxes.of([box])) < -0.005).all(axis=1)):
        other = world.standing[row]
        if other.shelters(box):
            continue
        if other not in beneath or (other is beneath[0] and not other.container):
            return f"the {other.name} is in the way"
    return None


def _meeting(scene: Scene, id: str) -> str | None:
    person = scene.entity(id)
    if person is None and id == SPEAKER:
        return None  # Nobody has said where the speaker is, so they may as well be here.
    return _reaching(scene, person.box) if isinstance(person, Person) else "there is no such person"


def _reaching(scene: Scene, box: Box) -> str | None:
    assert scene.pose is not None
    if box.gap(scene.pose.position) > scene.body.reach or box.bottom > MAX_REACH_HEIGHT:
        return "it is out of reach"
    return None if scene.floor().in_sight(np.array([scene.pose.position]), box.position)[0] else "a wall is in the way"
