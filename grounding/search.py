"""Where to look for something that is not believed to be anywhere."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np

from grammar.semantic_tree import Description
from grounding.beliefs.history import history_of
from grounding.beliefs.view import USUAL_RANGE
from grounding.recollection import hearsay, sightings
from grounding.references import Grounder
from grounding.scene import Scene
from grounding.stances import stance_near
from grounding.world.entities import Entity, Place, Thing
from grounding.world.geometry import Point3, Pose, bearing, wrapped
from grounding.world.model import World
from lexicon.nouns import Trait, kind_of

LOOK_OVERLAP = 0.85
"""The share of the field of view by which the camera turns between two looks."""
MAX_LOOKS = 12
MAX_VANTAGES = 20
"""Along each side of a room."""
ROOM_GAZE = (2.0, 0.7)
"""Metres away and over the floor at which the camera aims, to look around a room."""


@dataclass(frozen=True)
class Stop:
    """The robot drives to `stance`, and looks at each of `looks` in turn."""

    place: Thing | Place
    stance: Pose
    looks: tuple[Point3, ...]


def search_stops(grounder: Grounder, description: Description, visited: Collection[str] = ()) -> Iterator[Stop]:
    """The stops that the robot can drive to, likeliest first, but for those whose place's id is in `visited`.

    First comes where the thing was last seen or said to be, then where things of its category are, then the other
    surfaces and the rooms. "The keys in the bedroom" are sought only there.
    """
    scene, done = grounder.scene, set(visited)
    landmarks = [
        entity
        for relation in description.relations
        if not relation.negated
        for landmark in relation.landmarks
        for entity in grounder.every([landmark])
    ]
    named = [place for landmark in landmarks for place in _places_of(scene.world, landmark)]
    rooms = [landmark for landmark in landmarks if isinstance(landmark, Place)]
    likely = _likely_places(grounder, replace(description, relations=()))
    if rooms:
        named = [place for place in [*likely, *named] if any(_is_in(place, room) for room in rooms)]
    for place in named or likely:
        if place.id not in done:
            done.add(place.id)
            # Furniture that is only remembered is no place to stand either.
            remembered = isinstance(place, Thing) and place.id not in scene.world.entities
            knowing = replace(scene, world=scene.world.updated([place])) if remembered else scene
            if stance := stance_near(knowing, place):
                yield Stop(place, stance, _looks(place, stance, history_of(scene.world).fov))


def _likely_places(grounder: Grounder, description: Description) -> list[Thing | Place]:
    scene, world, kind = grounder.scene, grounder.scene.world, kind_of(description.noun)
    history = history_of(world)
    clues: list[tuple[float, list[Thing | Place]]] = [
        (stay.seen or 0.0, _places_of(history.around(stay, world), stay.entity))
        for stay in sightings(grounder, description)
    ]
    for claim in hearsay(grounder, description):
        landmarks = filter(None, map(world.entities.get, claim.landmarks))
        clues.append((claim.at, [place for landmark in landmarks for place in _places_of(world, landmark)]))
    places = [place for _, places in sorted(clues, key=lambda clue: -clue[0]) for place in places]
    if Trait.PERSON not in kind.traits and Trait.FIXED not in kind.traits:
        kinship = {thing: len(thing.kind.categories & kind.categories) for thing in world.standing if thing.graspable}
        kin = sorted(filter(kinship.get, kinship), key=lambda thing: (-kinship[thing], scene.distance_to(thing)))
        surfaces = [thing for thing in world.standing if Trait.SURFACE in thing.kind.traits]
        surfaces.sort(key=lambda surface: (history.stay(surface).seen is not None, scene.distance_to(surface)))
        places += [*map(world.base, kin), *surfaces]
    rooms = sorted(_rooms(world), key=lambda room: (_was_visited(scene, room), scene.distance_to(room)))
    return [*places, *rooms, *(spot for room in rooms or _whole_map(world) for spot in _vantages(scene, room))]


def _places_of(world: World, entity: Entity) -> list[Thing | Place]:
    """What to search for something that is at an entity: its furniture, or a room's surfaces and then the room."""
    if isinstance(entity, Thing):
        return [] if entity.holder else [world.base(entity)]
    if not isinstance(entity, Place):
        return list(world.places_at(entity.position)[:1])
    inside = [thing for thing in world.standing if Trait.SURFACE in thing.kind.traits and _is_in(thing, entity)]
    return [*inside, entity]


def _rooms(world: World) -> list[Place]:
    """The places that hold no other room, and the spots that lie in none."""
    outlined = [place for place in world.places if place.outline]
    rooms = [room for room in outlined if not any(_holds(room, other) for other in outlined)]
    return rooms + [spot for spot in world.places if not (spot.outline or any(_is_in(spot, room) for room in rooms))]


def _whole_map(world: World) -> list[Place]:
    if world.map is None:
        return []
    corners = world.map.points(np.array([[0, 0], [0, 1], [1, 1], [1, 0]]) * world.map.free.shape - 0.5)
    return [Place(name="map", outline=tuple((x, y) for x, y in corners.tolist()))]


def _vantages(scene: Scene, room: Place) -> list[Place]:
    """More spots in a room that is too large for one look, or whose middle the robot may not have reached."""
    size = np.array(room.box.size[:2])
    if not room.outline or (math.hypot(*size) / 2 <= USUAL_RANGE and _was_visited(scene, room)):
        return []
    counts = np.clip(np.ceil(size / USUAL_RANGE), 2, MAX_VANTAGES).astype(int)
    points = room.box.position + size * ((np.indices(tuple(counts)).reshape(2, -1).T + 0.5) / counts - 0.5)
    inside = points[room.contains(points)].tolist()
    spots = [Place(name=f"{room.name}, part {number}", position=(x, y)) for number, (x, y) in enumerate(inside, 1)]
    return sorted(spots, key=scene.distance_to)


def _holds(wide: Place, narrow: Place) -> bool:
    return math.prod(narrow.box.size[:2]) < math.prod(wide.box.size[:2]) and _is_in(narrow, wide)


def _is_in(entity: Entity, place: Place) -> bool:
    return bool(place.contains(np.array([entity.box.position]))[0])


def _was_visited(scene: Scene, room: Place) -> bool:
    return bool(room.contains(np.array(history_of(scene.world).trail.nodes).reshape(-1, 2)).any())


def _looks(place: Thing | Place, stance: Pose, fov: float) -> tuple[Point3, ...]:
    (x, y), box = stance.position, place.box
    if isinstance(place, Place):
        (away, height), middle, right, left = ROOM_GAZE, stance.yaw, -math.pi, math.pi
    else:
        away, height, middle = math.dist((x, y), box.position), box.top, bearing((x, y), box.position)
        corners = box.position + np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]) * box.size[:2] / 2
        turns = [wrapped(bearing((x, y), corner) - middle) for corner in corners]
        right, left = min(turns), max(turns)
    count = int(np.clip(math.ceil((left - right) / (LOOK_OVERLAP * fov)), 1, MAX_LOOKS))
    yaws = (middle + right + (index + 0.5) * (left - right) / count for index in range(count))
    return tuple((round(x + away * math.cos(yaw), 3), round(y + away * math.sin(yaw), 3), height) for yaw in yaws)
