"""The evidence about one thing or person: a candidate at first, and an instance once it is believed."""

import math
from dataclasses import dataclass, field, replace

from grounding.beliefs.confidence import Counter
from grounding.beliefs.observations import Extent, Observation, Seeable, distance, extent_of
from grounding.world.entities import Person
from grounding.world.geometry import Box, Point3

SAME_THING = 0.3
"""Metres within which a detection of the same name, or a pointed position, is the thing that is known to be there."""
SAME_PERSON = 1.0
AVERAGED = 30.0
"""Detections over which a thing's box is averaged, against jitter."""
USUAL_JITTER = 0.04
JITTER_AVERAGED = 8
"""Metres between two detections of a thing at rest until that is measured, and over how many detections it is."""
SHIFTED_AFTER = 3
"""Detections in a row that are farther off than jitter explains."""
NOTICEABLE = 0.02
"""Metres. A smaller change of a box does not make a new world."""
SAME_SIDE = math.radians(45)


@dataclass(eq=False, slots=True)
class Track:
    """`entity` is None while it is a candidate. `names` counts for each name that it is not yet believed to have.

    `since` and `seen` are times of the world model, and `stamp` is that of the last frame that counted. It
    `has_double` if a thing like it has turned up elsewhere since it was last seen.
    """

    name: str
    extent: Extent
    since: float
    is_person: bool = False
    entity: Seeable | None = None
    id: str | None = None
    seen: float | None = None
    seen_from: Point3 | None = None
    stamp: float | None = None
    hits: int = 0
    weight: float = 0.0
    last: Extent | None = None
    jitter: float = USUAL_JITTER
    astray: int = 0
    has_double: bool = False
    names: dict[str, Counter] = field(default_factory=dict)
    absence: Counter = field(default_factory=Counter)

    @staticmethod
    def of(entity: Seeable, since: float, seen: float | None = None) -> "Track":
        is_person = isinstance(entity, Person)
        return Track(entity.name, extent_of(entity), since, is_person, entity, entity.id, seen, weight=AVERAGED / 2)

    @property
    def gate(self) -> float:
        """Metres within which a detection can be of it. The middle of a large thing shifts with the view."""
        return SAME_PERSON if self.is_person else max(SAME_THING, self.extent[3] / 2, self.extent[4] / 2)

    def average(self, observation: Observation) -> bool:
        """Takes a detection into the box, and tells whether the average began anew because the thing has moved."""
        off, spread = distance(self.extent, observation.extent), 2 * self.jitter + NOTICEABLE / 2
        if self.last:
            self.jitter += (min(distance(self.last, observation.extent), spread) - self.jitter) / JITTER_AVERAGED
        self.hits, self.last = self.hits + 1, observation.extent
        self.astray = self.astray + 1 if off > spread else 0
        moved = off > self.gate or self.astray >= SHIFTED_AFTER
        self.weight, self.astray = (1.0, 0) if moved else (min(self.weight + 1, AVERAGED), self.astray)
        gain = 1.0 if self.is_person else 1 / self.weight
        self.extent = tuple(
            old if math.isnan(new) else new if math.isnan(old) else old + gain * (new - old)
            for old, new in zip(self.extent, observation.extent, strict=True)
        )
        return moved

    def placed(self, entity: Seeable) -> Seeable:
        """The entity where the detections put it on average, unless that is about where it is believed to be."""
        if isinstance(entity, Person):
            return entity
        both = zip(extent_of(entity), self.extent, strict=True)
        x, y, z, *size = extent = [rough if math.isnan(mean) else round(mean, 3) for rough, mean in both]
        if self.entity and math.dist(extent_of(self.entity), extent) < NOTICEABLE:
            return replace(entity, box=self.entity.box)
        return replace(entity, box=Box((x, y, z), (size[0], size[1], size[2])))

    def is_familiar_from(self, eye: Point3) -> bool:
        if self.seen_from is None:
            return False
        now, then = (math.atan2(y - self.extent[1], x - self.extent[0]) for x, y, _ in (eye, self.seen_from))
        return abs(math.remainder(now - then, math.tau)) <= SAME_SIDE
