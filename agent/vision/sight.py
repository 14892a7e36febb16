"""What the camera shows now, kept on the world so that a planner can learn from it."""

from dataclasses import dataclass

from grounding.vision.camera import Pixels
from grounding.world.geometry import Box


@dataclass(frozen=True, eq=False)
class Shown:
    """`crop` has the object's mask as a fourth channel. `name` is None if it was not recognised."""

    box: Box
    color: str
    crop: Pixels
    name: str | None


@dataclass(frozen=True, eq=False)
class Sight:
    """The objects on the table in the last frame. There are none once that frame is old."""

    objects: tuple[Shown, ...] = ()
