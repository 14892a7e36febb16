"""Changes to a world's places. Each holds at once; learning later refines the borders."""

import hashlib
import itertools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from grounding.places.breadth import Breadth, breadth_of
from grounding.world.entities import Place, Visit
from grounding.world.geometry import Point
from grounding.world.model import World
from grounding.world.occupancy import OccupancyMap
from lexicon.names import name_key


@dataclass(frozen=True)
class Region:
    """What learning found out about the place that has this `anchor`."""

    anchor: Point
    border: tuple[Point, ...]
    spot: bool
    goal: Visit
    inside: str | None


def namesakes(world: World, name: str) -> list[Place]:
    """The places with this name or alias. It does without the name index, which each new place would build again."""
    key = name_key(name)
    return [place for place in world.places if key in map(name_key, (place.name, *place.aliases))]


def nearest_namesake(world: World, name: str, point: Point) -> Place | None:
    return min(namesakes(world, name), key=lambda place: place.distance(point), default=None)


def numbered(world: World, place: Place) -> Place:
    """With an id that is free."""
    options = (replace(place, number=number) for number in itertools.count(1))
    return next(option for option in options if option.id not in world.entities)


def visited(place: Place, visits: Iterable[Visit]) -> Place:
    return replace(place, visits=tuple(dict.fromkeys([*place.visits, *visits])))


def substituted(world: World, old: Place, new: Place | None) -> World:
    """What was inside the old place is inside the new one. Without a new one, it moves up a level."""
    world = world.without([old.id])
    if new is not None:
        world = world.updated([numbered(world, new)])
    if namesakes(world, old.name):
        return world
    keys, name = set(map(name_key, (old.name, *old.aliases))), new.name if new else None
    return world.updated(
        replace(place, inside=name or old.inside, told_inside=place.told_inside and name)
        for place in world.places
        if place.inside and name_key(place.inside) in keys
    )


def with_inferred(world: World, places: Iterable[Place]) -> World:
    """Places that another model inferred. Those that were declared, shown or drawn outrank them."""
    return world.updated(
        replace(place, taught=True)
        for place in places
        if all(known.taught and not (known.visits or known.outline) for known in namesakes(world, place.name))
    )


def with_regions(world: World, regions: Mapping[str, Region]) -> World:
    """A region holds only for the place that it was learned for, and not for one that has since taken its name."""
    learned = []
    for place in shown_places(world):
        if (region := regions.get(place.id)) and region.anchor == place.anchor:
            spot = region.spot or in_fixed_room(world, place)
            wider = region.inside if region.inside and namesakes(world, region.inside) else None
            learned.append(
                replace(
                    place,
                    outline=() if spot else region.border,
                    extent=region.border if spot else (),
                    position=region.goal.position,
                    yaw=region.goal.yaw,
                    inside=place.told_inside or wider,
                )
            )
    return world.updated(learned)


def shown_places(world: World) -> list[Place]:
    """Those that a tour is learned for."""
    return [place for place in world.places if place.visits and not place.doubted]


def in_fixed_room(world: World, place: Place) -> bool:
    """Whether it is a part of a room that was declared or drawn, and so no rival of that room."""
    if breadth_of(place.name) is Breadth.WHOLE:
        return False
    fixed = [room for room in world.places if room.outline and not room.visits and not room.doubted]
    outer = {name_key(room.inside) for room in fixed if room.inside}
    rooms = (room for room in fixed if name_key(room.name) not in outer and breadth_of(room.name) is not Breadth.WHOLE)
    points = np.array([visit.position for visit in place.visits] or [place.anchor])
    return any(room.contains(points).all() for room in rooms)


def on_map(world: World, place: Place, digest: str) -> Place:
    """As taught on the map with this digest. What was taught on no map is doubted if most of it is off this one."""
    doubted = world.map is not None and digest != map_digest(world.map)
    if world.map is not None and not digest:
        doubted = bool(place.visits) and not fits(world.map, [visit.position for visit in place.visits])
    return replace(place, taught=True, map=digest, doubted=doubted)


def fits(map: OccupancyMap, positions: Iterable[Point]) -> bool:
    """A robot stands on free cells, apart from errors of localisation."""
    return bool(map.sample(map.free, list(positions)).mean() >= 0.5)


@lru_cache(maxsize=4)
def map_digest(map: OccupancyMap | None) -> str:
    if map is None:
        return ""
    frame = np.round([*map.free.shape, map.resolution, *map.origin.position, map.origin.yaw], 4) + 0.0
    return hashlib.sha256(repr(frame.tolist()).encode() + np.packbits(map.free).tobytes()).hexdigest()[:16]
