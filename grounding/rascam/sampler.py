"""Searches for the likeliest seating: collapsed Gibbs sweeps, with moves of whole groups between them."""

import numpy as np

from grounding.rascam.course import Course
from grounding.rascam.regrouping import regrouped, seated_by_words
from grounding.rascam.seating import UNSAID, Seat, Seating
from grounding.rascam.shapes import log_evidence
from grounding.rascam.systems import Frame
from grounding.world.geometry import Floats

ROUNDS = 3
SWEEPS = 2
"""In each round, before its moves of groups."""


def likeliest_seating(course: Course, seed: int = 0, rounds: int = ROUNDS) -> Seating:
    """Each lesson must be possible in one of the course's systems."""
    random, seating = np.random.default_rng(seed), seated_by_words(course)
    found = []
    for _ in range(rounds):
        for _ in range(SWEEPS):
            for lesson in random.permutation(len(course)).tolist():
                reseat(seating, lesson, random)
        seating = regrouped(seating)
        for lesson in range(len(course)):
            reseat(seating, lesson, None)
        found.append(seating.copy())
    return max(found, key=Seating.log_joint)


def reseat(seating: Seating, lesson: int, random: np.random.Generator | None) -> None:
    """Draws one lesson's concept, landmark and two words together, given all others. Without `random`, the best."""
    course = seating.course
    seating.remove(lesson)
    taken = np.flatnonzero(seating.sizes)
    concepts = np.concatenate([taken, seating.opened(course.frames)])
    frames, sums = seating.frames[concepts], seating.sums[concepts, None]
    evidence = log_evidence(np.concatenate([sums, sums + course.moments[lesson, frames]], axis=1), frames[:, None])
    place = evidence[:, 1:] - evidence[:, :1] + course.log_prior[lesson, frames]
    popularity = np.concatenate([seating.sizes[taken], course.concentration * course.frame_prior[course.frames]])

    location, objects = seating.location_odds(lesson, concepts), seating.object_odds(lesson)
    # The sum over all z^L != z^O.
    speech = location @ (objects.sum(axis=1, keepdims=True) - objects[:, :-1]).T
    absolute = frames == int(Frame.ABSOLUTE)
    speech[absolute] = location[absolute].sum(axis=1, keepdims=True)

    row, candidate = _draw(np.exp(place - place.max()) * speech * popularity[:, None], random)
    if absolute[row]:
        word, object_word = _draw(location[row, :, None], random)[0], UNSAID
    else:
        pairs = np.outer(location[row], objects[candidate])
        np.fill_diagonal(pairs, 0)
        word, object_word = _draw(pairs, random)
        object_word = object_word if object_word < len(pairs) else UNSAID
    seating.add(lesson, Seat(int(concepts[row]), candidate, word, object_word))


def _draw(weights: Floats, random: np.random.Generator | None) -> tuple[int, int]:
    running = weights.cumsum()
    index = running.searchsorted(random.random() * running[-1], side="right") if random else weights.argmax()
    return divmod(int(index), int(weights.shape[1]))
