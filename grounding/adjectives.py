"""Words that narrow a noun: qualities that one entity has, and extremes that only a comparison shows."""

import math
from collections.abc import Sequence

import numpy as np

from grounding.scene import Scene
from grounding.viewpoint import Viewpoint
from grounding.world.entities import Entity, Person, Place, Thing
from grounding.world.geometry import Bools, Boxes, Floats
from grounding.world.index import label_of
from lexicon.names import name_key
from lexicon.nouns import lookup
from lexicon.words import COLORS, EXTREMES, WORDS

UNSEEN_COLOR = 0.3
"""The chance that a thing of unknown colour has the one that was said: enough to ask about it, never to act."""
TIE_SHARE = 0.08
"""Measures that differ by less than this share are a tie, and the robot asks."""
TIE_DISTANCE = 0.05
"""Metres; the same for positions along a line."""

OTHER = "other"


def is_known(scene: Scene, word: str) -> bool:
    """Whether the world or the lexicon accounts for a word in a description."""
    if word in COLORS or word in EXTREMES or word in WORDS.ordinals or word in (OTHER, "last", "one", "ones"):
        return True
    world = scene.world
    return bool(
        lookup(word)
        or word in world.index
        or word in world.index.words
        or any(word in _qualities(entity) for entity in world.entities.values())
    )


def quality(scene: Scene, word: str, entities: Sequence[Entity]) -> Floats:
    """How well a word fits each entity. A place's name fits what is in it, as in "the kitchen table"."""
    word = COLORS.get(word, word)
    fit = np.array([word in _qualities(entity) for entity in entities], dtype=float)
    if word in COLORS:
        colorless = [isinstance(entity, Thing) and entity.color is None for entity in entities]
        return np.asarray(np.maximum(fit, UNSEEN_COLOR * np.array(colorless)))
    if place := scene.world.place(word):
        return np.asarray(np.maximum(fit, place.contains(Boxes.of(map(scene.box_of, entities)).xy)))
    return fit


def extreme(scene: Scene, viewpoint: Viewpoint, word: str, entities: Sequence[Entity]) -> Bools:
    """Which of the entities are the biggest, the leftmost and so on. A measure that is not known rules nothing out."""
    boxes = Boxes.of(map(scene.box_of, entities))
    match name := EXTREMES[word]:
        case "biggest" | "smallest":
            return _top(np.prod(boxes.half, axis=1), name == "biggest")
        case "tallest" | "shortest":
            return _top(boxes.half[:, 2], name == "tallest")
        case "highest" | "lowest":
            return _top(boxes.center[:, 2], name == "highest")
        case "nearest" | "farthest":
            return _top(np.array([scene.distance_to(entity) for entity in entities]), name == "farthest")
        case "heaviest" | "lightest":
            weights = [entity.weight if isinstance(entity, Thing) else None for entity in entities]
            known = np.array([weight is not None for weight in weights])
            chosen = ~known
            if known.any():
                chosen[known] = _top(np.array([weight for weight in weights if weight is not None]), name == "heaviest")
            return chosen
    along = boxes.xy @ _rightwards(scene, viewpoint, entities, boxes)
    wanted = {"left": along.min(), "right": along.max(), "middle": np.median(along)}[name]
    off = np.abs(along - wanted)
    return np.asarray(off <= off.min() + TIE_DISTANCE)


def by_distance(targets: Boxes, landmarks: Boxes, farthest: bool) -> Bools:
    """Which targets are the closest to, or the farthest from, the nearest landmark."""
    gaps = np.min([targets.gap(landmarks[np.array([row])]) for row in range(len(landmarks))], axis=0)
    return _top(gaps + TIE_DISTANCE, farthest)


def _top(measure: Floats, most: bool) -> Bools:
    if most:
        return np.asarray(measure >= measure.max() - TIE_SHARE * abs(measure.max()))
    return np.asarray(measure <= measure.min() + TIE_SHARE * abs(measure.min()))


def _rightwards(scene: Scene, viewpoint: Viewpoint, entities: Sequence[Entity], boxes: Boxes) -> tuple[float, float]:
    """As seen at their furniture when they share one, and otherwise as the robot sees the group."""
    first = entities[0]
    if isinstance(first, Thing) and boxes.over(Boxes.of([scene.world.base(first).box])).all():
        return viewpoint.axes(first, "right_of")[1]
    x, y = viewpoint.towards((math.fsum(boxes.xy[:, 0]) / len(boxes), math.fsum(boxes.xy[:, 1]) / len(boxes)))
    return y, -x


def _qualities(entity: Entity) -> set[str]:
    texts: list[str | None] = list(label_of(entity))
    if isinstance(entity, Person):
        texts += [entity.pose, entity.gesture, entity.clothes]
    elif not isinstance(entity, Place):
        texts += [entity.color, entity.state]
    return {word for text in texts if text for word in name_key(text).split()}
