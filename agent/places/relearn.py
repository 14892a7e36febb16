"""Learns a world's places. Run as a module, it does so for a running agent, in a process of its own."""

import os
import pickle
import sys
from collections.abc import Callable, Iterable

from agent.places.store import CONCEPTS, REGIONS, Material, Regions, encoded
from grounding.places.editing import map_digest
from grounding.places.learning import learn
from grounding.places.regions import regions_of
from grounding.places.walls import Walls

NICENESS = 10


def relearned(material: Material, progress: Callable[[range], Iterable[int]] = iter) -> dict[str, bytes]:
    """The records that hold the result. They are to be stored together."""
    walls = Walls(material.map)
    concepts = learn(material.places, material.records(), walls, material.settings, progress)
    regions = Regions(material.source, map_digest(material.map), regions_of(concepts, material.places, walls))
    return {REGIONS: encoded(regions, Regions), CONCEPTS: concepts.to_bytes()}


if __name__ == "__main__":
    os.nice(NICENESS)
    # Both pipes lead to the agent that started this process.
    pickle.dump(relearned(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
