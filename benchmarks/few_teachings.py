"""How soon a taught word can be used: simulated teachings, then "go WORD the chair" after the chair has moved.

python -m benchmarks.few_teachings [--homes N]
"""

import argparse
import cmath
import math
import time

import numpy as np

from benchmarks.simulated_lessons import CONCEPTS, Taught, simulate
from grounding.rascam.meanings import Example
from grounding.rascam.systems import Footprints, Frame
from grounding.rascam.words import SpatialWords, Usage
from grounding.results import ACT_THRESHOLD
from grounding.scene import Scene, speaker_at
from grounding.world.entities import Thing
from grounding.world.geometry import Box
from grounding.world.model import World
from lexicon.coinages import Coinage, qualifier_of

TEACHINGS = (1, 2, 3, 5, 10)
RELATIVE_WORDS = {word: degrees for word, frame, degrees, _ in CONCEPTS if frame is not Frame.ABSOLUTE}


def attempt(lessons: list[Taught], test: Taught) -> tuple[bool, bool, float]:
    """Whether the robot would go unasked, whether to within 45 degrees of the right way, and the CPU seconds."""
    examples = [Example(one.lesson.position, one.lesson.speaker, one.lesson.landmarks[one.landmark]) for one in lessons]
    words = SpatialWords(tuple(Usage(test.word, Coinage(test.word), example) for example in examples))
    mark, speaker = test.lesson.landmarks[0], test.lesson.speaker
    chair = Thing(id="chair", name="chair", box=Box((*mark.position, 0.4), (*mark.size, 0.8)), front=mark.front)
    began = time.process_time()
    reading = words.reading(test.word, Scene(World().updated([chair]), speaker=speaker_at(speaker)), chair)
    seconds = time.process_time() - began
    chosen = words.meaning(test.word)[int(qualifier_of(reading.preposition))]
    goal = Footprints.of([mark], speaker).points(chosen.typical, chosen.frame)[0] - complex(*mark.position)
    axis = complex(*mark.front) if test.frame is Frame.INTRINSIC else complex(*speaker) - complex(*mark.position)
    error = cmath.phase(goal / axis / cmath.rect(1, math.radians(RELATIVE_WORDS[test.word])))
    return reading.probability >= ACT_THRESHOLD, abs(error) < math.pi / 4, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--homes", type=int, default=40)
    homes = [simulate(seed) for seed in range(parser.parse_args().homes)]
    print("teachings  commands  goes unasked  right, of those  slowest, CPU ms")
    for count in TEACHINGS:
        goes, right, seconds = np.array(
            [
                attempt([one for one in lessons if one.word == test.word][:count], test)
                for lessons, tests in homes
                for test in tests
                if test.word in RELATIVE_WORDS
            ]
        ).T
        print(
            f"{count:9} {len(goes):9} {goes.mean():13.3f} {right[goes > 0].mean():16.3f} {1000 * seconds.max():16.0f}"
        )


if __name__ == "__main__":
    main()
