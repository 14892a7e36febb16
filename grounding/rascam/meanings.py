"""What one taught word may mean: each of its concepts in each coordinate system, with its posterior probability."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.special import expit, softmax

from grounding.rascam.concepts import analyse
from grounding.rascam.course import Course, Lesson
from grounding.rascam.shapes import log_density, log_evidence
from grounding.rascam.systems import DISC_RADIUS, RELATIVE, Complexes, Frame, Landmark
from grounding.world.geometry import Floats, Point

MAX_EXAMPLES = 40
"""Only the latest so many teachings of a word count, which bounds the time that its first use takes."""
SECOND_MEANING = 0.05
"""The concentration among the teachings of one word: few words mean two things."""
NEGLIGIBLE = 0.02
"""A hypothesis that is less probable is dropped."""
ANGLE_TOLERANCES = math.radians(42), math.radians(65)
"""How far from its mean direction a word holds, at least and at most. Four sides share a circle."""
ANGLE_SOFTNESS = math.radians(5)
DISTANCE_TOLERANCE = 1.0
"""Metres beyond its mean distance at which a word still holds, at the least."""
DISTANCE_SOFTNESS = 0.15
SPREADS = 2.0
"""Where the teachings vary more than the tolerances, a word holds for so many standard deviations."""


@dataclass(frozen=True)
class Example:
    """One teaching of a word, whose landmark is known."""

    position: Point
    speaker: Point | None
    landmark: Landmark


@dataclass(frozen=True, eq=False)
class Hypothesis:
    """`share` is that of the teachings which its concept explains. With `needs_front`, all their landmarks had one.

    Its methods take offsets with a column for each coordinate system.
    """

    probability: float
    share: float
    frame: Frame
    sums: Floats
    needs_front: bool

    @property
    def typical(self) -> complex:
        """The offset at the mean distance and the mean angle."""
        return complex(self.sums[6] / self.sums[0] * np.exp(1j * math.atan2(self.sums[9], self.sums[8])))

    def truth(self, offsets: Complexes) -> Floats:
        """Whether the word holds. It is lenient about nearness: taught at a sofa, it must serve at a kettle."""
        offsets, n, mean = offsets[:, self.frame], self.sums[0], abs(self.typical)
        resultant = min(max(math.hypot(self.sums[8], self.sums[9]) / n, 1e-6), 1.0)
        angle = np.clip(SPREADS * math.sqrt(-2 * math.log(resultant)), *ANGLE_TOLERANCES)
        variance = max((self.sums[3] + self.sums[5]) / n - mean**2, 0.0)
        reach = mean + max(DISTANCE_TOLERANCE, SPREADS * math.sqrt(variance))
        aimed = expit((angle - np.abs(np.angle(offsets / self.typical))) / ANGLE_SOFTNESS)
        outside = np.abs(offsets) >= min(DISC_RADIUS, mean / 2)
        return np.asarray(aimed * expit((reach - np.abs(offsets)) / DISTANCE_SOFTNESS) * outside)

    def aptness(self, offsets: Complexes) -> Floats:
        """The predictive density, as a share of that at the typical offset."""
        log_densities = log_density(self.sums, self.frame, np.append(offsets[:, self.frame], self.typical))
        return np.asarray(np.exp(log_densities[:-1] - log_densities[-1]))


@lru_cache(maxsize=256)
def meaning_of(examples: tuple[Example, ...]) -> tuple[Hypothesis, ...]:
    """Likeliest first. The sampler groups the examples into concepts; within one, the posterior is exact."""
    examples = examples[-MAX_EXAMPLES:]
    lessons = [Lesson(("",), example.position, example.speaker, (example.landmark,)) for example in examples]
    course = Course(lessons, RELATIVE, concentration=SECOND_MEANING)
    concepts = np.array([explanation.concept for explanation in analyse(course, rounds=1).explanations])
    found = []
    for concept in np.unique(concepts):
        members, frames = np.flatnonzero(concepts == concept), course.frames
        sums, log_prior = (array[members][:, frames, 0].sum(axis=0) for array in (course.moments, course.log_prior))
        posterior = softmax(log_evidence(sums, frames) + log_prior + np.log(course.frame_prior[frames]))
        share, fronted = len(members) / len(examples), all(examples[member].landmark.front for member in members)
        for frame, chance, summed in zip(RELATIVE, posterior.tolist(), sums, strict=True):
            if chance >= NEGLIGIBLE:
                found.append(Hypothesis(share * chance, share, frame, summed, fronted and frame is Frame.INTRINSIC))
    return tuple(sorted(found, key=lambda hypothesis: -hypothesis.probability))
