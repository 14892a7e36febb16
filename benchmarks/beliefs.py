"""Precision and recall of the world model on a simulated patrol of the demo home, beside fixed thresholds.

The robot starts knowing no objects, and someone moves a few between laps.
"""

import argparse
import math
import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np

from agent.entries import fresh_id
from agent.files.world import DEMO_HOME, read_world
from agent.robot.camera import Camera, from_robot
from agent.robot.detections import glance_of
from agent.robot.senses import Senses
from agent.robot.simulator import SPEED
from grammar.semantic_tree import Description
from grounding.beliefs.localisation import localise, room_of, sure_fix
from grounding.beliefs.topology import Trail, semantic_map
from grounding.beliefs.tracking import Tracker
from grounding.references import Grounder
from grounding.results import ACT_THRESHOLD
from grounding.search import search_stops
from grounding.viewpoint import Viewpoint
from grounding.world.geometry import Pose, bearing
from grounding.world.paths import shortest_path

RATE = 10
"""Frames a second."""
LOOK = 2 * RATE
MOVED_EACH_LAP = 3
SCORED_EVERY = 4
SAME_PLACE = 0.15
"""Metres within which a belief of the right name is true."""
THRESHOLDS = {"keypoints": (10, 15), "scores": (0.5, 0.7)}


def patrol(scene):
    """The camera's pose in each frame of one lap: past every surface and room, always on to the nearest."""
    stops = list(search_stops(Grounder(scene, Viewpoint(scene)), Description("the parcel", "parcel")))
    stops = [stop for stop in stops if stop.place.id in scene.world.entities]
    poses, here = [], scene.pose.position
    while stops:
        stops.remove(stop := min(stops, key=lambda stop: math.dist(stop.stance.position, here)))
        poses += drive(scene, here, here := stop.stance.position)
        poses += [Pose(here, bearing(here, look[:2])) for look in stop.looks for _ in range(LOOK)]
    return poses + drive(scene, here, scene.pose.position)


def drive(scene, start, goal):
    legs = pairwise(shortest_path(scene.floor(), start, goal))
    return [
        Pose(tuple(point), bearing(a, b))
        for a, b in legs
        for point in np.linspace(a, b, round(math.dist(a, b) / SPEED * RATE), endpoint=False).tolist()
    ]


def matches(some, others):
    """How many of some things have a namesake of their own in the same place among the others."""
    left = list(others)
    for thing in some:
        near = (it for it in left if it.name == thing.name and math.dist(it.box.center, thing.box.center) <= SAME_PLACE)
        if found := next(near, None):
            left.remove(found)
    return len(others) - len(left)


def tally(counts, believed, all_believed, true, all_true):
    counts.update(
        believed=len(believed), right=matches(believed, all_true), true=len(true), found=matches(true, all_believed)
    )


def ratios(counts):
    if not counts:
        return "        -      -"
    return f"{counts['right'] / counts['believed']:9.4f} {counts['found'] / counts['true']:6.3f}"


def passing(glance, threshold):
    """What a fixed threshold lets through, as detections that are believed at once."""
    kept = (seen for seen in glance.observations if (seen.counts[0] if seen.counts else seen.score) >= threshold)
    return replace(glance, observations=tuple(seen._replace(score=1.0, counts=None) for seen in kept))


def run(scene, poses, senses, laps, thresholds, in_view, whole):
    camera, truth = Camera(senses), scene.world.without(person.id for person in scene.world.people)
    empty = truth.without(thing.id for thing in truth.things)
    filters = {"Deixis": None} | {f"threshold {limit}, remembered": limit for limit in thresholds}
    worlds, trackers = dict.fromkeys(filters, empty), {name: Tracker(empty, fresh_id) for name in filters}
    for lap in range(laps):
        truth = camera.rearranged(truth, MOVED_EACH_LAP * bool(lap))
        for number, pose in enumerate(poses, lap * len(poses)):
            glance = glance_of(camera.frame(truth, pose, number / RATE))
            for name, limit in filters.items():
                taken = passing(glance, limit) if limit else glance
                worlds[name] = trackers[name].observe(worlds[name], taken, number / RATE)
            if number % SCORED_EVERY:
                continue
            true = camera.visible(truth, glance.view)
            for name, world in worlds.items():
                counts = in_view.setdefault(name, Counter())
                tally(counts, glance.view.entities(world), world.things, true, truth.things)
            for limit in thresholds:
                things = [seen.entity("", None) for seen in passing(glance, limit).observations]
                tally(
                    in_view.setdefault(f"threshold {limit}, each frame", Counter()), things, things, true, truth.things
                )
        for name, world in worlds.items():
            tally(whole.setdefault(name, Counter()), world.things, world.things, truth.things, truth.things)


def kidnap(scene, poses, senses, trials):
    """Puts the robot down near its trail, facing anywhere, and lets it look for a second."""
    trail, camera, draw, counts = Trail(), Camera(senses), random.Random(0), Counter()
    for pose in poses:
        trail = trail.through(pose.position, scene.world.map)
    nodes, spots = semantic_map(scene.world, trail), sorted({pose.position for pose in poses})
    for _ in range(trials):
        pose = Pose(draw.choice(spots), draw.uniform(-math.pi, math.pi))
        frames = [from_robot(camera.frame(scene.world, pose, 0.0), pose).objects for _ in range(8)]
        fixes = localise(nodes, [tuple((seen.name, seen.position[:2]) for seen in frame) for frame in frames])
        if fix := sure_fix(scene.world, fixes, ACT_THRESHOLD):
            near = math.dist(fix.node.position, pose.position) <= 1.5
            counts.update(sure=1, near=near, room=room_of(scene.world, fix) in scene.world.places_at(pose.position))
    print(f"\nlost {trials} times among {len(nodes)} nodes, it names a place {counts['sure']} times:")
    print(f"{counts['room']} in the right room, {counts['near']} with a node within 1.5 m")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--senses", default="noisy")
    parser.add_argument("--laps", type=int, default=6)
    parser.add_argument("--runs", type=int, default=1)
    options = parser.parse_args()
    scene, senses = read_world(DEMO_HOME).scene, Senses.parse(options.senses)
    poses = patrol(scene)
    print(f"{options.runs} x {options.laps} laps of {len(poses)} frames; {senses}")
    for kind, thresholds in THRESHOLDS.items():
        in_view, whole = {}, {}
        for seed in range(senses.seed, senses.seed + options.runs):
            detector = senses.model_copy(update={"keypoints": kind == "keypoints", "seed": seed})
            run(scene, poses, detector, options.laps, thresholds, in_view, whole)
        print(f"\n{kind:28} {'in view':>16} {'whole map':>16}\n{'':28} precision recall precision recall")
        for name, counts in in_view.items():
            print(f"{name:28} {ratios(counts)} {ratios(whole.get(name))}")
    kidnap(scene, poses, senses, 300)


if __name__ == "__main__":
    main()
