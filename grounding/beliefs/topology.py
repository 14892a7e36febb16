"""The topological-semantic distance map of Lim et al. 2011, section 3.1.

The robot's trail gives the nodes and edges. What surrounds a node comes from the present beliefs, whose intervals all
overlap, so a thing that has gone is no landmark.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from grounding.beliefs.symbols import Bearing, Between, Context
from grounding.beliefs.view import CAMERA_HEIGHT, View, behind_walls
from grounding.world.entities import Thing
from grounding.world.geometry import Point, bearing
from grounding.world.model import World
from grounding.world.occupancy import OccupancyMap

NODE_SPACING = 1.0
"""Metres from every node in sight at which the robot makes a new one."""
MAX_NODES = 2000
MAX_LANDMARKS = 40
"""Of one node: the nearest."""


@dataclass(frozen=True)
class Trail:
    """Where the robot has been. An edge joins two nodes that it went straight between. It is `at` one of them."""

    nodes: tuple[Point, ...] = ()
    edges: frozenset[tuple[int, int]] = frozenset()
    at: int | None = None

    def through(self, position: Point, map: OccupancyMap | None) -> "Trail":
        if self.at is not None and math.dist(self.nodes[self.at], position) <= NODE_SPACING:
            return self
        near = [row for row, node in enumerate(self.nodes) if math.dist(node, position) <= NODE_SPACING]
        walled = behind_walls(map, (*position, 0.0), np.array([self.nodes[row] for row in near]))
        near = [row for row, blocked in zip(near, walled, strict=True) if not blocked]
        if not near and len(self.nodes) >= MAX_NODES:
            return replace(self, at=None)
        node = min(near, key=lambda row: math.dist(self.nodes[row], position), default=len(self.nodes))
        edges = self.edges if self.at is None else self.edges | {(min(self.at, node), max(self.at, node))}
        return Trail(self.nodes if near else (*self.nodes, position), edges, node)


@dataclass(frozen=True)
class Node:
    """Its contexts are allocentric: the front is where its reference object is, which is its first landmark."""

    number: int
    position: Point
    landmarks: tuple[Thing, ...]
    contexts: tuple[Context, ...]
    edges: dict[int, Context]

    def egocentric(self, facing: Bearing) -> list[Context]:
        """The landmarks' contexts for a robot here that faces this way from the reference object."""
        return [context.turned(facing) for context in self.contexts]

    def between(self, reference: Thing, other: Thing) -> Between:
        return Between.of(self.position, reference.box.position, other.box.position)


def semantic_map(world: World, trail: Trail) -> list[Node]:
    nodes = []
    for number, position in enumerate(trail.nodes):
        around = View((*position, CAMERA_HEIGHT), 0.0, fov=math.tau).entities(world)
        landmarks = tuple(entity for entity in around if isinstance(entity, Thing))[:MAX_LANDMARKS]
        front = bearing(position, landmarks[0].box.position) if landmarks else 0.0
        contexts = tuple(Context.of(position, front, landmark.box.position) for landmark in landmarks)
        neighbours = sorted(sum(edge) - number for edge in trail.edges if number in edge)
        edges = {other: Context.of(position, front, trail.nodes[other]) for other in neighbours}
        nodes.append(Node(number, position, landmarks, contexts, edges))
    return nodes
