"""Makes up what an arena's files lack: where the rooms, the furniture, the objects and the people are.

Every entry is marked `guessed`, so only the simulator goes by it.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import numpy as np

from agent.arena.reading import Arena, Location
from agent.entries import fresh_id
from agent.errors import FileError
from grounding.scene import Body
from grounding.world.entities import PERSON_SIZE
from grounding.world.floor import Floor
from grounding.world.geometry import Box, Floats, Point3, Pose
from grounding.world.occupancy import OccupancyMap
from lexicon.names import endings, name_key
from lexicon.nouns import Trait, kind_of
from lexicon.source import load_data

ROOM_SIDE = 6.0
"""Metres, where there is no map."""
SURFACE: Point3 = (0.9, 0.6, 0.75)
FIXTURE: Point3 = (0.5, 0.5, 0.8)
GANGWAYS = (1.6, 1.1, 0.7)
"""Metres between two things on the floor: the widest that can be had."""
PEOPLE_A_ROOM = 2
TRIES = 60

Entries = list[dict[str, Any]]


@dataclass(frozen=True)
class Habits:
    rooms: dict[str, list[str]]
    poses: list[str]
    gestures: list[str]
    colors: list[str]
    clothes: list[str]


HABITS = load_data("agent.arena", "habits.yaml", Habits)


class Layout:
    """Sets things down one at a time, so that the robot can still drive everywhere."""

    def __init__(self, rooms: tuple[str, ...], map: OccupancyMap | None, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self._map = map or _open_floor(len(rooms))
        self._boxes: list[Box] = []
        self._floor = Floor(self._map, (), Body.radius)
        points = self._drivable(self._floor)
        if not len(points):
            raise FileError("the map has no room for the robot anywhere")
        free = self._map.points(np.argwhere(self._map.free))
        self.rooms = dict(zip(rooms, _split(points, free.min(axis=0), free.max(axis=0), len(rooms)), strict=True))

    def stand(self, room: str, size: Point3, at_wall: bool = False) -> Box | None:
        """A free footprint in the room, which is then taken."""
        low, high = self.rooms[room]
        half = math.hypot(*size[:2]) / 2
        points = self._drivable(self._floor)
        points = points[((points > low + half) & (points < high - half)).all(axis=1)]
        clearance = self._map.sample(self._map.clearance, points)
        points, clearance = points[clearance >= half], clearance[clearance >= half]
        edge = np.minimum(clearance, np.minimum(points - low, high - points).min(axis=1, initial=np.inf))
        order = np.argsort(self.random.random(len(points)) + (2 * edge if at_wall else -np.minimum(edge, 1.5)))
        gaps = np.min([box.gap(points) for box in self._boxes] or [np.full(len(points), np.inf)], axis=0)
        for gangway in GANGWAYS:
            for x, y in points[order][gaps[order] >= half + gangway - 0.3][:TRIES].round(2).tolist():
                if self._take(box := Box((x, y, size[2] / 2), size)):
                    return box
        return None

    def beside(self, landmark: Box, room: str, size: Point3) -> Box | None:
        """A free footprint next to the landmark, in its room and far from all else, which is then taken."""
        points, half = self._drivable(self._floor), max(size[:2]) / 2
        low, high = self.rooms[room]
        points = points[
            (np.abs(landmark.gap(points) - half - 0.15) < 0.1) & ((low < points) & (points < high)).all(axis=1)
        ]
        others = [box.gap(points) for box in self._boxes if box != landmark]
        ranked = points[np.argsort(-np.min([*others, np.full(len(points), 2.0)], axis=0))][:TRIES]
        return next(filter(self._take, (Box((x, y, size[2] / 2), size) for x, y in ranked.round(2).tolist())), None)

    def occupy(self, boxes: list[Box]) -> None:
        self._boxes += boxes
        self._floor = Floor(self._map, tuple(self._boxes), Body.radius)

    def _take(self, box: Box) -> bool:
        floor = Floor(self._map, (*self._boxes, box), Body.radius)
        cut_off = (self._floor.regions == _largest(self._floor)) & floor.fits & (floor.regions != _largest(floor))
        if cut_off.sum() * self._map.resolution**2 > 0.1:
            return False
        self._floor = floor
        self._boxes.append(box)
        return True

    def _drivable(self, floor: Floor) -> Floats:
        return self._map.points(np.argwhere((floor.regions == _largest(floor)) & floor.fits))


def lay_out(arena: Arena, map: OccupancyMap | None, seed: int = 0) -> dict[str, Any]:
    """The sections of a world file."""
    layout, taken = Layout(arena.rooms, map, seed), set[str]()
    places: Entries = [
        {"name": room, "outline": [[west, south], [east, south], [east, north], [west, north]]}
        for room, (low, high) in layout.rooms.items()
        for (west, south), (east, north) in [(low.round(2).tolist(), high.round(2).tolist())]
    ]
    objects, people, surfaces = Entries(), Entries(), dict[Location, Box]()

    def stand(name: str, room: str, size: Point3, at_wall: bool = False) -> Box:
        boxes = (layout.stand(each, size, at_wall) for each in dict.fromkeys([room, *arena.rooms]))
        if box := next(filter(None, boxes), None):
            return box
        raise FileError(f"the map has no room left for '{name}'")

    def entry(name: str, **fields: Any) -> dict[str, Any]:
        taken.add(id := fresh_id(name, taken))
        return {"id": id, "name": name, **fields}

    robot, speaker = (stand(name, arena.rooms[0], PERSON_SIZE) for name in ("the robot", "the speaker"))
    for location, room in _rooms_of(arena):
        box = stand(location.name, room, SURFACE if location.placeable else FIXTURE, at_wall=True)
        if location.placeable:
            surfaces[location] = box
        if Trait.PLACE in kind_of(location.name).traits and not location.placeable:
            places.append({"name": location.name, "position": list(box.position)})
        else:
            shape = {"position": list(box.center), "size": list(box.size), "graspable": False}
            objects.append(entry(location.name, **shape, **({"category": "surface"} if location.placeable else {})))
            objects[-1] |= {"container": False} if location.placeable else {}
    for location, names in _contents(arena, list(surfaces)).items():
        for name, spot in zip(names, spots_on(surfaces[location], len(names)), strict=True):
            objects.append(entry(name, category=arena.objects[name], **sized_at(spot, layout.random)))
    rooms = (room for room in arena.rooms for _ in range(PEOPLE_A_ROOM))
    for name, room in zip(arena.names, rooms, strict=False):
        if footprint := layout.stand(room, PERSON_SIZE):
            people.append(entry(name, position=list(footprint.position), **looks(layout.random)))
    sections = {"places": places, "objects": objects, "people": people}
    return {
        "robot": {"position": list(robot.position), "guessed": True},
        "speaker": {"position": list(speaker.position), "guessed": True},
        **{section: [each | {"guessed": True} for each in entries] for section, entries in sections.items()},
    }


def spots_on(surface: Box, count: int) -> list[Point3]:
    columns = math.ceil(math.sqrt(count * surface.size[0] / surface.size[1])) or 1
    shares = [
        ((index % columns + 0.5) / columns, (index // columns + 0.5) / math.ceil(count / columns))
        for index in range(count)
    ]
    (x, y), (width, depth, _) = surface.position, surface.size
    return [(x + (across - 0.5) * width, y + (along - 0.5) * depth, surface.top) for across, along in shares]


def sized_at(spot: Point3, random: np.random.Generator) -> dict[str, Any]:
    width, height, weight = random.uniform((0.04, 0.04, 0.05), (0.09, 0.24, 1.2)).round(2).tolist()
    position = [round(value, 3) for value in (spot[0], spot[1], spot[2] + height / 2)]
    return {"position": position, "size": [width, width, height], "weight": weight}


def looks(random: np.random.Generator) -> dict[str, str]:
    pose, gesture, color, clothes = (
        str(random.choice(words)) for words in (HABITS.poses, HABITS.gestures, HABITS.colors, HABITS.clothes)
    )
    return {"pose": pose, "gesture": gesture, "clothes": f"{color} {clothes}"}


def _rooms_of(arena: Arena) -> Iterator[tuple[Location, str]]:
    """The room that a location's name says or suggests; else that of the one before it in the file."""
    room = arena.rooms[0]
    for location in arena.locations:
        key = name_key(location.name)
        nouns = {*endings(key), key.partition(" ")[0]}
        named = (each for each in arena.rooms if f" {name_key(each)} " in f" {key} ")
        usual = (each for each in arena.rooms if nouns.intersection(HABITS.rooms.get(name_key(each), ())))
        room = next(named, None) or next(usual, room)
        yield location, room


def _contents(arena: Arena, surfaces: list[Location]) -> dict[Location, list[str]]:
    """Each category on its own location, or else on each in turn, the empty ones first."""
    contents: dict[Location, list[str]] = {surface: [] for surface in surfaces}
    if arena.objects and not surfaces:
        raise FileError("no location is marked (p), so the objects have nowhere to be")
    homes = {surface.category: surface for surface in surfaces}
    spares = cycle(sorted(surfaces, key=lambda surface: surface.category is not None))
    for name, category in arena.objects.items():
        homes[category] = homes.get(category) or next(spares)
        contents[homes[category]].append(name)
    return contents


def _open_floor(rooms: int) -> OccupancyMap:
    columns, resolution = math.ceil(math.sqrt(rooms)), 0.1
    shape = (round(side * ROOM_SIDE / resolution) for side in (math.ceil(rooms / columns), columns))
    return OccupancyMap(np.ones(tuple(shape), dtype=bool), resolution, Pose((0.0, 0.0)))


def _largest(floor: Floor) -> int:
    return int(np.bincount(floor.regions.ravel(), minlength=2)[1:].argmax()) + 1


def _split(points: Floats, low: Floats, high: Floats, count: int) -> list[tuple[Floats, Floats]]:
    """A rectangle as `count` rectangles with equal shares of the points, cut across their longer sides."""
    if count == 1:
        return [(low, high)]
    if len(points) < count:
        raise FileError("the map is too small for so many rooms")
    axis, first = np.ptp(points, axis=0).argmax(), count // 2
    cut = np.quantile(points[:, axis], first / count)
    before, along = points[:, axis] <= cut, np.arange(2) == axis
    return [
        *_split(points[before], low, np.where(along, cut, high), first),
        *_split(points[~before], np.where(along, cut, low), high, count - first),
    ]
