"""Where a camera looks, and what stands in its way."""

import math
from dataclasses import dataclass

import numpy as np

from grounding.world.entities import Entity, Person, Thing
from grounding.world.geometry import Bools, Boxes, Floats, Point3, Pose
from grounding.world.model import World
from grounding.world.occupancy import OccupancyMap
from lexicon.names import name_key

CAMERA_HEIGHT = 1.2
USUAL_FOV = math.pi / 2
USUAL_RANGE = 4.0
"""Metres, radians and metres: the camera that a robot is taken to have while it reports no view."""
CLOSE_BY = 0.3
"""Metres. A box is coarse: a thing may show through the chair or the rack that it stands behind."""


@dataclass(frozen=True)
class View:
    """Angles are whole, and `pitch` is positive downwards. `detects` holds the nouns that the detector reports."""

    position: Point3
    yaw: float
    fov: float = USUAL_FOV
    range: float = USUAL_RANGE
    pitch: float = 0.0
    vertical_fov: float = math.pi
    bounds: tuple[Point3, Point3] | None = None
    detects: tuple[str, ...] = ("object",)

    @staticmethod
    def ahead_of(pose: Pose) -> "View":
        return View((*pose.position, CAMERA_HEIGHT), pose.yaw)

    def covers(self, points: Floats, margin: float = 0.0) -> Bools:
        """Whether each point lies in the field of view, at least `margin` metres from its sides and its far end."""
        east, north, up = (points - self.position).T
        level = east * math.cos(self.yaw) + north * math.sin(self.yaw)
        left = north * math.cos(self.yaw) - east * math.sin(self.yaw)
        ahead = level * math.cos(self.pitch) - up * math.sin(self.pitch)
        above = level * math.sin(self.pitch) + up * math.cos(self.pitch)
        distance = np.sqrt(east**2 + north**2 + up**2)
        spare = np.arctan2(margin, distance)
        inside = distance <= self.range - margin
        if self.fov < math.tau:
            inside &= np.abs(np.arctan2(left, ahead)) + spare <= self.fov / 2
        if self.vertical_fov < math.pi:
            inside &= np.abs(np.arctan2(above, ahead)) + spare <= self.vertical_fov / 2
        if self.bounds:
            inside &= ((points >= self.bounds[0]) & (points <= self.bounds[1])).all(axis=1)
        return np.asarray(inside)

    def would_report(self, entity: Entity) -> bool:
        if isinstance(entity, Person):
            return "person" in self.detects
        assert isinstance(entity, Thing)
        nouns = {"object" if entity.graspable else "furniture", name_key(entity.name)} | entity.kind.synonyms
        return any(name_key(noun) in nouns for noun in self.detects)

    def entities(self, world: World) -> list[Thing | Person]:
        """The people and the things that nobody holds in the field of view, and behind no wall; nearest first."""
        entities: list[Thing | Person] = [*(thing for thing in world.things if not thing.holder), *world.people]
        centers = Boxes.of(entity.box for entity in entities).center
        rows = np.flatnonzero(self.covers(centers))
        rows = rows[~behind_walls(world.map, self.position, centers[rows])]
        return [entities[row] for row in rows[np.argsort(np.linalg.norm(centers[rows] - self.position, axis=1))]]


def behind_walls(
    map: OccupancyMap | None,
    eye: Point3,
    targets: Floats,
    furniture: Boxes | None = None,
    trusting: Bools | bool = True,
) -> Bools:
    """Whether cells that are not free lie between the eye and each target. A camera sees over `furniture`.

    Where it is `trusting`, the occupied cells that a target itself stands in are furniture that only the map knows of.
    """
    if map is None or not len(targets):
        return np.zeros(len(targets), dtype=bool)
    rays = np.subtract(eye[:2], targets[:, :2])
    shares = np.linspace(0, 1, 2 + int(2 * np.linalg.norm(rays, axis=1).max() / map.resolution))[:, None, None]
    points = targets[:, :2] + shares * rays
    blocked = ~map.sample(map.free, points).astype(bool)
    if furniture is not None and blocked.any():
        blocked[blocked] = ~(np.abs(points[blocked][:, None] - furniture.xy) <= furniture.half[:, :2]).all(2).any(1)
    return np.asarray((blocked & ~(np.logical_and.accumulate(blocked, axis=0) & trusting)).any(axis=0))


def hidden(world: World, eye: Point3, targets: Floats, familiar: Bools) -> Bools:
    """Whether walls or furniture may hide each target. In doubt they do, since absence is concluded from this.

    A target is `familiar` if it has been seen from this side, so that what is close by evidently does not hide it.
    """
    boxes = world.standing_boxes
    reach = np.linalg.norm(targets - eye, axis=1).max()
    near = np.flatnonzero(boxes.gap(Boxes.at(np.array([eye]), (0.0, 0.0, 0.0))) <= reach)
    rows = np.array([row for row in near if not world.standing[row].graspable], dtype=np.intp)
    furniture = boxes[rows]
    closed = np.array([world.standing[row].container for row in rows], dtype=bool)
    # The slab test: the ray to the eye is inside a box from `enters` to `leaves`, as shares of its length.
    rays = np.subtract(eye, targets)[:, None] + 1e-9
    middle, half = (furniture.center - targets[:, None]) / rays, np.abs(furniture.half / rays)
    enters, leaves = (middle - half).max(axis=2), (middle + half).min(axis=2)
    crossed = (enters < leaves) & (leaves > 0) & (enters < 1)
    own = ((enters <= 0) & ~closed) | (familiar[:, None] & (enters * np.linalg.norm(rays, axis=2) <= CLOSE_BY))
    return np.asarray((crossed & ~own).any(axis=1) | behind_walls(world.map, eye, targets, furniture, familiar))
