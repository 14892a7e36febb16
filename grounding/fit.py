"""How well a description fits each of the entities that its noun can name."""

from dataclasses import dataclass, replace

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
SLIP = 0.05
"""The chance that any one phrase was misread, or tells nothing about which entity is meant."""


@dataclass(frozen=True)
class Fit:
    """`truth` says whether the words hold of an entity. `weights` says whether they would be used for it.

    Two cups can both be near the kettle, and one of them still be the cup that is meant.
    """

    entities: list[Entity]
    boxes: Boxes
    truth: Floats
    weights: Floats
    plural: bool = False

    @staticmethod
    def of(scene: Scene, entities: list[Entity], plural: bool = False) -> "Fit":
        ones = np.ones(len(entities))
        return Fit(entities, Boxes.of(map(scene.box_of, entities)), ones, ones, plural)

    def only(self, kept: Bools) -> "Fit":
        entities = [entity for entity, keep in zip(self.entities, kept, strict=True) if keep]
        return Fit(entities, self.boxes[kept], self.truth[kept], self.weights[kept], self.plural)

    def given(self, truth: Floats | float, aptness: Floats | float = 1.0, slip: float = SLIP) -> "Fit":
        """After one more phrase. One that holds of nothing leaves the weights nearly as they were."""
        truth = np.broadcast_to(truth, self.truth.shape)
        likelihood = truth * aptness + 1e-300
        likelihood *= truth[likelihood.argmax()] / likelihood.max()
        likelihood += slip * (likelihood.mean() + 0.2 / len(likelihood))
        weights = self.weights * likelihood
        return replace(self, truth=self.truth * truth, weights=weights / weights.max())

    @property
    def best_truth(self) -> float:
        return float(self.truth.max(initial=0))

    @property
    def shares(self) -> Floats:
        """The probability of each, given that one of them is meant."""
        return np.asarray(self.weights / self.weights.sum())

    @property
    def membership(self) -> Floats:
        """How far each takes part in a comparison: "the biggest cup on the table" is among those on the table."""
        return np.asarray(np.minimum((self.truth + 1e-9) / (CLEARLY * self.best_truth + 1e-9), 1) ** 2)

    @property
    def handy(self) -> Bools:
        return np.array([isinstance(entity, Thing) and entity.graspable for entity in self.entities], dtype=bool)
