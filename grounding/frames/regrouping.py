"""Moves that reseat a whole group of lessons as one new concept.

A concept in the wrong coordinate system, or named by the wrong word, is a trap for a sampler that moves one lesson
at a time: each lesson fits its wrong company better than it fits being alone.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from grounding.frames.seating import UNSAID, Seat, Seating
from grounding.frames.systems import Frame
from grounding.world.geometry import Indices

SAME_SPOT = 0.4
"""Metres within which two offsets vote for each other."""
STRAY_VOTE = 0.01
"""The vote of an offset that is nowhere near, against 1 for one in the same spot."""
MAX_PROPOSERS = 8
"""How many lessons of a group propose its centre. The votes cost this times the size of the group."""

Group = dict[int, int]
"""Lessons, each with the position of its location word."""


def regrouped(seating: Seating) -> Seating:
    """Tries each group in each system, and keeps what makes the whole more probable."""
    best = seating.log_joint()
    for group in _groups(seating):
        rest = seating.copy()
        for lesson in group:
            rest.remove(lesson)
        for frame in seating.course.frames.tolist():
            if (trial := _gathered(rest, group, frame)) and (score := trial.log_joint()) > best:
                seating, best = trial, score
    return seating


def _groups(seating: Seating) -> Iterator[Group]:
    """The lessons of each concept, those that each word now names, and all in which each word is said."""
    concepts: dict[int, Group] = defaultdict(dict)
    named: dict[int, Group] = defaultdict(dict)
    said: dict[int, Group] = defaultdict(dict)
    for lesson, seat in sorted(seating.seats.items()):
        words = seating.course.words[lesson].tolist()
        concepts[seat.concept][lesson] = named[words[seat.word]][lesson] = seat.word
        for position, word in enumerate(words):
            said[word][lesson] = position
    groups = (group for table in (concepts, named, said) for group in table.values() if len(group) > 1)
    return map(dict, dict.fromkeys(tuple(group.items()) for group in groups))


def _gathered(rest: Seating, group: Group, frame: int) -> Seating | None:
    lessons = np.array(list(group))
    candidates = _agreeing(rest, lessons, frame)
    if candidates is None:
        return None
    trial = rest.copy()
    concept = int(trial.opened(np.array([frame]))[0])
    for (lesson, word), candidate in zip(group.items(), candidates.tolist(), strict=True):
        object_word = UNSAID
        if frame != Frame.ABSOLUTE:
            odds = trial.object_odds(lesson)[candidate]
            odds[word] = 0
            object_word = int(odds.argmax()) if odds.argmax() < len(odds) - 1 else UNSAID
        trial.add(lesson, Seat(concept, candidate, word, object_word))
    return trial


def _agreeing(rest: Seating, lessons: Indices, frame: int) -> Indices | None:
    """A candidate for each lesson, such that their offsets lie together. None if the system is impossible for one."""
    offsets, prior = rest.course.offsets[lessons, frame], rest.course.log_prior[lessons, frame]
    if np.isinf(prior.max(axis=1)).any():
        return None
    centres = offsets[:MAX_PROPOSERS][np.isfinite(prior[:MAX_PROPOSERS])]
    nearness = np.exp(-((np.abs(offsets - centres[:, None, None]) / SAME_SPOT) ** 2) / 2)
    # Among equals, the nearer landmark.
    votes = np.log(nearness + STRAY_VOTE) + prior - np.abs(offsets)
    return np.asarray(votes[votes.max(axis=2).sum(axis=1).argmax()].argmax(axis=1))
