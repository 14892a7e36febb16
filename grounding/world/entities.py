"""Everything that words can refer to: things, people and places."""

import colorsys
import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from grounding.world.geometry import Bools, Box, Floats, Point, Point3, inside_outline
from lexicon.names import name_key
from lexicon.nouns import Noun, Trait, kind_of
from lexicon.words import COLORS

ROBOT = "robot"
SPEAKER = "speaker"
"""These two ids are reserved. Things that are held name their holder by id."""

PERSON_SIZE: Point3 = (0.5, 0.5, 1.7)
HANDY_SIZE: Point3 = (0.08, 0.08, 0.1)
"""Of a thing whose size nobody gave."""
FURNITURE_SIZE: Point3 = (0.6, 0.6, 0.75)
"""Of a thing whose size nobody gave, and that the lexicon says is fixed."""
MAX_GRASP_LENGTH = 0.6
"""Metres. A longer thing is not carried in one gripper, unless it is declared graspable."""
MAX_GRASP_WEIGHT = 5.0
"""Kilograms."""
TABLE_HEADROOM = 0.8
"""The share of a table's height that is free beneath it."""
SEAT_HEADROOM = 0.4
"""The same for a seat, whose height may be that of its back."""
SPOT_RADIUS = 2.0
"""Metres: how far a place that is known only by a position extends."""


@dataclass(frozen=True, kw_only=True)
class Thing:
    """`classes` is a detector's distribution over nouns, where there is one. `name` is then its likeliest.

    `rgb` is the measured colour, 0 to 255, that `color` names.
    """

    id: str
    name: str
    box: Box
    aliases: tuple[str, ...] = ()
    category: str | None = None
    front: Point | None = None
    color: str | None = None
    rgb: Point3 | None = None
    weight: float | None = None
    state: str | None = None
    switchable: bool = False
    graspable: bool = True
    container: bool = False
    holder: str | None = None
    classes: tuple[tuple[str, float], ...] = ()

    @cached_property
    def kind(self) -> Noun:
        return kind_of(self.name) | kind_of(self.category or "")

    def shelters(self, box: Box) -> bool:
        """Whether the box is between this thing's legs."""
        if Trait.LEGS not in self.kind.traits or self.box.gap(box.position) > 0:
            return False
        headroom = self.box.size[2] * (TABLE_HEADROOM if Trait.SURFACE in self.kind.traits else SEAT_HEADROOM)
        return abs(box.bottom - self.box.bottom) < 0.05 and box.size[2] <= headroom


@dataclass(frozen=True, kw_only=True)
class Person:
    id: str
    name: str
    position: Point
    aliases: tuple[str, ...] = ()
    yaw: float | None = None
    pose: str | None = None
    gesture: str | None = None
    clothes: str | None = None
    size: Point3 = PERSON_SIZE

    @property
    def box(self) -> Box:
        return Box((*self.position, self.size[2] / 2), self.size)


class Visit(NamedTuple):
    """Where the robot stood when it was told a name."""

    position: Point
    yaw: float | None = None


@dataclass(frozen=True, kw_only=True)
class Place:
    """A room, which has an `outline`, or a spot, which has only a `position`. `inside` names a wider place.

    Declared, drawn, shown and inferred places are all of this class. One that was shown has `visits`, and learning sets
    its `outline`, or a spot's `extent`, and its `inside` unless that was told. `number` tells namesakes apart.
    `map` is the digest of the map that it was taught on; it is `doubted` if it may not hold on this one.
    """

    name: str
    aliases: tuple[str, ...] = ()
    inside: str | None = None
    outline: tuple[Point, ...] = ()
    position: Point | None = None
    yaw: float | None = None
    taught: bool = False
    number: int = 1
    visits: tuple[Visit, ...] = ()
    told_inside: str | None = None
    extent: tuple[Point, ...] = ()
    map: str = ""
    doubted: bool = False

    @property
    def id(self) -> str:
        return f"place:{name_key(self.name)}" + (f"#{self.number}" if self.number > 1 else "")

    @property
    def area(self) -> float:
        """Square metres within the outline, by the shoelace formula."""
        corners = zip(self.outline, self.outline[1:] + self.outline[:1], strict=True)
        return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in corners)) / 2

    @property
    def anchor(self) -> Point:
        """A point that stays while the place is learned."""
        return self.visits[0].position if self.visits else self.position or self.box.position

    @cached_property
    def box(self) -> Box:
        if not self.outline:
            assert self.position is not None
            return Box((*self.position, 0.0), (0.0, 0.0, 0.0))
        (west, south), (east, north) = (corner.tolist() for corner in self._corners)
        return Box(((west + east) / 2, (south + north) / 2, 0.0), (east - west, north - south, 0.0))

    def distance(self, point: Point) -> float:
        """From the nearest of its visits, or else from its anchor."""
        return min(math.dist(point, visit.position) for visit in self.visits or [Visit(self.anchor)])

    def contains(self, points: Floats) -> Bools:
        border = self.outline or self.extent
        if not border:
            return self.box.gap(points) <= SPOT_RADIUS
        low, high = self._corners
        inside = np.asarray(((low <= points) & (points <= high)).all(axis=1))
        return inside_outline(points, border) if inside.any() else inside

    @cached_property
    def _corners(self) -> tuple[Floats, Floats]:
        return np.min(self.outline or self.extent, axis=0), np.max(self.outline or self.extent, axis=0)


Entity = Thing | Person | Place


def default_size(name: str) -> Point3:
    return FURNITURE_SIZE if Trait.FIXED in kind_of(name).traits else HANDY_SIZE


def is_graspable(kind: Noun, size: Point3, weight: float | None) -> bool:
    return Trait.FIXED not in kind.traits and max(size) <= MAX_GRASP_LENGTH and (weight or 0) <= MAX_GRASP_WEIGHT


_HUES = ((15, "red"), (42, "orange"), (70, "yellow"), (170, "green"), (260, "blue"), (300, "purple"), (340, "pink"))
"""Each colour word with the hue, in degrees, at which it ends. Red begins again after the last."""


def color_word(color: str | tuple[float, float, float]) -> str:
    """A colour as plain words, from a word or from red, green and blue in 0 to 255."""
    if isinstance(color, str):
        return " ".join(COLORS.get(word, word) for word in name_key(color).split())
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in color))
    if value < 0.2:
        return "black"
    if saturation < 0.18:
        return "white" if value > 0.8 else "grey"
    word = next((word for limit, word in _HUES if 360 * hue < limit), "red")
    if word == "orange" and value < 0.7:
        return "brown"
    return "pink" if word == "red" and saturation < 0.45 and value > 0.7 else word
