"""The map, and all that is on it, as the page draws them."""

import base64
import io
import math
from collections.abc import Iterable

import numpy as np
from PIL import Image
from scipy import ndimage

from agent.console.transcript import Json
from grounding.scene import Scene
from grounding.world.entities import Entity, Person, Thing
from grounding.world.geometry import Bools
from grounding.world.occupancy import OccupancyMap

MAX_SIDE = 2048
"""Pixels. A phone's browser refuses a much larger canvas."""
WALL = 0.1
"""Metres beyond the free floor that are drawn as wall. The rest is unknown."""


def millimetres(values: Iterable[float]) -> list[float]:
    """Still in metres."""
    return [round(value, 3) for value in values]


def figure(entity: Entity) -> Json:
    named: Json = {"id": entity.id, "name": entity.name, "at": millimetres(entity.box.position)}
    if isinstance(entity, Thing):
        looks = {"color": entity.color, "state": entity.state, "holder": entity.holder, "small": entity.graspable}
        shape = {"kind": "thing", "size": millimetres(entity.box.size[:2]), "top": round(entity.box.top, 3)}
        return named | shape | {key: value for key, value in looks.items() if value}
    if isinstance(entity, Person):
        return named | {"kind": "person"}
    border = [millimetres(corner) for corner in entity.outline or entity.extent]
    return named | {
        "kind": "room" if entity.outline else "spot",
        "border": border,
        "inside": entity.inside,
        "taught": entity.taught,
        "doubted": entity.doubted,
    }


def robot(scene: Scene) -> Json | None:
    if scene.pose is None:
        return None
    return {"at": millimetres(scene.pose.position), "yaw": round(scene.pose.yaw, 3), "radius": scene.body.radius}


def plan(map: OccupancyMap) -> Json:
    """Two masks, which the page colours by its theme. Row 0 is at the origin."""
    step = math.ceil(max(map.free.shape) / MAX_SIDE)
    # A pixel is free only if all of its cells are, so that no thin wall vanishes.
    free = np.asarray(Image.fromarray(map.free).convert("L").reduce(step)) == 255
    resolution = step * map.resolution
    margin = max(round(WALL / resolution), 1)
    free = np.pad(free, margin)
    origin = map.points([-step * margin - 0.5] * 2)
    return {
        "floor": _mask(free),
        "walls": _mask(ndimage.maximum_filter(free, 2 * margin + 1) & ~free),
        "resolution": resolution,
        "origin": origin.tolist(),
        "yaw": map.origin.yaw,
    }


def _mask(shown: Bools) -> str:
    file = io.BytesIO()
    Image.fromarray(shown).save(file, "PNG", transparency=0)
    return base64.b64encode(file.getvalue()).decode()
