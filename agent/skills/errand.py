"""Builds a plan action by action, keeping track of the scene that each would leave."""

import math
from dataclasses import replace
from typing import Self

from agent.dialogue.replies import listed, reply
from agent.robot.actions import Action, Handover, Navigate, Pick, PlaceAt, Receive, after
from agent.skills.definition import Plan, Refusal, Request
from grounding.areas import free_spot
from grounding.naming import area_text, definite
from grounding.results import Area
from grounding.stances import stance_near, stance_to_reach
from grounding.world.entities import ROBOT, Entity, Person, Thing
from grounding.world.geometry import Pose, wrapped

SAME_POSITION = 0.03
SAME_YAW = 0.05
"""Metres and radians within which the robot need not drive before it uses its arm."""
MAX_LISTED_LOAD = 3


class Errand:
    """After the first thing that is impossible, the rest does nothing, and `plan` gives that refusal."""

    def __init__(self, request: Request) -> None:
        self.scene = request.scene
        self._grounder = request.grounder
        self._actions: list[Action] = []
        self._refusal = None if self.scene.pose else Refusal(reply("no_pose"))

    def plan(self, summary: str, closing: str) -> Plan | Refusal:
        return self._refusal or Plan(summary, tuple(self._actions), closing)

    def refuse(self, reason: str, try_other_readings: bool = False) -> Self:
        self._refusal = self._refusal or Refusal(reason, try_other_readings)
        return self

    def do(self, action: Action) -> Self:
        if not self._refusal:
            self._actions.append(action)
            self.scene = after(self.scene, action)
        return self

    def drive(self, stance: Pose | None, to: str) -> Self:
        if stance is None:
            return self.refuse(reply("no_way", place=to))
        return self.do(Navigate(position=stance.position, yaw=stance.yaw))

    def visit(self, entity: Entity) -> Self:
        if entity.id == ROBOT or entity is self.scene.holding:
            return self.refuse(
                reply("thats_me") if entity.id == ROBOT else reply("already_holding", thing=definite(entity))
            )
        return self.drive(stance_near(self.scene, entity), definite(entity))

    def approach(self, entity: Thing | Person) -> Self:
        """To within the arm's reach."""
        stance = stance_to_reach(self.scene, entity)
        return self._settle(stance) if stance else self.refuse(reply("out_of_reach", thing=definite(entity)))

    def fetch(self, thing: Entity) -> Self:
        """Gets the thing into the gripper, from where it stands or from whoever has it."""
        held, name = self.scene.holding, definite(thing)
        if held is not None and held.id == thing.id:
            return self
        if not isinstance(thing, Thing) or not thing.graspable:
            return self.refuse(reply("cannot_lift", thing=name))
        if held is not None:
            return self.refuse(reply("gripper_full", thing=definite(held)))
        if isinstance(holder := self.scene.entity(thing.holder), Person):
            return self.approach(holder).do(Receive(object=thing.id, name=thing.name, person=holder.id))
        if load := self.scene.world.load(thing):
            return self.refuse(
                reply("loaded", thing=name, load=listed([definite(it) for it in load[:MAX_LISTED_LOAD]]))
            )
        return self.approach(thing).do(Pick(object=thing.id))

    def hand_to(self, person: Person) -> Self:
        held = self.scene.holding
        return self.approach(person).do(Handover(object=held.id, person=person.id)) if held else self

    def set_down(self, *areas: Area) -> Self:
        """In the first of the areas that has a spot."""
        held = self.scene.holding
        if held is None or self._refusal:
            return self
        grounder = replace(self._grounder, scene=self.scene)
        for area in areas:
            if any(landmark.id == held.id for constraint in area.constraints for landmark in constraint.landmarks):
                return self.refuse(reply("onto_itself", thing=definite(held)))
            if spot := free_spot(grounder, area, held):
                return self._settle(spot.stance).do(PlaceAt(object=held.id, position=spot.position))
        # Constraints that contradict each other are a sign that some of them describe the object instead.
        return self.refuse(reply("no_spot", area=area_text(areas[0])), try_other_readings=len(areas[0].constraints) > 1)

    def _settle(self, stance: Pose) -> Self:
        pose = self.scene.pose
        if (
            pose
            and math.dist(pose.position, stance.position) < SAME_POSITION
            and abs(wrapped(pose.yaw - stance.yaw)) < SAME_YAW
        ):
            return self
        return self.drive(stance, "")
