"""A world's places as a tree, wherever they came from."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from grounding.places.editing import nearest_namesake
from grounding.world.entities import Place
from grounding.world.model import World


@dataclass(frozen=True)
class Branch:
    place: Place
    wider: Place | None
    level: int


def wider_place(world: World, place: Place) -> Place | None:
    """The narrower of the one that it is said to be inside, and the smallest larger room that holds it."""
    named = nearest_namesake(world, place.inside, place.anchor) if place.inside else None
    if named and (place.told_inside or not place.taught):
        return named
    point = np.array([place.position or place.box.position])
    rooms = [room for room in world.places if room.area > place.area and not room.doubted]
    # Among places that were learned together, the model has said which holds which.
    rooms = [room for room in rooms if not (named and room.visits) and room.contains(point)[0]]
    return min([*rooms, *filter(None, [named])], key=lambda room: room.area, default=None)


def hierarchy(world: World) -> list[Branch]:
    """Each place after the one that holds it."""
    inner: dict[str | None, list[Place]] = defaultdict(list)
    for place in sorted(world.places, key=lambda place: place.id, reverse=True):
        wider = wider_place(world, place)
        inner[wider.id if wider else None].append(place)
    branches: dict[str, Branch] = {}
    # Places that are said to be inside each other come last, from the top level.
    waiting = [Branch(place, None, 0) for place in (*world.places, *inner[None])]
    while waiting:
        branch = waiting.pop()
        if branches.setdefault(branch.place.id, branch) is branch:
            waiting += [Branch(place, branch.place, branch.level + 1) for place in inner[branch.place.id]]
    return list(branches.values())
