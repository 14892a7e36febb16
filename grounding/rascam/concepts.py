"""What RASCAM makes of a course: its concepts, and how each lesson was meant."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from grounding.rascam.course import WORD_PRIOR, Course
from grounding.rascam.sampler import ROUNDS, likeliest_seating
from grounding.rascam.seating import UNSAID
from grounding.rascam.shapes import log_density, log_forms
from grounding.rascam.systems import Footprints, Frame, Landmark
from grounding.world.geometry import Floats, Point


@dataclass(frozen=True, eq=False)
class Concept:
    """`words` counts the words that named it. `sums` holds the moments of its offsets."""

    frame: Frame
    words: Counter[str]
    sums: Floats

    @property
    def polar(self) -> bool:
        """Whether a distance and an angle describe it better than a Gaussian does."""
        gaussian, polar = log_forms(self.sums, self.frame)
        return bool(polar > gaussian)


@dataclass(frozen=True)
class Explanation:
    """Indices into the concepts, and into the lesson's landmarks and words."""

    concept: int
    landmark: int | None
    word: int
    object_word: int | None


@dataclass(frozen=True)
class Analysis:
    """One explanation for each lesson. Absolute concepts are measured from `origin`."""

    concepts: Sequence[Concept]
    explanations: Sequence[Explanation]
    origin: complex

    def word_at(self, position: Point, frame: Frame, landmark: Landmark, speaker: Point | None) -> str | None:
        """The likeliest word for a position, in a given system and about a given landmark (equation 9)."""
        offsets = Footprints.of([landmark], speaker).offsets(complex(*position))[0][0]
        offsets[Frame.ABSOLUTE] = complex(*position) - self.origin
        vocabulary = list(dict.fromkeys(word for concept in self.concepts for word in concept.words))
        chances = np.zeros(len(vocabulary))
        for concept in self.concepts:
            if concept.frame is frame:
                counts = np.array([concept.words[word] + WORD_PRIOR for word in vocabulary])
                density = np.exp(log_density(concept.sums, frame, offsets[frame]))
                chances += counts / counts.sum() * concept.words.total() * density
        return vocabulary[chances.argmax()] if chances.any() else None


def analyse(course: Course, seed: int = 0, rounds: int = ROUNDS) -> Analysis:
    """The concepts come in the order in which they were first taught."""
    seating = likeliest_seating(course, seed, rounds)
    seats = [seating.seats[lesson] for lesson in range(len(course))]
    rows = list(dict.fromkeys(seat.concept for seat in seats))
    concepts = [Concept(Frame(seating.frames[row]), Counter(), seating.sums[row]) for row in rows]
    explanations = []
    for lesson, seat in enumerate(seats):
        index = rows.index(seat.concept)
        concepts[index].words[course.vocabulary[course.words[lesson][seat.word]]] += 1
        landmark = None if concepts[index].frame is Frame.ABSOLUTE else int(course.landmark[lesson, seat.candidate])
        object_word = None if seat.object_word == UNSAID else seat.object_word
        explanations.append(Explanation(index, landmark, seat.word, object_word))
    return Analysis(concepts, explanations, course.origin)
