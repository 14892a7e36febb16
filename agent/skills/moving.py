"""Planners for going somewhere, moving by an amount, and turning."""

import math

import numpy as np

from agent.dialogue.replies import phrase, reply
from agent.robot.actions import Navigate
from agent.skills.definition import Plan, Refusal, Request
from agent.skills.errand import Errand
from grounding.naming import area_text, singled_out
from grounding.results import Area
from grounding.world.entities import SPEAKER
from grounding.world.geometry import wrapped
from lexicon.numbers import Quantity

DEFAULT_MOVE = Quantity(0.5, "m")
MAX_MOVE = 50.0
"""Metres."""
_TURNS = {"forward": 0.0, "left": math.pi / 2, "right": -math.pi / 2, "back": math.pi, "around": math.pi}


def go(request: Request) -> Plan | Refusal:
    destination, errand = request.slots["destination"], Errand(request)
    if isinstance(destination, Area):
        return errand.go(destination).plan(phrase("to_stand", area=area_text(destination)), reply("arrived"))
    summary = (
        phrase("to_come")
        if destination.id == SPEAKER
        else phrase("to_go", place=singled_out(request.grounder, destination))
    )
    return errand.visit(destination).plan(summary, reply("arrived"))


def move(request: Request) -> Plan | Refusal:
    """Only along a clear straight line: a detour is not what was asked for."""
    pose, direction, amount = request.scene.pose, request.slots["direction"], request.slots.get("amount", DEFAULT_MOVE)
    if pose is None:
        return Refusal(reply("no_pose"))
    if amount.unit != "m":
        return Refusal(reply("needs_unit", unit="metres or centimetres"))
    if amount.value > MAX_MOVE:
        return Refusal(reply("no_room_to_move"))
    heading = pose.yaw + _TURNS[direction]
    x, y = np.round(
        np.add(pose.position, np.multiply((math.cos(heading), math.sin(heading)), amount.value)), 3
    ).tolist()
    floor = request.scene.floor([(x, y)])
    line = np.linspace(pose.position, (x, y), 2 + int(2 * amount.value / floor.map.resolution))
    clearance = floor.map.sample(floor.clearance, line)
    if clearance.min() < min(clearance[0], floor.radius) or not floor.can_drive(pose.position, (x, y)):
        return Refusal(reply("no_room_to_move"))
    summary = phrase("to_move", direction=direction, metres=amount.value)
    return Plan(summary, (Navigate(position=(x, y), yaw=pose.yaw),), reply("done"))


def turn(request: Request) -> Plan | Refusal:
    pose, direction = request.scene.pose, request.slots["direction"]
    amount = request.slots.get("amount", Quantity(abs(_TURNS[direction]), "rad"))
    if pose is None:
        return Refusal(reply("no_pose"))
    if amount.unit != "rad":
        return Refusal(reply("needs_unit", unit="degrees"))
    yaw = round(wrapped(pose.yaw + math.copysign(amount.value, _TURNS[direction])), 3)
    summary = phrase("to_turn", direction=direction, degrees=math.degrees(amount.value))
    if direction == "around" and "amount" not in request.slots:
        summary = phrase("to_turn_around")
    return Plan(summary, (Navigate(position=pose.position, yaw=yaw),), reply("done"))
