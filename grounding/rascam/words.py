"""The taught words of one world, put to use: does a word hold here, where is it meant, and which word fits."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from grounding.prepositions import Judgement
from grounding.rascam.landmarks import MAX_LANDMARKS, landmark_of, things_around
from grounding.rascam.meanings import Example, Hypothesis, meaning_of
from grounding.rascam.systems import Footprints, Frame, Landmark
from grounding.results import ACT_THRESHOLD
from grounding.scene import Scene
from grounding.world.entities import Entity, Person, Thing
from grounding.world.geometry import Bools, Boxes, Floats, Indices, Point
from grounding.world.model import World
from lexicon.coinages import MISHEARD, Coinage, Coinages, qualified, qualifier_of, said

DOUBTFUL = 0.4
"""The most that a word counts as true where that rests on a guess: enough to ask about, too little to act on."""
AGREED = 0.9
"""The truth from which one hypothesis accepts the spot of another: within about 30 degrees of its own."""
TYPICAL_ENOUGH = 0.15
"""The aptness from which the robot uses a word unasked: about two standard deviations from where it was taught."""
SPOKEN_UNLIKENESS = 0.45
"""Edits for each sound. A recogniser bends a new word towards one that it knows: "zorbly" comes as "horribly"."""
SMALLEST_SCALE = 0.25
"""The robot's distances shrink with the size of what is placed, down to this share for a cup."""

_GOING_BY = {
    Frame.INTRINSIC: "going by its own front",
    Frame.EGOCENTRIC: "as seen from where you are",
    Frame.COMPASS: "going by the map",
}


@dataclass(frozen=True)
class Usage:
    """One teaching. `word` is the same for all spellings of one word."""

    word: str
    coinage: Coinage
    example: Example


@dataclass(frozen=True)
class Reading:
    """A preposition held to one hypothesis, the chance that its spot is right, and what to say if it may not be."""

    preposition: str
    probability: float
    remark: str = ""


@dataclass(frozen=True)
class SpatialWords:
    """A word is called by its preposition, in the spelling that it was taught in most: "portside of"."""

    usages: tuple[Usage, ...] = ()

    @staticmethod
    def of(world: World) -> "SpatialWords":
        return world.learned(SpatialWords) or SpatialWords()

    def known_in(self, world: World) -> World:
        return world.having_learned(self).having_learned(self.coinages)

    def having(self, usages: Iterable[Usage]) -> "SpatialWords":
        return SpatialWords((*self.usages, *usages))

    def without(self, word: str) -> "SpatialWords":
        return SpatialWords(tuple(usage for usage in self.usages if usage.word != word))

    @cached_property
    def by_preposition(self) -> dict[str, list[Usage]]:
        by_word: dict[str, list[Usage]] = defaultdict(list)
        for usage in self.usages:
            by_word[usage.word].append(usage)
        return {Counter(usage.coinage.text for usage in own).most_common(1)[0][0]: own for own in by_word.values()}

    @cached_property
    def coinages(self) -> Coinages:
        pairs = ((usage.coinage.spelling, name) for name, own in self.by_preposition.items() for usage in own)
        return Coinages(tuple(dict.fromkeys(pairs)))

    def __contains__(self, preposition: str) -> bool:
        return said(preposition) in self.by_preposition

    def meaning(self, preposition: str) -> tuple[Hypothesis, ...]:
        """A teaching that is repeated to the letter is no new evidence."""
        return meaning_of(tuple(dict.fromkeys(usage.example for usage in self.by_preposition[said(preposition)])))

    def preposition_of(self, word: str) -> str:
        return next(name for name, own in self.by_preposition.items() if own[0].word == word)

    def fits(self, preposition: str, example: Example) -> bool:
        """Whether the word holds there in any of the senses and systems that it may have."""
        offsets = Footprints.of([example.landmark], example.speaker).offsets(complex(*example.position))[0]
        return any(one.truth(offsets)[0] >= DOUBTFUL for one in self.meaning(preposition))

    def word_for(self, words: Sequence[str], example: Example, spoken: bool = False) -> str | None:
        """The taught word, if any, that is meant by all the words between "you are" and the landmark.

        A spelling that is only like a word's is that word if the place fits too: "offside" is no "onside".
        """
        coinages, spelling = self.coinages, Coinage.among(words).spelling
        preposition = coinages.exactly(spelling)
        if preposition is None:
            alike = coinages.nearly(words) or (coinages.likest(spelling, SPOKEN_UNLIKENESS) if spoken else None)
            preposition = alike if alike and self.fits(alike, example) else None
        return preposition and self.by_preposition[preposition][0].word

    def judge(
        self, preposition: str, scene: Scene, targets: Boxes, landmarks: Sequence[Entity], rows: Indices
    ) -> Judgement:
        """Each target against the landmark in its row."""
        hypotheses, qualifier = self.meaning(preposition), qualifier_of(preposition)
        marks = [landmark_of(scene, landmark) for landmark in landmarks]
        footprints = Footprints.of(marks, _viewer(scene))[rows]
        points = targets.xy[:, 0] + 1j * targets.xy[:, 1]
        scale = np.clip(targets.half[:, :2].max(axis=1) / scene.body.radius, SMALLEST_SCALE, 1)
        offsets, scaled = footprints.offsets(points)[0], footprints.offsets(points, scale)[0]
        if qualifier.isdigit():
            one = hypotheses[int(qualifier)]
            return Judgement(one.truth(offsets), one.aptness(scaled))
        truths = np.array([one.truth(offsets) for one in hypotheses])
        chances = np.array([one.probability for one in hypotheses])
        fronted = np.array([mark.front is not None for mark in marks], dtype=bool)[rows]
        truth = chances @ truths / chances.sum()
        support = (_trust(hypotheses, fronted) * truths).sum(axis=0)
        guessed = (support < ACT_THRESHOLD * truths.max(axis=0)) | (qualifier == MISHEARD)
        aptness = chances @ np.array([one.aptness(scaled) for one in hypotheses])
        return Judgement(np.where(guessed, np.minimum(truth, DOUBTFUL), truth), aptness)

    def reading(self, preposition: str, scene: Scene, landmark: Entity) -> Reading:
        """The hypothesis whose typical spot most of the others accept."""
        hypotheses, mark = self.meaning(preposition), landmark_of(scene, landmark)
        footprints = Footprints.of([mark], _viewer(scene))
        placed = [index for index, one in enumerate(hypotheses) if footprints.axes[0, one.frame]]
        if not placed:
            return Reading(qualified(preposition, "0"), 0.0)
        spots = np.concatenate([footprints.points(hypotheses[i].typical, hypotheses[i].frame) for i in placed])
        offsets = footprints.offsets(spots)[0]
        accepted = np.array([one.truth(offsets) >= AGREED for one in hypotheses])
        support = _trust(hypotheses, np.array([mark.front is not None]))[:, 0] @ accepted
        index, probability = placed[support.argmax()], float(support.max())
        remark = _remark(hypotheses[index], mark) if probability < ACT_THRESHOLD else ""
        heard = DOUBTFUL if qualifier_of(preposition) == MISHEARD else 1.0
        return Reading(qualified(preposition, str(index)), probability * heard, remark)

    def locate(self, scene: Scene, entity: Entity) -> tuple[str, Thing] | None:
        """The word and the furniture that best say where something on the floor is, if any surely does."""
        world, target = scene.world, Boxes.of([scene.box_of(entity)])
        if not self.usages or not (isinstance(entity, Person) or world.thing(entity.id)):
            return None
        if isinstance(entity, Thing) and (entity.holder or world.support(entity)):
            return None
        near = things_around(world, scene.box_of(entity))
        landmarks = [thing for thing in near if not thing.graspable and thing.id != entity.id][:MAX_LANDMARKS]
        rows, best, found = np.arange(len(landmarks)), TYPICAL_ENOUGH, None
        for preposition in self.by_preposition if landmarks else ():
            judged = self.judge(preposition, scene, target[rows * 0], landmarks, rows)
            aptness = judged.aptness * (judged.truth >= ACT_THRESHOLD)
            if aptness.max() > best:
                best, found = aptness.max(), (preposition, landmarks[aptness.argmax()])
        return found


def _viewer(scene: Scene) -> Point | None:
    viewer = scene.speaker or scene.pose
    return viewer.position if viewer else None


def _trust(hypotheses: Sequence[Hypothesis], fronted: Bools) -> Floats:
    """Each hypothesis's probability at each landmark. It counts for less where it has to make up a front."""
    weights = np.array([one.probability * np.where(fronted | (not one.needs_front), 1, DOUBTFUL) for one in hypotheses])
    return np.asarray(weights / sum(one.probability for one in hypotheses))


def _remark(chosen: Hypothesis, mark: Landmark) -> str:
    if chosen.share < ACT_THRESHOLD:
        return "as in only some of your teachings"
    if chosen.frame is Frame.INTRINSIC and mark.front is None:
        return "taking the side towards you as its front"
    return _GOING_BY[chosen.frame]
