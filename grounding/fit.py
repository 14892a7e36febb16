"""How well a description fits each of the entities that its noun can name."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from grounding.scene import Scene
from grounding.world.entities import Entity, Thing
from grounding.world.geometry import Bools, Boxes, Floats

NEGLIGIBLE = 0.1
"""An entity of which a description is less true than this is no candidate."""
HOLDS = 0.5
"""An entity of which it is at least this true is counted and listed."""
CLEARLY = 0.7
"""The share of the best truth from which an entity takes a full part in a comparison."""
IN_THE_RUNNING = 0.25
"""The membership from which an entity is one of the group that is being spoken of."""
SLIP = 0.05
"""The chance that any one phrase was misread, or tells nothing about which entity is meant."""


class _Evidence(NamedTuple):
    """What one phrase says of each entity."""

    truth: Floats
    aptness: Floats
    slip: float


@dataclass(frozen=True)
class Fit:
    """`truth` says whether the words hold of an entity. `weights` says whether they would be used for it.

    Two cups can both be near the kettle, and one of them still be the cup that is meant.
    """

    entities: list[Entity]
    boxes: Boxes
    truth: Floats
    prior: Floats
    plural: bool = False
    evidence: tuple[_Evidence, ...] = ()

    @staticmethod
    def of(scene: Scene, entities: list[Entity], plural: bool = False) -> "Fit":
        ones = np.ones(len(entities))
        return Fit(entities, Boxes.of(map(scene.box_of, entities)), ones, ones, plural)

    def only(self, kept: Bools) -> "Fit":
        entities = [entity for entity, keep in zip(self.entities, kept, strict=True) if keep]
        evidence = tuple(_Evidence(truth[kept], aptness[kept], slip) for truth, aptness, slip in self.evidence)
        return Fit(entities, self.boxes[kept], self.truth[kept], self.prior[kept], self.plural, evidence)

    def given(self, truth: Floats | float, aptness: Floats | float = 1.0, slip: float = SLIP) -> "Fit":
        """After one more phrase."""
        ones = np.ones(len(self.truth))
        return replace(
            self, truth=self.truth * truth, evidence=(*self.evidence, _Evidence(ones * truth, ones * aptness, slip))
        )

    @cached_property
    def weights(self) -> Floats:
        """A phrase that holds of nothing leaves them nearly as they were.

        Aptness is relative to the aptest of those that the whole description fits, whatever the order of its phrases.
        """
        if not self.entities:
            return self.prior
        weights, members = self.prior + 1e-300, self.members
        for truth, aptness, slip in self.evidence:
            best = np.argmax(truth * aptness * members)
            likelihood = np.minimum(truth * aptness / (aptness[best] + 1e-300), np.maximum(truth, truth[best]))
            weights = weights * (likelihood + slip * (likelihood.mean() + 0.2 / len(truth)))
        return np.asarray(weights / weights.max())

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(entity.id for entity in self.entities)

    @property
    def best_truth(self) -> float:
        return float(self.truth.max(initial=0))

    @property
    def shares(self) -> Floats:
        """The probability of each, given that one of them is meant."""
        return np.asarray(self.weights / self.weights.sum())

    @cached_property
    def membership(self) -> Floats:
        """How far each takes part in a comparison: "the biggest cup on the table" is among those on the table."""
        return np.asarray(np.minimum((self.truth + 1e-9) / (CLEARLY * self.best_truth + 1e-9), 1) ** 2)

    @property
    def members(self) -> Bools:
        return self.membership >= IN_THE_RUNNING

    @property
    def handy(self) -> Bools:
        return np.array([isinstance(entity, Thing) and entity.graspable for entity in self.entities], dtype=bool)
