"""Teachings about places."""

from typing import Literal

from agent.teachings import Teaching
from grounding.world.entities import Place
from grounding.world.geometry import Point
from grounding.world.model import World


class NamedPlace(Teaching, frozen=True):
    kind: Literal["place"] = "place"
    name: str
    position: Point
    yaw: float

    def applied(self, world: World) -> World:
        """A place that the world file declares outranks a taught one."""
        place = Place(name=self.name, position=self.position, yaw=self.yaw, taught=True)
        return world.updated([place]) if getattr(world.entities.get(place.id), "taught", True) else world
