import base64
import io

import numpy as np
import pytest
from PIL import Image

from agent.console import figures
from grounding.world.geometry import Pose
from grounding.world.occupancy import OccupancyMap


@pytest.mark.parametrize("max_side", [100, 25])
def test_the_floor_is_drawn_where_it_is_and_keeps_a_thin_wall(monkeypatch, max_side):
    monkeypatch.setattr(figures, "MAX_SIDE", max_side)
    free = np.ones((40, 100), dtype=bool)
    free[:, 61] = free[:8, :12] = False
    map = OccupancyMap(free, 0.05, Pose((3.0, -2.0), 0.7))
    plan = figures.plan(map)
    floor = np.asarray(Image.open(io.BytesIO(base64.b64decode(plan["floor"]))).convert("RGBA"))[..., 3] > 0
    drawn = OccupancyMap(floor, plan["resolution"], Pose(tuple(plan["origin"]), plan["yaw"]))
    assert not drawn.sample(floor, map.points(np.argwhere(~free))).any()
    assert drawn.sample(floor, map.points(np.argwhere(free))).mean() > 0.95
