"""From what is said of the viewer ("facing the window", "standing at the door") to where the viewer looks."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from grammar.semantic_tree import SEEN_FROM, Description, Relation
from grounding.composition.wording import is_robot, views_of
from grounding.fit import Fit
from grounding.scene import Scene
from grounding.viewpoint import Viewpoint
from grounding.viewpoint.sight import DIRECTIONS, Sight
from grounding.world.entities import Person, Thing
from grounding.world.geometry import Floats, Point
from lexicon.nouns import Trait

MAX_ANCHORS = 8
"""How many of the things that a viewpoint's noun can name are weighed."""
LOOKING_AT = 3.0
"""The concentration of a von Mises distribution of the line of sight around the way to what is looked at."""
AROUND_THE_ROBOT = 3.0
"""Metres within which "on your left" is where the robot stands now. Farther off, it is as the robot will see it."""
_ACROSS = {"left_side_of": "right_side_of", "right_side_of": "left_side_of"}
_TURNS = {"facing_away": 4, "right_of": -2, "left_of": 2}
"""Eighths of a turn to the left, from facing the landmark."""


def stated_sight(viewpoint: Viewpoint, statements: Sequence[tuple[str, Fit]], targets: Fit) -> Sight | None:
    """Each statement is a preposition that holds of the viewer, with what its landmark can be."""
    weights, position = np.ones(len(DIRECTIONS)), None
    middle = targets.boxes[targets.members].xy.mean(axis=0)
    facing = any(preposition == "facing" for preposition, _ in statements)
    for preposition, fit in statements:
        anchors = fit.only(np.isin(np.arange(len(fit.entities)), np.argsort(-fit.weights)[:MAX_ANCHORS]))
        best = anchors.entities[anchors.weights.argmax()]
        outwards = preposition in (SEEN_FROM, "on", "in") or (
            preposition != "facing" and isinstance(best, Thing) and Trait.PASSABLE in best.kind.traits
        )
        if outwards and preposition not in _TURNS:
            position = _point(anchors.boxes.xy[anchors.weights.argmax()])
            ways = _ways(middle - anchors.boxes.xy)
            if len(statements) == 1 and anchors.shares.max() > 0.99 and (isinstance(best, Person) or viewpoint.posed):
                return Sight.along(_point(ways[anchors.weights.argmax()]), position)
            away = np.roll(viewpoint.thing_weights(anchors.entities), 4, axis=1)
            weights *= (anchors.shares @ (away * np.exp(LOOKING_AT * ways @ DIRECTIONS.T))) ** (0.3 if facing else 1)
        elif preposition == "facing" and best in targets.entities and len(anchors.entities) > 1:
            weights *= viewpoint.group_weights(targets)
        else:
            looking = np.roll(_facing(viewpoint, anchors, middle), _TURNS.get(preposition, 0))
            weights *= looking ** (0.5 if facing and preposition != "facing" else 1.5)
    return Sight.weighing(weights * viewpoint.group_weights(targets) ** 0.4, position) if statements else None


def from_the_robot(
    scene: Scene, said: Description, targets: Fit, stated: Sight | None
) -> tuple[tuple[str, ...], Description, Sight | None]:
    """Takes "on your left" out of a description, and gives its side, what is left, and the viewpoint.

    Close by, the side goes by the robot's heading, and what is on the other side is ruled out.
    """
    sided = (it for it in said.relations if it.preposition in _ACROSS and not it.negated)
    own = [relation for relation in sided if is_robot(relation.landmarks[0])]
    relations, pose = [relation for relation in said.relations if relation not in own], scene.pose
    free = own and stated is None and not views_of(said)
    if free and pose and np.linalg.norm(targets.boxes.xy - pose.position, axis=1).min() <= AROUND_THE_ROBOT:
        stated = Sight.along(pose.heading, pose.position)
        relations += [Relation(_ACROSS[it.preposition], it.landmarks, negated=True) for it in own]
    sides = tuple(relation.preposition.partition("_")[0] for relation in own)
    return sides, replace(said, relations=tuple(relations)), stated


def _facing(viewpoint: Viewpoint, anchors: Fit, middle: Floats) -> Floats:
    """Of several windows, the one by the things in question is the likelier. Several things are faced as a row."""
    likely = anchors.weights / (0.5 + np.linalg.norm(anchors.boxes.xy - middle, axis=1))
    each = likely @ viewpoint.thing_weights(anchors.entities) / likely.sum()
    if anchors.plural and anchors.members.sum() > 1:
        row = viewpoint.group_weights(anchors)
        return np.asarray(np.sqrt(each * row / row.sum()))
    return np.asarray(each)


def _ways(offsets: Floats) -> Floats:
    return np.asarray(offsets / (np.linalg.norm(offsets, axis=1, keepdims=True) + 1e-9))


def _point(vector: Floats) -> Point:
    return float(vector[0]), float(vector[1])
