"""Moves that reseat a whole group of lessons as one new concept.

A concept in the wrong coordinate system, or named by the wrong word, is a trap for a sampler that moves one lesson
at a time: each lesson fits its wrong company better than it fits being alone.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from grounding.rascam.course import Course
from grounding.rascam.seating import UNSAID, Seat, Seating
from grounding.rascam.shapes import log_evidence
from grounding.rascam.systems import Frame
from grounding.world.geometry import Indices

SAME_SPOT = 0.4
"""Metres within which two offsets vote for each other."""
STRAY_VOTE = 0.01
"""The vote of an offset that is nowhere near, against 1 for one in the same spot."""
MAX_PROPOSERS = 8
"""How many lessons of a group propose its centre. The votes cost this times the size of the group."""
MAX_GROUPS = 120
"""Only the largest so many are tried, which bounds the time that a file of chatter takes."""

Group = dict[int, int]
"""Lessons, each with the position of its location word."""


def seated_by_words(course: Course) -> Seating:
    """A start: the words whose lessons lie closest together, in any one system, each name a concept.

    From a start by chance, a landmark's name easily becomes the name of the place around it.
    """
    proposals = []
    for group in _said(course):
        lessons = np.array(list(group))
        for frame in course.frames.tolist():
            if (candidates := _agreeing(course, lessons, frame)) is not None:
                chosen = lessons, frame, candidates
                fit = log_evidence(course.moments[chosen].sum(axis=0), frame) + course.log_prior[chosen].sum()
                odds = course.naming_odds[course.words[lessons[0]][group[lessons[0]]]]
                proposals.append((fit / len(group) + np.log(odds), frame, group))
    seating = Seating(course)
    for _, frame, group in sorted(proposals, key=lambda proposal: -proposal[0]):
        if (
            len(left := {lesson: word for lesson, word in group.items() if lesson not in seating.seats})
            > len(group) / 2
        ):
            seating = _gathered(seating, left, frame) or seating
    return seating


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


def _groups(seating: Seating) -> list[Group]:
    """The lessons of each concept, those that each word now names, and all in which each word is said."""
    concepts: dict[int, Group] = defaultdict(dict)
    named: dict[int, Group] = defaultdict(dict)
    for lesson, seat in sorted(seating.seats.items()):
        concepts[seat.concept][lesson] = named[seating.course.words[lesson][seat.word]][lesson] = seat.word
    return _distinct([*concepts.values(), *named.values(), *_said(seating.course)])


def _said(course: Course) -> list[Group]:
    said: dict[int, Group] = defaultdict(dict)
    for lesson, words in enumerate(course.words):
        for position, word in enumerate(words.tolist()):
            said[word][lesson] = position
    return _distinct(said.values())


def _distinct(groups: Iterable[Group]) -> list[Group]:
    distinct = dict.fromkeys(tuple(group.items()) for group in groups if len(group) > 1)
    return [dict(items) for items in heapq.nlargest(MAX_GROUPS, distinct, key=len)]


def _gathered(rest: Seating, group: Group, frame: int) -> Seating | None:
    lessons = np.array(list(group))
    candidates = _agreeing(rest.course, lessons, frame)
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


def _agreeing(course: Course, lessons: Indices, frame: int) -> Indices | None:
    """A candidate for each lesson, such that their offsets lie together. None if the system is impossible for one."""
    offsets, prior = course.offsets[lessons, frame], course.log_prior[lessons, frame]
    if np.isinf(prior.max(axis=1)).any():
        return None
    centres = offsets[:MAX_PROPOSERS][np.isfinite(prior[:MAX_PROPOSERS])]
    nearness = np.exp(-((np.abs(offsets - centres[:, None, None]) / SAME_SPOT) ** 2) / 2)
    # Among equals, the nearer landmark.
    votes = np.log(nearness + STRAY_VOTE) + prior - np.abs(offsets)
    return np.asarray(votes[votes.max(axis=2).sum(axis=1).argmax()].argmax(axis=1))
