"""Builds a plan action by action, keeping track of the scene that each would leave."""

import math
from dataclasses import replace
from typing import Self

import numpy as np

from agent.dialogue.replies import listed, phrase, reply
from agent.robot.actions import Handover, Navigate, Pick, PlaceAt, Receive, after
from agent.skills.definition import Call, Deed, Plan, Refusal, Remark, Request
from grounding.areas import free_spot, stance_in_area
from grounding.naming import area_text, definite
from grounding.results import Area
from grounding.stances import stance_near, stance_to_reach, stance_to_set_down
from grounding.world.entities import ROBOT, Entity, Person, Place, Thing
from grounding.world.geometry import Pose, wrapped
from grounding.world.model import RESTING_TOLERANCE
from lexicon.nouns import Trait, kind_of

SAME_POSITION = 0.03
SAME_YAW = 0.05
"""Metres and radians within which the robot need not drive before it uses its arm."""
TALKING_DISTANCE = 1.5
"""Metres."""
MAX_LISTED_LOAD = 3


class Errand:
    """After the first thing that is impossible, the rest does nothing, and `plan` gives that refusal."""

    def __init__(self, request: Request) -> None:
        self.scene = request.scene
        self._grounder = request.grounder
        self._before_mistake = request.situation.before_mistake
        self._actions: list[Deed] = []
        self._refusal: Refusal | None = None

    def plan(self, summary: str, closing: str, again: bool = False) -> Plan | Refusal:
        return self._refusal or Plan(summary, tuple(self._actions), closing, again=again)

    def refuse(self, reason: str, try_other_readings: bool = False) -> Self:
        self._refusal = self._refusal or Refusal(reason if self.scene.pose else reply("no_pose"), try_other_readings)
        return self

    def do(self, deed: Deed) -> Self:
        if not self._refusal:
            self._actions.append(deed)
            self.scene = self.scene if isinstance(deed, Remark | Call) else after(self.scene, deed)
        return self

    def say(self, text: str) -> Self:
        return self.do(Remark(text))

    def way_to(self, destination: Entity | Area) -> tuple[Pose | None, str]:
        """Where to stand for a destination, and the words for it. With no such stance the errand is refused."""
        if isinstance(destination, Area):
            stance = stance_in_area(replace(self._grounder, scene=self.scene), destination)
            words = phrase("the_area", area=area_text(destination))
        else:
            stance, words = stance_near(self.scene, destination), definite(destination)
        if stance is None:
            self.refuse(reply("no_way", place=words))
        return stance, words

    def go(self, destination: Entity | Area) -> Self:
        return self.drive(*self.way_to(destination)) if isinstance(destination, Area) else self.visit(destination)

    def is_with(self, person: Person) -> bool:
        pose = self.scene.pose
        if pose is None or math.dist(pose.position, person.position) > TALKING_DISTANCE:
            return False
        return bool(self.scene.floor().in_sight(np.array([pose.position]), person.position)[0])

    def meet(self, person: Person) -> Self:
        """To where the robot can talk to them, unless it is there."""
        return self if self.is_with(person) else self.visit(person)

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
        if held is not None and not self._was_taken_by_mistake(held):
            return self.refuse(reply("gripper_full", thing=definite(held)))
        self.put_back()
        if isinstance(holder := self.scene.entity(thing.holder), Person):
            return self.approach(holder).do(Receive(object=thing.id, name=thing.name, person=holder.id))
        if load := self.scene.world.load(thing):
            return self.refuse(
                reply("loaded", thing=name, load=listed([definite(it) for it in load[:MAX_LISTED_LOAD]]))
            )
        return self.approach(thing).do(Pick(object=thing.id, position=thing.box.center))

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
                if spot.support is None and (place := _mere_place(area)):
                    return self.refuse(reply("no_surface", place=definite(place)))
                return self._settle(spot.stance).do(PlaceAt(object=held.id, position=spot.position))
        # Constraints that contradict each other are a sign that some of them describe the object instead.
        return self.refuse(reply("no_spot", area=area_text(areas[0])), try_other_readings=len(areas[0].constraints) > 1)

    def put_back(self) -> Self:
        """A thing in the gripper keeps the box that it was picked up from."""
        held, world = self.scene.holding, self.scene.world
        if held is None:
            return self
        support = world.support(replace(held, holder=None))
        stance = (
            stance_to_set_down(self.scene, held.box, support)
            if support or held.box.bottom < RESTING_TOLERANCE
            else None
        )
        if stance is None:
            return self.refuse(reply("no_way_back", thing=definite(held)))
        return self._settle(stance).do(PlaceAt(object=held.id, position=held.box.center))

    def _was_taken_by_mistake(self, held: Thing) -> bool:
        before = self._before_mistake.world.thing(held.id) if self._before_mistake else None
        return before is not None and before.holder is None

    def _settle(self, stance: Pose) -> Self:
        pose = self.scene.pose
        if (
            pose
            and math.dist(pose.position, stance.position) < SAME_POSITION
            and abs(wrapped(pose.yaw - stance.yaw)) < SAME_YAW
        ):
            return self
        return self.drive(stance, "")


def _mere_place(area: Area) -> Place | None:
    """A place that is named as if it were furniture. The floor in front of the desk is not "on the desk"."""
    places = ((each, it) for each in area.constraints for it in each.landmarks if isinstance(it, Place))
    resting = ((each.preposition, place) for each, place in places if each.preposition in ("on", "in"))
    return next((place for word, place in resting if word == "on" or Trait.FIXED in kind_of(place.name).traits), None)
