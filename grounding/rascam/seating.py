"""The state of RASCAM's sampler: what explains each lesson, and the counts that follow from that.

    C_n ~ CRP(alpha)        its concept s, which has a coordinate system rho_s and a shape
    pi_n                    its landmark, of category k ~ v, unless rho_s is absolute
    x_n = landmark + R(axis of rho_s) x'_n,  x'_n ~ shape_s                                   (equations 6 and 7)
    w_ni ~ phi^L_s at i = z^L_n,  phi^O_k at i = z^O_n,  psi elsewhere                        (equation 8)

The shapes and the distributions over words and categories are integrated out.
"""

import copy
import math
from typing import NamedTuple

import numpy as np
from scipy.special import gammaln

from grounding.rascam.course import WORD_PRIOR, Course
from grounding.rascam.shapes import MOMENTS, log_evidence
from grounding.rascam.systems import Frame
from grounding.world.geometry import Floats, Indices

UNSAID = -1
"""In place of the position of an object word."""
UNSAID_LANDMARK = 0.01
"""The chance that a relative concept is taught with no word for its landmark. The paper rules that out."""


class Seat(NamedTuple):
    """C_n, pi_n as a candidate, z^L_n and z^O_n."""

    concept: int
    candidate: int
    word: int
    object_word: int


class Seating:
    """At first no lesson has a seat. A concept is a row of the counts, and is free while its size is zero."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.seats: dict[int, Seat] = {}
        rows = len(course) + len(Frame)
        self.frames = np.zeros(rows, dtype=np.intp)
        self.sums = np.zeros((rows, MOMENTS))
        self.location_words = np.zeros((rows, len(course.vocabulary)), dtype=np.int32)
        self.object_words = course.object_word_prior.copy()
        self.general_words = np.full(len(course.vocabulary), WORD_PRIOR)
        self.categories = np.ones(len(self.object_words))

    @property
    def sizes(self) -> Floats:
        return self.sums[:, 0]

    def copy(self) -> "Seating":
        twin = copy.copy(self)
        vars(twin).update({name: value.copy() for name, value in vars(self).items() if name != "course"})
        return twin

    def opened(self, frames: Indices) -> Indices:
        """A free concept for each of these systems."""
        concepts = np.flatnonzero(self.sizes == 0)[: len(frames)]
        self.frames[concepts], self.sums[concepts] = frames, 0
        return concepts

    def add(self, lesson: int, seat: Seat) -> None:
        self.seats[lesson] = seat
        self._count(lesson, seat, 1)

    def remove(self, lesson: int) -> None:
        if lesson in self.seats:
            self._count(lesson, self.seats.pop(lesson), -1)

    def _count(self, lesson: int, seat: Seat, sign: int) -> None:
        words, frame = self.course.words[lesson].tolist(), self.frames[seat.concept]
        category = self.course.category[lesson, seat.candidate]
        self.sums[seat.concept] += sign * self.course.moments[lesson, frame, seat.candidate]
        self.categories[category] += sign * (int(frame) != Frame.ABSOLUTE)
        for position, word in enumerate(words):
            if position == seat.word:
                self.location_words[seat.concept, word] += sign
            elif position == seat.object_word:
                self.object_words[category, word] += sign
            else:
                self.general_words[word] += sign

    def location_odds(self, lesson: int, concepts: Indices) -> Floats:
        """phi^L_s(w_i) / psi(w_i) by concept and position, times the prior of z^L = i up to a constant."""
        words = self.course.words[lesson]
        totals = self.sizes[concepts, None] + WORD_PRIOR * len(self.general_words)
        named = (self.location_words[concepts[:, None], words] + WORD_PRIOR) / totals
        return np.asarray(named * (self.course.naming_odds[words] / self._general(words)))

    def object_odds(self, lesson: int) -> Floats:
        """v_k phi^O_k(w_j) / psi(w_j) by candidate and position, times the prior of z^O = j. The last is `UNSAID`."""
        words, categories = self.course.words[lesson], self.course.category[lesson]
        odds = np.full((len(categories), len(words) + 1), UNSAID_LANDMARK)
        counts = self.object_words[categories]
        odds[:, :-1] = counts[:, words] / counts.sum(axis=1)[:, None] * (_said(len(words)) / self._general(words))
        return np.asarray(odds * (self.categories[categories, None] / self.categories.sum()))

    def _general(self, words: Indices) -> Floats:
        return np.asarray(self.general_words[words] / self.general_words.sum())

    def log_joint(self) -> float:
        """Up to a constant."""
        course, concepts = self.course, np.flatnonzero(self.sizes)
        frames = self.frames[concepts]
        total = (np.log(course.concentration * course.frame_prior[frames]) + gammaln(self.sizes[concepts])).sum()
        total += log_evidence(self.sums[concepts], frames).sum()
        flat = np.full(len(course.vocabulary), WORD_PRIOR)
        total += _log_beta(self.location_words[concepts] + flat) - len(concepts) * _log_beta(flat)
        total += _log_beta(self.object_words) + _log_beta(self.general_words) + _log_beta(self.categories)
        for lesson, seat in self.seats.items():
            words, frame = course.words[lesson], int(self.frames[seat.concept])
            total += course.log_prior[lesson, frame, seat.candidate] + math.log(course.naming_odds[words[seat.word]])
            if frame != Frame.ABSOLUTE:
                total += math.log(UNSAID_LANDMARK if seat.object_word == UNSAID else _said(len(words)))
        return float(total)


def _said(length: int) -> float:
    """The prior of each position for the object word."""
    return (1 - UNSAID_LANDMARK) / max(length - 1, 1)


def _log_beta(counts: Floats) -> float:
    """The log of the multivariate beta function, summed over rows."""
    return float(gammaln(counts).sum() - gammaln(counts.sum(axis=-1)).sum())
