"""Stated viewpoints: "if you are facing the window", "seen from the door", "with the sofa on your left".

Each becomes what is true of the viewer, who is thus facing the window, at the door, or right of the sofa.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from grammar.function_words import FunctionWords
from grammar.semantic_tree import AREA, ROOM, SEEN_FROM, Description, Determiner, Readings, Relation

_DOOR = Description("the door", "door")
_OWNERS = {"my": "speaker", "our": "speaker", "your": "robot"}
_VIEWER_IS = {"left": "right_of", "right": "left_of", "behind": "facing_away"}
"""Where the viewer is, for each side of the viewer that a landmark is said to be on."""

View = tuple[Relation, ...]


def views(
    words: FunctionWords, things: Callable[[int], Readings], start: int, bare: bool
) -> Iterator[tuple[int, View]]:
    """Each with where it ends. Unless `bare`, a viewer must be spoken of: "the chair facing me" states no view."""

    def of(preposition: str, first: int) -> Iterator[tuple[int, View]]:
        for end, landmarks in things(first).items():
            if landmarks[0].noun == AREA and landmarks[0].relations:
                landmarks = list(landmarks[0].relations[0].landmarks)
            # In "standing at the door facing the bed" it is the viewer who faces.
            faced = tuple(relation for relation in landmarks[-1].relations if relation.preposition == "facing")
            landmark = landmarks[-1] if faced else landmarks[0]
            rest = tuple(relation for relation in landmark.relations if relation not in faced)
            yield end, (Relation(preposition, (replace(landmark, relations=rest, view=()),)), *faced, *landmark.view)

    index = words.past(words.past(start, "conditions"), "viewers")
    stated = bare or index > start
    for first in words.ends("looking", words.past(index, "hedge")) if stated else ():
        yield from of("facing", first)
    for first in words.ends("back_to", index) if stated or words.word(index) == "with" else ():
        yield from of("facing_away", first)
    opens = [1] if bare and start == 0 and words.word(0) == "from" and words.word(1) == "the" else []
    for first in words.ends("seen_from", index) or opens:
        for end, view in of(SEEN_FROM, first):
            yield end, (Relation(SEEN_FROM, (_DOOR,)), *view[1:]) if view[0].landmarks[0].noun == ROOM else view
    for middle in (
        [*words.ends("standing", index), *([index] if words.word(index - 1) == "are" else [])] if stated else ()
    ):
        prepositions = words.members("preposition", middle)
        for preposition, first in prepositions:
            if first == max(end for _, end in prepositions):
                yield from of(preposition, first)
    if words.word(start) == "from" and (noun := _OWNERS.get(words.word(start + 1))):
        viewer = Description("me" if noun == "speaker" else "you", noun, Determiner.PRONOUN)
        for end in words.ends("standpoints", start + 2):
            yield end, (Relation(SEEN_FROM, (viewer,)),)
    if words.word(start) == "with":
        for middle, view in of("", start + 1):
            if words.word(middle) in ("on", "to", "at") and words.word(middle + 1) == "your":
                side, end = words.word(middle + 2), middle + 3
            else:
                side, end = words.word(middle) * (words.word(middle + 1) == "you"), middle + 2
            if side in _VIEWER_IS:
                yield end, (Relation(_VIEWER_IS[side], view[0].landmarks),)
