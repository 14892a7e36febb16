"""Teaching scenes, and all of them together as the arrays that inference reads."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from grounding.rascam.shapes import moments
from grounding.rascam.systems import Footprints, Frame, Landmark
from grounding.world.geometry import Point

MAX_CANDIDATES = 12
"""Of the things in range, each counted once for each category that it may be, the nearest so many are considered."""
FRAME_PRIOR = {Frame.ABSOLUTE: 1.0, Frame.INTRINSIC: 1.0, Frame.EGOCENTRIC: 1.0, Frame.COMPASS: 0.15}
"""Odds. The paper's three are equal, and few words go by the compass indoors."""
WORD_PRIOR = 0.1
"""The paper's beta: the Dirichlet count of each word in each distribution over words."""
OWN_NAME_PRIOR = 10.0
"""The count for a word that is the very name of a category."""
PLAIN_WORD_ODDS = 1e-3
"""That a word whose meaning is already known names a concept, against one that is new."""


@dataclass(frozen=True)
class Lesson:
    """The robot stood at `position`, and a trainer at `speaker` said `words`. Any of `landmarks` may be meant."""

    words: tuple[str, ...]
    position: Point
    speaker: Point | None
    landmarks: tuple[Landmark, ...]


class Course:
    """A candidate is a landmark taken as one category. Arrays are indexed by lesson, system and candidate.

    In the absolute system only candidate 0 is possible, and it stands for none. `plain` holds the words that are known
    to name no concept. `concentration` is that of the Chinese restaurant process over concepts.
    """

    def __init__(
        self,
        lessons: Sequence[Lesson],
        frames: Collection[Frame] = tuple(Frame),
        plain: Collection[str] = (),
        concentration: float = 1.0,
    ) -> None:
        self.concentration = concentration
        self.frames = np.array(sorted(frames), dtype=np.intp)
        odds = np.array([FRAME_PRIOR[frame] * (frame in frames) for frame in Frame])
        self.frame_prior = odds / odds.sum()
        self._read_words(lessons, plain)
        self._read_scenes(lessons)

    def __len__(self) -> int:
        return len(self.words)

    def _read_words(self, lessons: Sequence[Lesson], plain: Collection[str]) -> None:
        self.vocabulary = list(dict.fromkeys(word for lesson in lessons for word in lesson.words))
        numbers = {word: number for number, word in enumerate(self.vocabulary)}
        self.words = [np.array([numbers[word] for word in lesson.words]) for lesson in lessons]
        self.naming_odds = np.array([PLAIN_WORD_ODDS if word in plain else 1.0 for word in self.vocabulary])

    def _read_scenes(self, lessons: Sequence[Lesson]) -> None:
        shape = len(lessons), len(Frame), MAX_CANDIDATES
        positions = np.array([complex(*lesson.position) for lesson in lessons])
        self.origin = complex(positions.mean())
        self.offsets = np.zeros(shape, dtype=complex)
        self.log_prior = np.full(shape, -np.inf)
        self.landmark, self.category = np.zeros((2, len(lessons), MAX_CANDIDATES), dtype=np.intp)
        categories: dict[str, int] = {}
        widest = 1
        for index, lesson in enumerate(lessons):
            offsets, jacobian = Footprints.of(lesson.landmarks, lesson.speaker).offsets(positions[index])
            nearest = np.argsort(np.abs(offsets[:, Frame.COMPASS]), kind="stable")
            near = [row for row in nearest if lesson.landmarks[row].reaches(lesson.position)]
            found = [(row, *kind) for row in near for kind in lesson.landmarks[row].kinds if kind[1]][:MAX_CANDIDATES]
            if found:
                rows, names, chances = map(list, zip(*found, strict=True))
                prior = jacobian[rows] + np.log(np.array(chances) / sum(chances))
                self.offsets[index, :, : len(rows)] = offsets[rows].T
                self.log_prior[index, :, : len(rows)] = np.where(offsets[rows].T, prior, -np.inf)
                self.landmark[index, : len(rows)] = rows
                self.category[index, : len(rows)] = [categories.setdefault(name, len(categories)) for name in names]
                widest = max(widest, len(rows))
        self.offsets[:, Frame.ABSOLUTE, 0] = positions - self.origin
        self.log_prior[:, Frame.ABSOLUTE, 0] = 0
        self.offsets, self.log_prior = self.offsets[..., :widest], self.log_prior[..., :widest]
        self.category = self.category[:, :widest]
        self.moments = moments(self.offsets)
        own_names = np.array([[word == name for word in self.vocabulary] for name in categories or [""]])
        self.object_word_prior = np.where(own_names, OWN_NAME_PRIOR, WORD_PRIOR)
