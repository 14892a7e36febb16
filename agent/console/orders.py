"""The plans that a click or a drawing on the map stands for."""

from collections.abc import Sequence
from dataclasses import replace

from agent.dialogue.replies import phrase, reply
from agent.robot.actions import Navigate
from agent.skills.definition import Plan, Refusal
from agent.skills.teaching import name_in
from agent.teachings.places import MAX_PLACES, GivenPlaces, PlaceEntry, spoken_of
from grounding.naming import definite
from grounding.places.editing import map_digest, namesakes
from grounding.scene import Scene
from grounding.stances import stance_near
from grounding.world.entities import Place
from grounding.world.geometry import Point

MIN_ROOM = 0.05
"""Square metres. A smaller outline is a slip of the hand."""


def drive(scene: Scene, position: Point, confirm: bool) -> Plan | Refusal:
    """To the nearest point at which the robot fits."""
    if scene.pose is None:
        return Refusal(reply("no_pose"))
    there = phrase("marked_point")
    stance = stance_near(scene, Place(name=there, position=position)) if _is_floor(scene, position) else None
    if stance is None:
        return Refusal(reply("no_way", place=there))
    goal = Navigate(position=stance.position, yaw=stance.yaw)
    return Plan(phrase("to_go", place=there), (goal,), reply("arrived"), confirm=confirm)


def draw(scene: Scene, words: str, corners: Sequence[Point]) -> Plan | Refusal:
    """One corner is a spot. A name that is taken is asked about, since the drawing may replace that place."""
    world, name = scene.world, name_in(words)
    if name is None:
        return Refusal(reply("not_a_place_name"))
    rivals = namesakes(world, name)
    if declared := [rival for rival in rivals if not rival.taught]:
        return Refusal(reply("place_declared", place=definite(declared[0])))
    if not rivals and sum(place.taught for place in world.places) >= MAX_PLACES:
        return Refusal(reply("too_many_places", limit=MAX_PLACES))
    spot = Place(name=name, position=corners[0], map=map_digest(world.map))
    place = spot if len(corners) == 1 else replace(spot, position=None, outline=tuple(corners))
    if place.outline and place.area < MIN_ROOM:
        return Refusal(reply("encloses_nothing"))
    if not place.outline and not _is_floor(scene, corners[0]):
        return Refusal(reply("not_floor"))
    return Plan(
        phrase("to_redraw" if rivals else "to_learn", place=spoken_of(name)),
        closing=reply("drawn", place=spoken_of(name)),
        teaching=GivenPlaces(places=(PlaceEntry.of(place),)),
        confirm=bool(rivals),
    )


def _is_floor(scene: Scene, point: Point) -> bool:
    """Without a map, the floor is what lies about the robot and the known things."""
    map = scene.world.map or scene.floor().map
    return bool(map.sample(map.free, point))
