import numpy as np
import pytest

from grounding.places.walls import Walls
from grounding.world.geometry import Pose
from grounding.world.occupancy import OccupancyMap


def parts_the_room(*obstacles):
    """In a room of 8 by 3 metres. Each obstacle is its west, east, south and north, in cells of 0.1 m."""
    free = np.pad(np.ones((30, 80), dtype=bool), 1)
    for west, east, south, north in obstacles:
        free[south:north, west:east] = False
    west, east = Walls(OccupancyMap(free, 0.1, Pose((0, 0)))).chambers(np.array([[1.0, 1.5], [7.0, 1.5]]))
    return west != east


@pytest.mark.parametrize("furniture", [[(32, 48, 11, 21)], [(40, 41, y, y + 1) for y in (8, 16, 24)]])
def test_a_table_or_its_legs_do_not_part_a_room(furniture):
    assert not parts_the_room(*furniture)


@pytest.mark.parametrize("wall", [(40, 42, 0, 22), (40, 42, 9, 23)])
def test_a_wall_with_one_door_or_two_does(wall):
    assert parts_the_room(wall)
