"""A simulated trainer in a simulated home, after section 5.1 of Sagara et al. 2022.

Each seed furnishes a new home. The robot never learns the trainer's language beforehand: it is romanised Japanese.
"""

import cmath
import math
from dataclasses import dataclass, replace

import numpy as np

from grounding.rascam.course import Lesson
from grounding.rascam.systems import Frame, Landmark

HOME = 11 + 9j
"""Metres."""
FURNITURE = [
    ("isu", 0.5, 0.5),
    ("sofaa", 0.9, 2.0),
    ("beqdo", 2.0, 1.4),
    ("terebi", 0.4, 1.2),
    ("isu", 0.5, 0.5),
    ("isu", 0.5, 0.5),
    ("tsukue", 0.7, 1.4),
    ("reizouko", 0.7, 0.7),
    ("tana", 0.4, 1.0),
    ("piano", 0.6, 1.5),
    ("sentakuki", 0.6, 0.6),
    ("tansu", 0.5, 0.9),
]
"""Name, depth and width. Only the first `REFERENCES` are ever meant."""
REFERENCES = 4
CONCEPTS = [
    *((word, Frame.ABSOLUTE, 0, 10) for word in ("genkan", "daidokoro", "ribingu", "shinshitsu")),
    *((word, Frame.INTRINSIC, 90 * turn, 10) for turn, word in enumerate(("mae", "hidari", "ushiro", "migi"))),
    ("temae", Frame.EGOCENTRIC, 0, 12),
    ("oku", Frame.EGOCENTRIC, 180, 12),
]
"""Word, system, degrees from its axis, and number of lessons: 104 in all."""
PATTERNS = ("koko wa {} desu", "{} ni iru ne", "anata wa {} ni imasu", "ima no basho wa {} dayo", "{} desu", "{} dayo")
GAP, SIDE_SPREAD, PLACE_SPREAD = 0.7, 0.2, 0.5
"""Metres: from a landmark's edge to the middle of a side, and the standard deviations of where the robot stands."""
CARELESS_SPREAD = 0.35
"""Metres, on top of those."""
TESTS_EACH = 2


@dataclass(frozen=True)
class Taught:
    """A lesson, with what the trainer meant by it."""

    lesson: Lesson
    word: str
    frame: Frame
    landmark: int | None


def simulate(seed: int) -> tuple[list[Taught], list[Taught]]:
    """104 lessons, and 20 test scenes about a chair that has since been moved and turned."""
    random = np.random.default_rng(seed)
    home = _furnished(random)
    places = _apart(random, 4, 3.5, 1.0)
    lessons = [
        _taught(random, home, places, concept, turn % REFERENCES)
        for concept, (*_, count) in enumerate(CONCEPTS)
        for turn in range(count)
    ]
    moved, front = _apart(random, 1, 0, 2.0)[0], cmath.rect(1, random.uniform(0, math.tau))
    rearranged = (replace(home[0], position=_point(moved), front=_point(front)), *home[1:])
    tests = [_taught(random, rearranged, places, concept, 0) for concept in [*range(len(CONCEPTS))] * TESTS_EACH]
    return [lessons[index] for index in random.permutation(len(lessons))], tests


def careless(lessons: list[Taught], random: np.random.Generator) -> list[Taught]:
    """The robot stands less exactly, and in one lesson of twenty the trainer names the wrong thing."""
    names = [name for name, *_ in FURNITURE]
    slipped = []
    for one in lessons:
        position = _point(complex(*one.lesson.position) + CARELESS_SPREAD * complex(*random.normal(size=2)))
        wrong = str(random.choice(names)) if random.random() < 0.05 else None
        words = tuple(wrong if wrong and word in names else word for word in one.lesson.words)
        slipped.append(replace(one, lesson=replace(one.lesson, position=position, words=words)))
    return slipped


def misheard(words: tuple[str, ...], error_rate: float, random: np.random.Generator) -> str:
    """Without boundaries, and with a share of the letters replaced (three in five), dropped or added."""
    heard = ""
    for letter in "".join(words):
        other = random.choice(list("aiueo" if letter in "aiueo" else "bdghkmnprstwyz"))
        heard += random.choice([other, other, other, "", letter + other]) if random.random() < error_rate else letter
    return heard


def _furnished(random: np.random.Generator) -> tuple[Landmark, ...]:
    """Furniture faces into the room, and the first two chairs face each other: the paper's hard case."""
    centres = _apart(random, len(FURNITURE), 2.0, 0.8)
    fronts = [1j ** round(cmath.phase(HOME / 2 - centre) / (math.pi / 2)) for centre in centres]
    centres[4], fronts[4] = centres[0] + 1.8 * fronts[0], -fronts[0]
    return tuple(
        Landmark(_point(centre), (depth, width) if front.real else (width, depth), _point(front), ((f"<{name}>", 1.0),))
        for (name, depth, width), centre, front in zip(FURNITURE, centres, fronts, strict=True)
    )


def _taught(
    random: np.random.Generator, home: tuple[Landmark, ...], places: list[complex], concept: int, reference: int
) -> Taught:
    word, frame, degrees, _ = CONCEPTS[concept]
    noise = complex(*random.normal(size=2))
    if frame is Frame.ABSOLUTE:
        position, phrase, about = places[concept] + PLACE_SPREAD * noise, word, places[concept]
    else:
        about, phrase = complex(*home[reference].position), f"{FURNITURE[reference][0]} no {word}"
    speaker = about + cmath.rect(random.uniform(2, 3.5), random.uniform(0, math.tau))
    if frame is not Frame.ABSOLUTE:
        mark = home[reference]
        axis = complex(*mark.front) if frame is Frame.INTRINSIC else (speaker - about) / abs(speaker - about)
        way = axis * cmath.rect(1, math.radians(degrees))
        extent = (abs(way.real) * mark.size[0] + abs(way.imag) * mark.size[1]) / 2
        position = about + (extent + GAP) * way + SIDE_SPREAD * noise
    words = tuple(str(random.choice(PATTERNS)).format(phrase).split())
    lesson = Lesson(words, _point(position), _point(speaker), home)
    return Taught(lesson, word, frame, None if frame is Frame.ABSOLUTE else reference)


def _apart(random: np.random.Generator, count: int, distance: float, margin: float) -> list[complex]:
    while True:
        points: list[complex] = []
        for x, y in random.uniform(margin, (HOME.real - margin, HOME.imag - margin), size=(300, 2)):
            if all(abs(complex(x, y) - other) >= distance for other in points):
                points.append(complex(x, y))
        if len(points) >= count:
            return points[:count]


def _point(number: complex) -> tuple[float, float]:
    return number.real, number.imag
