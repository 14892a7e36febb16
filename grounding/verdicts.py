"""What users say that a preposition does or does not hold of, and the model that has learned it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from grammar.semantic_tree import OWN_SIDES, Description, Relation
from grounding.composition.relations import Pairing, fronts_of, paired
from grounding.composition.wording import is_floor, is_room
from grounding.prepositions import LEARNED, Pairs
from grounding.prepositions.model import Prepositions
from grounding.references import Grounder
from grounding.results import Candidate
from grounding.world.entities import Entity, Place
from grounding.world.geometry import Box, Boxes, Point

BORDERLINE = 0.02, 0.9
"""The truths between which a choice of one thing over another says something about a preposition.

Outside them, "no, the blue one" is more likely a change of mind.
"""


@dataclass(frozen=True)
class Verdict:
    """One row of `Pairs`, as things stood when it was judged. Its fields are a stored format."""

    preposition: str
    holds: bool
    target: Box
    landmark: Box
    ahead: Point
    right: Point
    hollow: bool
    front: Point
    second: Box | None = None


def is_teachable(relation: Relation) -> bool:
    """Not a comparison, a taught word, or anything about the floor or the room."""
    plain = not relation.converse and not is_floor(relation.landmarks[0]) and not is_room(relation.landmarks[0])
    complete = relation.preposition != "between" or len(relation.landmarks) == 2
    return plain and complete and OWN_SIDES.get(relation.preposition, relation.preposition) in LEARNED


def verdict(grounder: Grounder, preposition: str, target: Entity, landmarks: Sequence[Entity], holds: bool) -> Verdict:
    """As seen from the likeliest viewpoint."""
    boxes = [grounder.scene.box_of(entity) for entity in (target, *landmarks)]
    targets, first, *second = (Boxes.of([box]) for box in boxes)
    fronts = fronts_of([target]) if preposition.startswith("facing") else None
    pairing = Pairing(targets, landmarks[:1], paired(targets, first), fronts=fronts)
    pairs = grounder.composer.relations.pairs(preposition, pairing)[0]
    ahead, right, front = ((float(rows[0, 0]), float(rows[0, 1])) for rows in (pairs.ahead, pairs.right, pairs.front))
    name = OWN_SIDES.get(preposition, preposition)
    return Verdict(
        name, holds, boxes[0], boxes[1], ahead, right, bool(pairs.hollow[0]), front, boxes[2] if second else None
    )


def from_correction(grounder: Grounder, said: Description, wrong: Entity | None, right: Entity) -> list[Verdict]:
    """What it shows that a description was meant for another thing than the robot took it for, or for none."""
    if len(said.relations) != 1 or said.view or not is_teachable(relation := said.relations[0]) or relation.negated:
        return []
    found = [grounder.one([landmark]) for landmark in relation.landmarks]
    landmarks = [it.entity for it in found if isinstance(it, Candidate) and not isinstance(it.entity, Place)]
    if len(landmarks) < len(found) or right in landmarks or right not in grounder.every([replace(said, relations=())]):
        return []
    model = grounder.composer.relations.model
    verdicts = [verdict(grounder, relation.preposition, it, landmarks, it is right) for it in (right, wrong) if it]
    chances = [truths(model, [it])[0] for it in verdicts]
    if chances[0] < BORDERLINE[0]:
        return []
    return [it for it, truth in zip(verdicts, chances, strict=True) if truth < BORDERLINE[1]]


def adapted(model: Prepositions, verdicts: Iterable[Verdict]) -> Prepositions:
    groups: dict[str, list[Verdict]] = defaultdict(list)
    for one in verdicts:
        groups[one.preposition].append(one)
    for preposition, group in groups.items():
        model = model.taught(preposition, _pairs(group), [one.holds for one in group])
    return model


def truths(model: Prepositions, verdicts: Sequence[Verdict]) -> list[float]:
    """What the model says of pairs that were judged for one preposition."""
    return list(map(float, model.judge(verdicts[0].preposition, _pairs(verdicts)).truth))


def _pairs(verdicts: Sequence[Verdict]) -> Pairs:
    seconds = [one.second for one in verdicts if one.second]
    return Pairs(
        Boxes.of(one.target for one in verdicts),
        Boxes.of(one.landmark for one in verdicts),
        np.array([one.ahead for one in verdicts]),
        np.array([one.right for one in verdicts]),
        np.array([one.hollow for one in verdicts]),
        np.array([one.front for one in verdicts]),
        Boxes.of(seconds) if seconds else None,
    )
