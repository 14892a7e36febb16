"""How fast a reference is resolved, and how often rightly, beside the peer: any thing of the class that was named.

python -m benchmarks.references [--cases FILE]

FILE is JSON Lines with `text`, the `id` that was meant, and a `world` file relative to it, such as Nr3D's descriptions
in ScanNet rooms. Without it, only the simulated homes are timed.
"""

import argparse
import json
import random
import statistics
import time
from itertools import groupby, pairwise
from pathlib import Path

from agent.cli.resolve import Resolver
from agent.files.world import read_world
from grounding.results import ACT_THRESHOLD
from grounding.scene import Scene
from grounding.world.entities import Entity, Thing
from grounding.world.geometry import Box, Pose
from grounding.world.model import World

SIZES = 100, 1000
NOUNS = "cup", "plate", "bowl", "book", "bottle", "apple", "box", "phone", "kettle"
COLORS = "red", "green", "blue", "white"
SHAPES = (
    "the {color} {0}",
    "the {0} left of the {1}",
    "the {0} near the {color} {1}",
    "the {0} between the {1} and the {2}",
    "the biggest {0} on a table",
    "the second {0} from the left",
    "the {0} closest to the {color} {1}",
    "the {0} behind the {1} that is next to the {2}",
    "the object in front of the {color} {0}",
    "When you face the {1}, it's the {0} on the right. It is {color}.",
)
BANDS = 0.0, 0.2, 0.4, 0.6, 0.8, 0.9, 1.01


def home(count: int, chance: random.Random) -> Scene:
    """Tables in a grid, with nine things on each."""
    things: list[Entity] = []
    for table in range(count // 10):
        x, y = 3.0 * (table % 10), 3.0 * (table // 10)
        things.append(Thing(id=f"t{table}", name="table", box=Box((x, y, 0.375), (1.6, 0.8, 0.75)), graspable=False))
        for spot in range(9):
            side, height = chance.uniform(0.06, 0.2), chance.uniform(0.03, 0.25)
            center = x + 0.5 * (spot % 3 - 1), y + 0.25 * (spot // 3 - 1), 0.75 + height / 2
            box, name, color = Box(center, (side, side, height)), chance.choice(NOUNS), chance.choice(COLORS)
            things.append(Thing(id=f"t{table}-{spot}", name=name, box=box, color=color))
    return Scene(World(entities={thing.id: thing for thing in things}), Pose((0.0, -1.2), 1.57))


def speed() -> None:
    for count in SIZES:
        chance = random.Random(0)
        scene = home(count, chance)
        resolver, times = Resolver(scene), []
        for shape in SHAPES * 20:
            text = shape.format(*chance.sample(NOUNS, 3), color=chance.choice(COLORS))
            start = time.process_time()
            resolver.resolve(text)
            times.append(1000 * (time.process_time() - start))
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{count:5} objects: median {median:.1f} ms of CPU from text to ranking, 95th percentile {slow:.1f} ms")


def accuracy(path: Path) -> None:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    results, peer = [], []
    for world, own in groupby(cases, lambda case: case["world"]):
        scene = read_world(path.parent / world).scene
        resolver = Resolver(scene)
        for case in own:
            best = next(iter(resolver.resolve(case["text"])["candidates"]), {"id": None, "probability": 0.0})
            results.append((best["probability"], best["id"] == case["id"]))
            peer.append(1 / sum(thing.name == scene.world.entities[case["id"]].name for thing in scene.world.things))
    acted = [right for probability, right in results if probability >= ACT_THRESHOLD]
    print(f"right: {statistics.mean(right for _, right in results):.3f} of {len(results)} cases")
    print(f"any thing of the right class: {statistics.mean(peer):.3f}")
    print(f"sure enough to act: {len(acted) / len(results):.3f}, and then right: {statistics.mean(acted or [0]):.3f}")
    for low, high in pairwise(BANDS):
        if band := [result for result in results if low <= result[0] < high]:
            said, right = (statistics.mean(column) for column in zip(*band, strict=True))
            print(f"  {low:.1f} to {min(high, 1):.1f}: {len(band):4} cases, said {said:.2f}, right {right:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cases", type=Path)
    cases = parser.parse_args().cases
    speed()
    if cases:
        accuracy(cases)


if __name__ == "__main__":
    main()
