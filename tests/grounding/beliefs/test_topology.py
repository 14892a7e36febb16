import math

import numpy as np
import pytest

from agent.files.world import DEMO_HOME, read_world
from agent.robot.camera import Camera, from_robot
from agent.robot.senses import Senses
from grounding.beliefs.localisation import localise, room_of, sure_fix
from grounding.beliefs.symbols import Bearing, Between, Context, Distance
from grounding.beliefs.topology import Trail, semantic_map
from grounding.world.entities import Thing
from grounding.world.geometry import Box, Pose
from grounding.world.model import World

HOME = read_world(DEMO_HOME).scene.world


def trail_through(points, map=None):
    trail = Trail()
    for point in points:
        trail = trail.through(point, map)
    return trail


def test_going_over_old_ground_adds_no_nodes():
    out = [(x, 0.0) for x in np.arange(0, 3.5, 0.11).tolist()]
    trail = trail_through([*out, *out[::-1], *out])
    assert (len(trail.nodes), trail.edges) == (4, {(0, 1), (1, 2), (2, 3)})


def test_a_node_behind_a_wall_is_another_place():
    points = [(1.0, 4.2), (3.0, 4.2), (1.0, 4.9)]
    assert (len(trail_through(points).nodes), len(trail_through(points, HOME.map).nodes)) == (2, 3)


def test_contexts_are_kept_from_the_reference_object_and_turn_with_the_robot():
    cup, lamp = (
        Thing(id=name, name=name, box=Box(at, (0.1,) * 3)) for name, at in [("cup", (0, 1, 1)), ("lamp", (-3, 0, 1))]
    )
    node, _ = semantic_map(World().updated([lamp, cup]), trail_through([(0.0, 0.0), (2.0, 0.0)]))
    assert node.landmarks == (cup, lamp)
    assert node.contexts == (Context(Distance.NEARBY, Bearing.FRONT), Context(Distance.FAR, Bearing.LEFT))
    assert node.edges == {1: Context(Distance.NEAR, Bearing.RIGHT)}
    assert node.egocentric(Bearing.RIGHT) == [Context.of((0, 0), 0.0, it.box.position) for it in (cup, lamp)]
    assert (node.between(cup, lamp), node.between(lamp, cup)) == (
        Between(True, Distance.FAR),
        Between(False, Distance.FAR),
    )


@pytest.fixture(scope="module")
def nodes():
    return semantic_map(HOME, trail_through([(2.5, 2.0), (2.5, 6.0), (5.9, 6.0), (8.0, 2.0), (9.5, 2.0), (8.0, 6.0)]))


@pytest.mark.parametrize(
    ("pose", "node", "room"),
    [
        (Pose((9.6, 2.1), 0.1), 4, "kitchen"),
        (Pose((2.3, 5.8), 1.7), 1, "study"),
        (Pose((2.6, 1.8), 2.5), 0, "living room"),
    ],
)
def test_the_objects_in_view_tell_the_node(nodes, pose, node, room):
    camera = Camera(Senses.parse("noisy"))
    frames = [from_robot(camera.frame(HOME, pose, 0), pose).objects for _ in range(8)]
    fixes = localise(nodes, [tuple((seen.name, seen.position[:2]) for seen in frame) for frame in frames])
    fix = sure_fix(HOME, fixes, 0.8)
    assert (fix.node.number, room_of(HOME, fix).name) == (node, room)
    x, y = np.subtract(fix.node.landmarks[0].box.position, fix.node.position)
    assert abs(math.remainder(math.atan2(y, x) + fix.facing * math.tau / 8 - pose.yaw, math.tau)) < math.tau / 8


@pytest.mark.parametrize("seen", [(), (("piano", (1, 0)), ("bathtub", (2, 1))), (("book", (1.5, 0)),)])
def test_too_little_in_view_gives_no_fix(nodes, seen):
    assert sure_fix(HOME, localise(nodes, [seen] * 8), 0.8) is None
