"""The simulated robot's camera and detector, with the mistakes that its `Senses` ask for."""

import math
import random
import zlib
from dataclasses import dataclass, replace

from agent.robot.protocol import CameraView, Detections, ObjectDetection, PersonDetection
from agent.robot.senses import Senses
from grounding.beliefs.view import CAMERA_HEIGHT, View
from grounding.world.entities import HANDY_SIZE, Person, Thing
from grounding.world.geometry import Box, Boxes, Point3, Pose
from grounding.world.model import World
from lexicon.nouns import Trait

TRUE_SCORES = (0.65, 0.9)
"""The mean score of each class lies in this range."""
FALSE_SCORE = 0.55
SCORE_STRENGTH = 12.0
"""The sum of a score's beta parameters. True and false scores overlap widely."""
KEYPOINTS = (50, 120)
"""The keypoints of each class's model lie in this range."""
BEST_MATCH = 0.4
"""The share of them that matches at a score of 1. It falls with the square of the score."""
REPEATING = 0.3
"""The share of false detections that last more than one frame."""
MOVING_TRIES = 100


@dataclass
class _Ghost:
    thing: Thing
    frames: int


class Camera:
    """Things come without ids. People keep theirs, as from a person tracker."""

    def __init__(self, senses: Senses) -> None:
        self._senses = senses
        self._random = random.Random(senses.seed)
        self._ghosts: list[_Ghost] = []
        self._ghosts_due = 0.0
        self._visible: tuple[World, View, list[Thing | Person]] | None = None

    def view(self, pose: Pose) -> View:
        position, fov = (*pose.position, CAMERA_HEIGHT), math.radians(self._senses.fov)
        return View(position, pose.yaw, fov, self._senses.range, detects=("object", "furniture", "person"))

    def visible(self, world: World, view: View) -> list[Thing | Person]:
        if self._visible is None or self._visible[:2] != (world, view):
            self._visible = world, view, view.entities(world)
        return self._visible[2]

    def frame(self, world: World, pose: Pose, stamp: float) -> Detections:
        """`pose` is the camera's."""
        view, chance = self.view(pose), self._random.random
        noticed = [entity for entity in self.visible(world, view) if chance() >= self._senses.misses]
        things = [entity for entity in noticed if isinstance(entity, Thing)]
        objects = [self._detection(self._labelled(world, thing), _quality(thing.name)) for thing in things]
        objects += [self._detection(ghost, FALSE_SCORE) for ghost in self._haunting(world, view, len(things))]
        self._random.shuffle(objects)
        people = [
            PersonDetection.of(person).model_copy(update={"score": self._score(TRUE_SCORES[1])})
            for person in noticed
            if isinstance(person, Person)
        ]
        return Detections(objects=tuple(objects), people=tuple(people), view=CameraView(**vars(view)), stamp=stamp)

    def rearranged(self, world: World, count: int) -> World:
        """With up to so many things put on other surfaces, as the people in a home do."""
        loose = [thing for thing in world.standing if thing.graspable and not world.load(thing)]
        surfaces = [thing for thing in world.standing if Trait.SURFACE in thing.kind.traits]
        for thing in self._random.sample(loose, min(count, len(loose))):
            others = [surface for surface in surfaces if surface is not world.base(thing)]
            boxes = (self._somewhere_on(self._random.choice(others), thing) for _ in range(MOVING_TRIES * bool(others)))
            if box := next((box for box in boxes if _is_free(world, box)), None):
                world = world.updated([replace(thing, box=box)])
        return world

    def _somewhere_on(self, surface: Thing, thing: Thing) -> Box:
        (center, room), size = surface.box, thing.box.size
        x, y = (round(center[axis] + self._random.uniform(-0.5, 0.5) * (room[axis] - size[axis]), 3) for axis in (0, 1))
        return Box((x, y, round(surface.box.top + size[2] / 2, 3)), size)

    def _labelled(self, world: World, thing: Thing) -> Thing:
        mistaken = self._random.random() < self._senses.mislabels
        others = [other.name for other in world.things if other.name != thing.name] if mistaken else []
        return replace(thing, name=self._random.choice(others)) if others else thing

    def _haunting(self, world: World, view: View, true: int) -> list[Thing]:
        """The false detections of a frame with so many true ones. There are some in an empty room too."""
        senses, draw = self._senses, self._random
        self._ghosts = [_Ghost(ghost.thing, ghost.frames - 1) for ghost in self._ghosts if ghost.frames > 1]
        self._ghosts_due += max(true, 1) * senses.false / (1 - senses.false)
        while self._ghosts_due > 0:
            frames = draw.randint(2, senses.repeats) if senses.repeats > 1 and draw.random() < REPEATING else 1
            yaw, away = view.yaw + draw.uniform(-0.5, 0.5) * view.fov, draw.uniform(0.2, 0.9) * view.range
            x, y, _ = view.position
            box = Box((x + away * math.cos(yaw), y + away * math.sin(yaw), draw.uniform(0.05, 1.2)), HANDY_SIZE)
            name = draw.choice([thing.name for thing in world.things if thing.graspable] or ["cup"])
            self._ghosts.append(_Ghost(Thing(id="", name=name, box=box), frames))
            self._ghosts_due -= frames
        return [ghost.thing for ghost in self._ghosts]

    def _detection(self, thing: Thing, quality: float) -> ObjectDetection:
        x, y, z = (round(self._random.gauss(axis, self._senses.jitter), 3) for axis in thing.box.center)
        seen = {"name": thing.name, "size": thing.box.size, "color": thing.color, "state": thing.state}
        score = self._score(quality)
        if not self._senses.keypoints:
            return ObjectDetection(position=(x, y, z), score=score, **seen)  # type: ignore[arg-type]
        keypoints = round(_of_class(thing.name[::-1], *KEYPOINTS))
        matches = sum(self._random.random() < BEST_MATCH * score**2 for _ in range(keypoints))
        return ObjectDetection(position=(x, y, z), matches=matches, keypoints=keypoints, **seen)  # type: ignore[arg-type]

    def _score(self, mean: float) -> float:
        return min(round(self._random.betavariate(mean * SCORE_STRENGTH, (1 - mean) * SCORE_STRENGTH), 3), 0.999)


def from_robot(frame: Detections, pose: Pose) -> Detections:
    """The frame as a robot reports it that does not know that it is at this pose."""
    (x, y), (cos, sin) = pose.position, pose.heading

    def relative(position: tuple[float, ...]) -> Point3:
        east, north = position[0] - x, position[1] - y
        return round(east * cos + north * sin, 3), round(north * cos - east * sin, 3), position[2]

    objects = tuple(seen.model_copy(update={"position": relative(seen.position)}) for seen in frame.objects)
    return Detections(objects=objects, stamp=frame.stamp, frame="robot")


def _of_class(name: str, low: float, high: float) -> float:
    return low + (high - low) * zlib.crc32(name.encode()) / 2**32


def _quality(name: str) -> float:
    return _of_class(name, *TRUE_SCORES)


def _is_free(world: World, box: Box) -> bool:
    return not (world.standing_boxes.separation(Boxes.of([box])) < (0.02, 0.02, -0.005)).all(axis=1).any()
