"""Simulated homes: rectangular rooms with doors, spots around furniture, and a camera that sees its room's objects."""

import itertools
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from grounding.places.tour import Record
from grounding.world.geometry import Floats, Indices, Pose
from grounding.world.occupancy import OccupancyMap

CLASSES = 1000
COUNTS_PER_VIEW = 70
CLUTTER = 0.45
"""The share of a view's counts that falls on classes at random."""
OBJECTS_PER_SPOT = 8
SAID = 0.6
"""The chance that someone who names a position says its name of each level."""
RESOLUTION = 0.1
HALF_DOOR = 0.45


@dataclass(frozen=True)
class Home:
    """Rooms lie between `xs` and between `ys`. A spot is the part of its room that is nearest to its centre."""

    xs: Floats
    ys: Floats
    centers: Floats
    objects: Floats
    classes: Indices

    @staticmethod
    def random(seed: int, columns: int = 2, rows: int = 2, spots: int = 3) -> "Home":
        random = np.random.default_rng(seed)
        xs, ys = (np.cumsum([0, *random.uniform(3.5, 6.5, count)]) for count in (columns, rows))
        corners = np.array(list(itertools.product(xs[:-1], ys[:-1])))[:, None]
        sizes = np.array(list(itertools.product(np.diff(xs), np.diff(ys))))[:, None]
        layouts = corners + sizes * random.uniform(0.1, 0.9, (5, len(corners), spots, 2))
        gaps = np.linalg.norm(layouts[:, :, :, None] - layouts[:, :, None], axis=-1) + 99 * np.eye(spots)
        centers = layouts[gaps.min(axis=(2, 3)).argmax(axis=0), np.arange(len(corners))]
        objects = np.repeat(centers, OBJECTS_PER_SPOT, axis=1)
        objects += random.normal(0, 0.5, objects.shape)
        return Home(xs, ys, centers, objects, random.integers(CLASSES, size=objects.shape[:2]))

    def room_of(self, points: Floats) -> Indices:
        column, row = np.searchsorted(self.xs[1:-1], points[:, 0]), np.searchsorted(self.ys[1:-1], points[:, 1])
        return column * (len(self.ys) - 1) + row

    def names(self, points: Floats) -> list[tuple[str, str, str]]:
        """Broadest first. Their wording says nothing about their level."""
        rooms = self.room_of(points)
        spots = np.linalg.norm(self.centers[rooms] - points[:, None], axis=2).argmin(axis=1)
        return [("whole", f"r{room}", f"s{room}x{spot}") for room, spot in zip(rooms, spots, strict=True)]

    def tour(self, records: int, naming_rate: float, seed: int, vision: bool = True) -> list[Record]:
        random = np.random.default_rng(seed)
        points = random.uniform(0, (self.xs[-1], self.ys[-1]), (2 * records + 20, 2)).round(2)
        points = points[self.map.sample(self.map.clearance, points) > 0.1][:records]
        named = set(random.choice(len(points), round(naming_rate * len(points)), replace=False).tolist())
        tour = []
        for index, (point, room, names) in enumerate(
            zip(points, self.room_of(points), self.names(points), strict=True)
        ):
            yaw = random.uniform(-np.pi, np.pi)
            said = tuple(name for name in names if random.random() < SAID) or (names[random.integers(3)],)
            view = self._view(point, yaw, room, random) if vision else {}
            tour.append(Record((point[0].item(), point[1].item()), round(yaw, 2), view, said if index in named else ()))
        return tour

    def _view(self, point: Floats, yaw: float, room: int, random: np.random.Generator) -> dict[int, int]:
        offsets = self.objects[room] - point
        facing = np.cos(np.arctan2(offsets[:, 1], offsets[:, 0]) - yaw)
        salience = np.exp(1.5 * facing + random.normal(0, 0.5, len(offsets))) / (0.5 + np.linalg.norm(offsets, axis=1))
        clutter = random.binomial(COUNTS_PER_VIEW, CLUTTER)
        seen = random.choice(self.classes[room], COUNTS_PER_VIEW - clutter, p=salience / salience.sum())
        classes, counts = np.unique([*seen, *random.integers(CLASSES, size=clutter)], return_counts=True)
        return dict(zip(classes.tolist(), counts.tolist(), strict=True))

    @cached_property
    def map(self) -> OccupancyMap:
        """Each wall between two rooms has a door in its middle."""
        x, y = (np.arange(RESOLUTION / 2, edges[-1], RESOLUTION) for edges in (self.xs, self.ys))

        def near(values: Floats, marks: Floats, within: float) -> np.ndarray:
            return (np.abs(values[:, None] - marks) < within).any(axis=1)

        door_x, door_y = (near(v, (edges[1:] + edges[:-1]) / 2, HALF_DOOR) for v, edges in ((x, self.xs), (y, self.ys)))
        walls = near(x, self.xs[1:-1], RESOLUTION) & ~door_y[:, None]
        walls |= near(y, self.ys[1:-1], RESOLUTION)[:, None] & ~door_x
        return OccupancyMap(~walls, RESOLUTION, Pose((0.0, 0.0)))
