import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.files.world import DEMO_HOME, read_world
from grounding.scene import Scene
from grounding.stances import stance_near, stance_to_reach
from grounding.world.entities import Place, Thing
from grounding.world.geometry import Box, Pose, bearing, wrapped
from grounding.world.model import World
from grounding.world.occupancy import OccupancyMap
from grounding.world.paths import shortest_path

HOME = read_world(DEMO_HOME).scene
GRID = HOME.world.map
WALLS = GRID.points(np.argwhere(~np.pad(GRID.free, 1)) - 1)
FURNITURE = [thing.box for thing in HOME.world.things if not thing.graspable]


def room_for_the_robot(point):
    """Worked out from the cells and the boxes themselves, not from the floor's own tables."""
    to_wall = np.linalg.norm(np.maximum(np.abs(WALLS - point) - GRID.resolution / 2, 0), axis=1).min()
    return min(to_wall, *(box.gap(point) for box in FURNITURE))


STARTS = [tuple(point) for point in np.random.default_rng(0).uniform(0.3, (10.7, 7.7), (200, 2)).tolist()]
STARTS = [it for it in STARTS if room_for_the_robot(it) >= 0.35 and HOME.floor().can_drive(HOME.pose.position, it)]


@settings(max_examples=40)
@given(st.sampled_from(STARTS), st.sampled_from(sorted(HOME.world.entities)))
def test_a_goal_is_free_reachable_and_faces_what_was_named(start, id):
    scene, entity = replace(HOME, pose=Pose(start)), HOME.world.entities[id]
    stance = stance_near(scene, entity)
    assert room_for_the_robot(stance.position) >= scene.body.radius - 1e-3
    path = shortest_path(scene.floor(), start, stance.position)
    along = np.concatenate([np.linspace(*leg, 10) for leg in pairwise(path)])
    assert min(map(room_for_the_robot, along)) >= scene.body.radius - GRID.resolution
    if isinstance(entity, Place):
        assert entity.contains(np.array([stance.position]))[0]
    else:
        assert abs(wrapped(stance.yaw - bearing(stance.position, entity.box.position))) < 0.01


def two_rooms(door):
    free = np.ones((40, 80), dtype=bool)
    free[door:, 40] = False
    cup = Thing(id="cup", name="cup", box=Box((4.2, 3.5, 0.05), (0.1, 0.1, 0.1)))
    return Scene(World(map=OccupancyMap(free, 0.1, Pose((0, 0))), entities={"cup": cup}), Pose((3.5, 3.5))), cup


def test_the_robot_goes_round_a_wall_rather_than_reach_through_it():
    scene, cup = two_rooms(door=10)
    stance = stance_to_reach(scene, cup)
    assert stance.position[0] > 4.1
    assert sum(math.dist(*leg) for leg in pairwise(shortest_path(scene.floor(), (3.5, 3.5), stance.position))) > 5


def test_a_door_narrower_than_the_robot_is_no_way():
    scene, cup = two_rooms(door=4)
    assert stance_near(scene, cup) is None
