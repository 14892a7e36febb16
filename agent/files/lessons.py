"""A file of lessons in spatial words: JSON Lines, one for each thing that the trainer said."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, StringConstraints

from agent.entries import PoseEntry, at_most
from agent.errors import FileError
from agent.files.jsonlines import read_records
from agent.robot.protocol import ObjectDetection
from grounding.rascam.course import Lesson
from grounding.rascam.landmarks import landmarks_around
from grounding.rascam.transcripts import word_sequences
from grounding.scene import Scene
from grounding.world.entities import Thing
from lexicon.names import name_key

MAX_LESSONS = 1000
MAX_MEGABYTES = 16
MAX_CHARACTERS = 200
MAX_OBJECTS = 1000


def _has_words(text: str) -> str:
    if not any(map(str.isalpha, name_key(text))):
        raise ValueError("should be words")
    return text


class _LessonEntry(PoseEntry):
    """`objects` are those that stood otherwise than the world file says, or that it lacks."""

    text: Annotated[str, StringConstraints(max_length=MAX_CHARACTERS), AfterValidator(_has_words)]
    speaker: Annotated[
        PoseEntry | None, BeforeValidator(lambda given: {"position": given} if isinstance(given, list) else given)
    ] = None
    objects: Annotated[tuple[ObjectDetection, ...], at_most(MAX_OBJECTS)] = ()


def read_lessons(path: Path, scene: Scene, unsegmented: bool = False, seed: int = 0) -> list[Lesson]:
    entries = read_records(path, _LessonEntry, MAX_LESSONS, MAX_MEGABYTES)
    if not entries:
        raise FileError(f"{path}: it has no lessons")
    around = [
        landmarks_around(Scene(scene.world.updated(_things(entry, scene))), entry.point, entry.text)
        for entry in entries
    ]
    names = {name for landmarks in around for landmark in landmarks for name, _ in landmark.kinds}
    sequences = word_sequences([entry.text for entry in entries], names, unsegmented, seed)
    usual = scene.speaker.position if scene.speaker else None
    return [
        Lesson(words, entry.point, entry.speaker.point if entry.speaker else usual, landmarks)
        for entry, words, landmarks in zip(entries, sequences, around, strict=True)
    ]


def _things(entry: _LessonEntry, scene: Scene) -> Iterable[Thing]:
    """One with no id is the world's only thing of that name, if both have just one."""
    for number, seen in enumerate(entry.objects):
        namesakes = list(scene.world.index.exact.get(name_key(seen.name), ()))
        only = len(namesakes) == 1 and sum(other.name == seen.name for other in entry.objects) == 1
        id = seen.id or (namesakes[0] if only else f"lesson object {number}")
        yield seen.to_thing(id, scene.world.thing(id))
