"""What the world model costs: CPU at 30 frames a second of 50 detections, and memory over a simulated day.

The CPU time runs from each message's JSON to the beliefs. The peer is motpy's Kalman tracker, on the same detections.
"""

import argparse
import resource
import sys
import time

import numpy as np

from agent.dialogue.beliefs import Beliefs
from agent.files.world import DEMO_HOME, read_world
from agent.robot import protocol
from agent.robot.camera import Camera
from agent.robot.senses import Senses
from grounding.beliefs.history import history_of
from grounding.scene import Scene
from grounding.world.entities import HANDY_SIZE, Thing
from grounding.world.geometry import Box, Pose
from lexicon.nouns import NOUNS

RATE = 30
THINGS = 56
"""With the misses and the false detections, a frame then holds 50."""
POSE = Pose((1.0, 2.2))
HOUR = 3600


def crowded_room():
    """The demo home's map, with three tables full of things in view."""
    world = read_world(DEMO_HOME).scene.world
    names = sorted(name for name, noun in NOUNS.items() if "food" in noun.categories)
    things = [
        Thing(id=f"table-{row}", name="table", box=Box((3.7, 1.2 + row, 0.35), (1.6, 0.9, 0.7)), graspable=False)
        for row in range(3)
    ]
    for number in range(THINGS - len(things)):
        center = 3.1 + number % 6 * 0.24, 0.9 + number // 18 + number // 6 % 3 * 0.3, 0.75
        things.append(Thing(id=str(number), name=names[number % len(names)], box=Box(center, HANDY_SIZE)))
    empty = world.without(entity.id for entity in (*world.things, *world.people))
    return empty, empty.updated(things)


def cpu(seconds):
    empty, truth = crowded_room()
    camera, beliefs = Camera(Senses.parse("noisy")), Beliefs(Scene(empty))
    frames = [camera.frame(truth, POSE, number / RATE) for number in range(seconds * RATE)]
    messages = list(map(protocol.encode, frames))
    print(f"{len(frames)} frames of {np.mean([len(frame.objects) for frame in frames]):.1f} detections")
    began = time.process_time()
    for number, message in enumerate(messages):
        beliefs.take_in(protocol.REPORTS.validate_json(message), number / RATE)
    report("Deixis, from JSON", began, seconds)
    beliefs, began = Beliefs(Scene(empty)), time.process_time()
    for number, frame in enumerate(frames):
        beliefs.take_in(frame, number / RATE)
    report("Deixis, tracking alone", began, seconds)
    print(f"{'':24} it believes in {len(beliefs.scene.world.things)} things, and there are {THINGS}")
    return frames


def peer(frames):
    from motpy import Detection, MultiObjectTracker

    def detection(seen):
        center, half = np.array(seen.position), np.array(seen.size) / 2
        return Detection(np.concatenate([center - half, center + half]), seen.score)

    inputs = [list(map(detection, frame.objects)) for frame in frames]
    tracker = MultiObjectTracker(1 / RATE, {"order_pos": 0, "dim_pos": 3, "order_size": 0, "dim_size": 3})
    began = time.process_time()
    for detections in inputs:
        tracker.step(detections)
    report("motpy, tracking alone", began, len(frames) / RATE)


def report(name, began, seconds):
    share = (time.process_time() - began) / seconds
    print(f"{name:24} {100 * share:5.1f}% of a core, {1000 * share / RATE:.2f} ms a frame")


def day(frames_an_hour):
    """Each hour five things are moved, and the camera runs for a while."""
    empty, truth = crowded_room()
    camera, beliefs = Camera(Senses.parse("noisy")), Beliefs(Scene(empty))
    for hour in range(24):
        truth = camera.rearranged(truth, 5)
        for number in range(frames_an_hour):
            now = hour * HOUR + number * min(HOUR / frames_an_hour, 0.1)
            beliefs.take_in(camera.frame(truth, POSE, now), now)
        if hour % 6 == 5 or hour == 0:
            world, peak = beliefs.scene.world, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            print(
                f"hour {hour + 1:2}: {sys.getallocatedblocks()} blocks, "
                f"peak {peak / (2**20 if sys.platform == 'darwin' else 2**10):.1f} MB, "
                f"{len(world.things)} things, {len(history_of(world).past)} past stays"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--frames-an-hour", type=int, default=300, help="108000 is 30 a second without a pause")
    parser.add_argument("--no-peer", action="store_true", help="if motpy is not installed")
    options = parser.parse_args()
    day(options.frames_an_hour)
    frames = cpu(options.seconds)
    if not options.no_peer:
        peer(frames)


if __name__ == "__main__":
    main()
