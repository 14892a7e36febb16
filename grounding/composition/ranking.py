"""From how each reading of a description fits, to the probability that each entity is the one that is meant."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from grammar.semantic_tree import Description, Determiner
from grounding.composition.comparisons import SIDED
from grounding.composition.nouns import needing_words
from grounding.composition.wording import RANKING
from grounding.fit import HOLDS, Fit
from grounding.results import Candidate
from grounding.scene import Scene
from grounding.world.entities import Entity
from lexicon.words import EXTREMES

NONE_OF_THESE = 0.2
"""The weight of "it is none of these" when the best candidate does not fit at all. A poor fit is thus asked about."""
WORTH_ASKING = 0.25
"""If the best candidate fits less than this, the description is false."""
FLATLY_FALSE = 1e-4
"""The same for prose, in which one phrase of many is often wrong."""
SCAN_AT_FAULT = 0.5
"""Where prose seems false of a scan, the chance that the scan is wrong and one of the candidates is meant after all."""
NEEDLESS = 0.15
"""The weight of a reading that picks among landmarks of which there is only one: "on the bed on the left"."""
LATER_READING = 0.8
"""The prior weight of each reading against the one before."""

Preference = Callable[[Entity], bool]


def distribution(scene: Scene, fits: Sequence[tuple[Description, Fit]], prose: bool, of_scan: bool) -> list[Candidate]:
    """Best first. What the probabilities leave of 1 is the chance that none of them is meant.

    Each reading counts by how true it is. "The" promises one referent, so one that singles it out counts for more.
    """
    entities: dict[str, Entity] = {}
    shares: dict[str, float] = defaultdict(float)
    total, least = 0.0, 0 if of_scan else FLATLY_FALSE if prose else WORTH_ASKING
    for index, (reading, fit) in enumerate(fits):
        if not fit.entities or fit.best_truth < least:
            continue
        described = bool(reading.relations or reading.modifiers)
        if not described and reading.determiner is Determiner.THE and not fit.plural:
            # With a cup in the gripper, "the cup" is that one.
            fit = preferred(fit, lambda entity: entity is scene.holding)
        elif prose and described:
            fit = replace(fit, prior=fit.prior * needing_words(scene, fit))
        truth = (fit.truth + 1e-12) ** (0.5 if prose else 1)
        weight = LATER_READING**index * truth.max() * fit.shares.max() ** (1 if prose else 3)
        weight *= NEEDLESS ** sum(_picks_needlessly(scene, landmark) for landmark in list(reading.walk())[1:])
        total += weight
        best = truth[fit.weights.argmax()]
        some = max(best / (best + NONE_OF_THESE * (1 - best)), SCAN_AT_FAULT * of_scan)
        for entity, share in zip(fit.entities, (weight * some * fit.shares).tolist(), strict=True):
            entities[entity.id] = entity
            shares[entity.id] += share
    return [Candidate(entities[id], float(shares[id] / total)) for id in sorted(shares, key=lambda id: -shares[id])]


def preferred(fit: Fit, prefer: Preference) -> Fit:
    liked = np.array([prefer(entity) for entity in fit.entities], dtype=bool)
    return fit.only(liked) if (fit.truth[liked] >= min(HOLDS, fit.best_truth)).any() else fit


def _picks_needlessly(scene: Scene, landmark: Description) -> bool:
    sided = any(EXTREMES.get(word) in SIDED for word in landmark.modifiers)
    picks = sided or any(relation.preposition in RANKING for relation in landmark.relations)
    return picks and scene.world.index.count(landmark.noun) <= 1
