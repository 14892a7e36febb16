"""At which node a robot is that has lost its pose, from the symbols of the objects in view.

Each weight is how much likelier an observation is at the right node, facing the right way, than anywhere.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from grounding.beliefs.history import Bearings
from grounding.beliefs.observations import is_nameless, may_name
from grounding.beliefs.symbols import Bearing, Between, Context
from grounding.beliefs.topology import Node
from grounding.world.entities import Place
from grounding.world.model import World

BY_DISTANCE = (15.0, 5.0, 0.5)
BY_BEARING = (1.0, 0.5, 0.1, 0.05, 0.05)
"""For a landmark of the right name, by how many symbols it is off. The robot is seldom exactly on a node."""
UNEXPLAINED = 0.3
"""For an object that is no landmark there: a false detection, or something new."""
BY_SPACING = (1.3, 0.5, 0.1)
OTHER_SIDE = 0.6
"""For two objects, by how many symbols their distance is off, and if they have changed sides."""
INDEPENDENT_FRAMES = 1.5
"""What all the frames together are worth, since they show the same things."""
MAX_OBSERVED = 12
"""Objects of one frame: the nearest."""

_ROBOT = 0.0, 0.0


@dataclass(frozen=True)
class Fix:
    """`facing` is the robot's heading from the node's reference object."""

    node: Node
    facing: Bearing
    probability: float


def localise(nodes: Sequence[Node], frames: Sequence[Bearings]) -> list[Fix]:
    """Likeliest first. What the probabilities leave of 1 is the chance that the robot is at no node."""
    frames = [_nearest(frame) for frame in frames]
    if not nodes or not any(frames):
        return []
    scores = np.array([np.sum([_log_weights(node, frame) for frame in frames], axis=0) for node in nodes])
    scores *= min(INDEPENDENT_FRAMES / len(frames), 1.0)
    weights = np.exp(scores) / scores.size
    probabilities = weights.sum(axis=1) / (1 + weights.sum())
    order = np.argsort(-probabilities, kind="stable")
    return [Fix(nodes[row], Bearing(scores[row].argmax()), float(probabilities[row])) for row in order]


def room_of(world: World, fix: Fix) -> Place | None:
    return next((place for place in world.places_at(fix.node.position) if place.outline), None)


def sure_fix(world: World, fixes: Sequence[Fix], threshold: float) -> Fix | None:
    """The best node of a room that is likely enough. Neighbouring nodes see the same things, and share the odds."""
    groups: dict[object, list[Fix]] = defaultdict(list)
    for fix in fixes:
        groups[room_of(world, fix) or fix.node.number].append(fix)
    return next((group[0] for group in groups.values() if sum(fix.probability for fix in group) >= threshold), None)


def _nearest(frame: Bearings) -> Bearings:
    named = (seen for seen in frame if not is_nameless(seen[0]))
    return tuple(sorted(named, key=lambda seen: math.hypot(*seen[1]))[:MAX_OBSERVED])


def _log_weights(node: Node, frame: Bearings) -> list[float]:
    """For each way that the robot may face."""
    observed = [
        (point, Context.of(_ROBOT, 0.0, point), rows)
        for name, point in frame
        if (rows := [row for row, landmark in enumerate(node.landmarks) if may_name(name, landmark.name)])
    ]
    totals = [(len(frame) - len(observed)) * math.log(UNEXPLAINED)] * len(Bearing)
    for facing in Bearing if observed else ():
        expected, matched = node.egocentric(facing), []
        for point, context, rows in observed:
            weight, row = max((_agreement(context, expected[row]), row) for row in rows)
            totals[facing] += math.log(max(weight, UNEXPLAINED))
            if weight > 1:
                matched.append((point, node.landmarks[row]))
        for (first, reference), (second, other) in pairwise(matched):
            seen, known = Between.of(_ROBOT, first, second), node.between(reference, other)
            weight = BY_SPACING[abs(seen.distance - known.distance)] * (1 if seen.left == known.left else OTHER_SIDE)
            totals[facing] += math.log(weight)
    return totals


def _agreement(seen: Context, expected: Context) -> float:
    turn = abs(seen.bearing - expected.bearing)
    return BY_DISTANCE[abs(seen.distance - expected.distance)] * BY_BEARING[min(turn, len(Bearing) - turn)]
