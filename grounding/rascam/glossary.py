"""From the concepts that RASCAM found to words that can be used, leaving out what the lessons do not settle."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from grounding.rascam.concepts import Concept, Explanation, analyse
from grounding.rascam.course import Course, Lesson
from grounding.rascam.meanings import Example
from grounding.rascam.systems import Frame, Landmark
from grounding.rascam.words import Usage
from grounding.world.geometry import Point
from lexicon.coinages import CARRIERS, LINKS, Coinage

MIN_SYNONYM_LESSONS = 2
"""A concept's other word that came up less often is more likely a slip of the sampler or the trainer."""
MIN_NAMING_SHARE = 0.6
"""A word that names a concept in fewer of the lessons in which it is said was picked for want of a better one."""


@dataclass(frozen=True)
class Gloss:
    """One word for one concept, and the indices of its lessons.

    An absolute concept has a `position`; a relative one has a landmark's name and a usage for each lesson.
    `rivals` are words that may as well be the name, since they were said in just the same lessons.
    """

    word: str
    frame: Frame
    polar: bool
    lessons: tuple[int, ...]
    spellings: tuple[str, ...]
    rivals: tuple[str, ...]
    position: Point | None
    landmarks: tuple[str, ...]
    usages: tuple[Usage, ...]


def glossary(lessons: Sequence[Lesson], seed: int = 0) -> list[Gloss]:
    known = CARRIERS | {name for lesson in lessons for mark in lesson.landmarks for name, _ in mark.kinds}
    analysis = analyse(Course(lessons, plain=known), seed)
    said = Counter(word for lesson in lessons for word in set(lesson.words))
    naming = sum((concept.words for concept in analysis.concepts), Counter[str]())
    plain = known | {word for word in said if naming[word] < MIN_NAMING_SHARE * said[word]}
    glosses = []
    for index, concept in enumerate(analysis.concepts):
        mean = analysis.origin + complex(*concept.sums[1:3]) / float(concept.sums[0])
        position = (round(mean.real, 3), round(mean.imag, 3)) if concept.frame is Frame.ABSOLUTE else None
        for word, spellings in _words_of(concept, plain).items():
            own = {
                number: (lesson, found)
                for number, (lesson, found) in enumerate(zip(lessons, analysis.explanations, strict=True))
                if found.concept == index and lesson.words[found.word] in spellings
            }
            marks = [lesson.landmarks[found.landmark] for lesson, found in own.values() if found.landmark is not None]
            usages = (_usage(word, *explained, mark) for explained, mark in zip(own.values(), marks, strict=False))
            gloss = Gloss(
                word=word,
                frame=concept.frame,
                polar=concept.polar,
                lessons=tuple(own),
                spellings=tuple(spellings),
                rivals=_rivals(spellings, lessons, known),
                position=position,
                landmarks=tuple(max(mark.kinds, key=lambda kind: kind[1])[0] for mark in marks),
                usages=tuple(usages),
            )
            glosses.append(gloss)
    return glosses


def _words_of(concept: Concept, plain: Collection[str]) -> dict[str, list[str]]:
    """Spellings that sound alike and name one concept are one word, in its commonest spelling."""
    words: dict[str, list[str]] = {}
    counts: Counter[str] = Counter()
    for spelling, count in concept.words.most_common():
        if spelling not in plain:
            word = next((word for word in words if Coinage(spelling).resembles(Coinage(word))), spelling)
            words.setdefault(word, []).append(spelling)
            counts[word] += count
    return {word: words[word] for word in words if counts[word] >= min(MIN_SYNONYM_LESSONS, concept.words.total())}


def _usage(word: str, lesson: Lesson, found: Explanation, landmark: Landmark) -> Usage:
    following = "".join(lesson.words[found.word + 1 : found.word + 2])
    example = Example(lesson.position, lesson.speaker, replace(landmark, kinds=Landmark.kinds))
    return Usage(word, Coinage(lesson.words[found.word], LINKS.get(following, "")), example)


def _rivals(spellings: Sequence[str], lessons: Sequence[Lesson], plain: Collection[str]) -> tuple[str, ...]:
    said_in = [not set(spellings).isdisjoint(lesson.words) for lesson in lessons]
    others = (word for word in dict.fromkeys(lessons[said_in.index(True)].words) if word not in (*spellings, *plain))
    return tuple(other for other in others if [other in lesson.words for lesson in lessons] == said_in)
