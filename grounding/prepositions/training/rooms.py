"""Simulated rooms. Each solid has its true turned shape and its support, which the network never sees."""

import math
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.random import Generator

from grounding.world.geometry import Boxes, Floats, Point, Point3


class Rest(IntEnum):
    FREE = 0
    ON = 1
    INSIDE = 2
    BENEATH = 3
    HUNG = 4


class Form(IntEnum):
    BLOCK = 0
    TABLE = 1
    """Things go on it and under it."""
    OPEN = 2
    """A sofa or shelves: its box encloses what is on it."""
    HOLLOW = 3
    WALL = 4
    ROOM = 5


@dataclass(frozen=True)
class Solid:
    """`size` is along its own axes, and it faces its own y axis. `support` is the index of what it rests on."""

    center: Point3
    size: Point3
    yaw: float
    form: Form = Form.BLOCK
    rest: Rest = Rest.FREE
    support: int = -1

    def at(self, x: float, y: float) -> Point:
        """A point of its own frame, in the map's."""
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        return self.center[0] + cos * x - sin * y, self.center[1] + sin * x + cos * y


_FURNITURE = (
    (Form.TABLE, (0.5, 0.4, 0.35), (3.0, 1.2, 1.0)),
    (Form.TABLE, (1.0, 0.6, 0.7), (2.0, 1.0, 0.8)),
    (Form.OPEN, (0.6, 0.6, 0.5), (2.4, 1.8, 1.1)),
    (Form.OPEN, (0.5, 0.25, 0.5), (2.0, 0.5, 2.1)),
    (Form.OPEN, (0.4, 0.4, 0.7), (0.7, 0.7, 1.1)),
    (Form.HOLLOW, (0.4, 0.4, 0.5), (2.4, 0.8, 2.1)),
    (Form.HOLLOW, (0.2, 0.2, 0.25), (0.6, 0.6, 0.8)),
    (Form.BLOCK, (0.2, 0.2, 0.2), (0.6, 0.6, 1.8)),
)
"""Each form with its least and greatest size: tables, desks, sofas and beds, shelves, chairs, cabinets, bins, lamps."""
_HUNG = ((0.2, 0.01, 0.2), (2.2, 0.12, 1.5)), ((0.4, 0.2, 0.05), (2.2, 0.45, 0.9))
"""Pictures and windows; wall cabinets and shelves."""
WALL_HEIGHT = 2.5


def room(random: Generator) -> list[Solid]:
    """The first solid is the room itself, as flat as a place's outline."""
    width, depth = random.uniform(2, 8, 2)
    solids = [Solid((0, 0, 0), (width, depth, 0), 0, Form.ROOM)]
    for side in range(4):
        length, away = (width, depth / 2) if side % 2 == 0 else (depth, width / 2)
        yaw = side * math.pi / 2
        center = (away * math.sin(yaw), -away * math.cos(yaw), WALL_HEIGHT / 2)
        solids.append(Solid(center, (length, random.uniform(0.02, 0.2), WALL_HEIGHT), yaw, Form.WALL))
    for _ in range(random.integers(8, 20)):
        _furnish(random, solids)
    for _ in range(random.integers(2, 7)):
        index = int(random.integers(1, 5))
        wall, size = solids[index], _size(random, *_HUNG[random.integers(2)])
        point = wall.at(random.uniform(-0.4, 0.4) * wall.size[0], size[1] / 2 + random.uniform(-0.03, 0.05))
        height = random.uniform(0.8, 1.6) + size[2] / 2
        _add(solids, Solid((*point, height), size, wall.yaw, Form(random.choice([0, 3])), Rest.HUNG, index))
    for _ in range(random.integers(25, 50)):
        _clutter(random, solids)
    return solids


def measured(random: Generator, solids: list[Solid], noise: float) -> tuple[Boxes, Floats]:
    """Boxes along the map's axes, and fronts. Each face is off by about `noise` of the length, and some fronts err."""
    center, size, yaw = (np.array([getattr(solid, name) for solid in solids]) for name in ("center", "size", "yaw"))
    cos, sin = np.abs(np.cos(yaw)), np.abs(np.sin(yaw))
    half = np.column_stack([cos * size[:, 0] + sin * size[:, 1], sin * size[:, 0] + cos * size[:, 1], size[:, 2]]) / 2
    spread = noise * np.minimum(2 * half + 0.1, 0.8)
    spread[0, 2] = 0
    low, high = (center + sign * half + spread * random.normal(size=half.shape) for sign in (-1, 1))
    yaw = yaw + (random.random(len(yaw)) < 4 * noise) * random.uniform(0, math.tau, len(yaw))
    fronts = np.column_stack([-np.sin(yaw), np.cos(yaw)]) * (random.random(len(yaw)) < 0.6)[:, None]
    return Boxes((low + high) / 2, np.abs(high - low) / 2), fronts


def _furnish(random: Generator, solids: list[Solid]) -> None:
    form, least, most = _FURNITURE[random.integers(len(_FURNITURE))]
    size, choice = _size(random, least, most), random.random()
    if choice < 0.5:
        wall = solids[random.integers(1, 5)]
        along = np.clip(random.uniform(-0.6, 0.6), -0.5, 0.5) * max(wall.size[0] - size[0], 0)
        point, yaw = wall.at(along, size[1] / 2 + random.exponential(0.1)), wall.yaw
    elif choice < 0.75 and (tables := [index for index, solid in enumerate(solids) if solid.form is Form.TABLE]):
        table, side = solids[index := int(random.choice(tables))], random.choice([-1, 1])
        size, out = _size(random, *_FURNITURE[4][1:]), random.uniform(-0.2, 0.6)
        point = table.at(random.uniform(-0.4, 0.4) * table.size[0], side * (table.size[1] / 2 + out))
        yaw = table.yaw + math.pi * (side > 0) + random.normal(0, 0.4)
        rest = Rest.BENEATH if out < 0.05 else Rest.FREE
        _add(solids, Solid((*point, size[2] / 2), size, yaw, Form.OPEN, rest, index if rest else -1), index)
        return
    else:
        point = solids[0].at(*(random.uniform(-0.4, 0.4, 2) * solids[0].size[:2]))
        yaw = random.integers(4) * math.pi / 2 + random.normal(0, 0.3) * (random.random() < 0.3)
    _add(solids, Solid((*point, size[2] / 2), size, yaw, form))


def _clutter(random: Generator, solids: list[Solid]) -> None:
    """Mostly onto furniture that has something on it already, so that small things have small neighbours."""
    loaded = [solid.support for solid in solids if solid.rest is Rest.ON]
    if len(solids) == 5:
        return
    index = int(random.choice(loaded) if loaded and random.random() < 0.45 else random.integers(5, len(solids)))
    base = solids[index]
    widest = min(0.6, *np.multiply(base.size[:2], 1.1))
    size = _size(random, (min(0.03, widest), min(0.03, widest), 0.005), (widest, widest, 0.5))
    x, y = random.uniform(-0.5, 0.5, 2) * np.maximum(np.subtract(base.size[:2], np.multiply(size[:2], 0.7)), 0)
    bottom, top, choice = base.center[2] - base.size[2] / 2, base.center[2] + base.size[2] / 2, random.random()
    if base.form is Form.HOLLOW and choice < 0.5 and max(size[:2]) < min(base.size[:2]):
        rest, height = Rest.INSIDE, bottom + 0.005 + (random.random() < 0.5) * random.uniform(0, 0.8) * base.size[2]
    elif base.form is Form.OPEN and choice < 0.7:
        rest, height = Rest.INSIDE, bottom + random.uniform(0.2, 0.85) * base.size[2]
    elif base.form in (Form.TABLE, Form.OPEN) and choice > 0.85 and size[2] < base.size[2] - 0.1:
        rest, height = Rest.BENEATH, 0.0
    else:
        rest, height = Rest.ON, top
    form = Form.HOLLOW if random.random() < 0.35 else Form.BLOCK
    yaw = base.yaw + random.uniform(0, math.tau) * (random.random() < 0.3)
    _add(solids, Solid((*base.at(x, y), height + size[2] / 2), size, yaw, form, rest, index), index)


def _add(solids: list[Solid], new: Solid, support: int = -1) -> None:
    """Unless it would stand in something other than what holds it up."""
    holders = set()
    while support >= 0:
        holders.add(support)
        support = solids[support].support
    for index, other in enumerate(solids[5:], 5):
        cos, sin = math.cos(other.yaw), math.sin(other.yaw)
        dx, dy, dz = (a - b for a, b in zip(new.center, other.center, strict=True))
        margin = 0.4 * min(new.size[:2])
        level = abs(dz) < (new.size[2] + other.size[2]) / 2 - 1e-6
        inside = abs(cos * dx + sin * dy) < other.size[0] / 2 + margin
        if level and inside and abs(cos * dy - sin * dx) < other.size[1] / 2 + margin and index not in holders:
            return
    solids.append(new)


def _size(random: Generator, least: Point3, most: Point3) -> Point3:
    x, y, z = np.exp(random.uniform(np.log(least), np.log(most))).tolist()
    return x, y, z
