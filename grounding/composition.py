"""Composes a description's meaning from its parts, to any depth (Guadarrama et al. 2013, section III-A).

    fit(o | N PP...) = fit(o | N) * prod fit(o | PP)
    fit(o | P NP)    = max over landmarks l of fit(l | NP) * truth(P, o, l)

The paper sums over landmarks. The maximum keeps a fit comparable with 1, so that a false description shows as false.
"""

from dataclasses import dataclass

import numpy as np

from grammar.semantic_tree import Description, Relation
from grounding import adjectives
from grounding.nouns import Discourse, Sense, senses
from grounding.prepositions import PROJECTIVE, PrepositionModel
from grounding.relations import Relations
from grounding.scene import Scene
from grounding.viewpoint import Viewpoint
from grounding.world.entities import Entity, Thing
from grounding.world.geometry import Bools, Boxes, Floats
from lexicon.nouns import Trait, lookup
from lexicon.words import EXTREMES, WORDS

NEGLIGIBLE = 0.1
"""An entity that fits less than this is no candidate."""
HOLDS = 0.5
"""An entity that fits at least this is counted and listed."""
FURNITURE_APTNESS = 0.05
"""People seldom call a table "the object" while there is a cup to call so."""
ON_THE_FLOOR = 0.1
"""Metres up to which a thing's underside is on the floor."""
RANKING = {"closest_to": "near", "farthest_from": "far_from"}
"""The prepositions that compare, each with the one whose superlative it is."""


@dataclass(frozen=True)
class Fit:
    """How true a description is of each entity, and how apt among those of which it is true."""

    entities: list[Entity]
    truth: Floats
    aptness: Floats
    plural: bool = False

    def only(self, kept: Bools) -> "Fit":
        entities = [entity for entity, keep in zip(self.entities, kept, strict=True) if keep]
        return Fit(entities, self.truth[kept], self.aptness[kept], self.plural)

    def times(self, truth: Floats | Bools, aptness: Floats | float = 1.0) -> "Fit":
        fit = Fit(self.entities, self.truth * truth, self.aptness * aptness, self.plural)
        return fit.only(fit.truth >= NEGLIGIBLE)

    @property
    def weights(self) -> Floats:
        """The best has its truth as its weight."""
        weights = self.truth * self.aptness
        return np.asarray(weights / self.aptness[weights.argmax()]) if self.entities else weights


def certain(entities: list[Entity], plural: bool = False) -> Fit:
    return Fit(entities, np.ones(len(entities)), np.ones(len(entities)), plural)


class Composer:
    """`chosen` maps the text of a description to the id that an answer gave it."""

    def __init__(
        self, scene: Scene, viewpoint: Viewpoint, model: PrepositionModel, discourse: Discourse, chosen: dict[str, str]
    ) -> None:
        self.relations = Relations(scene, viewpoint, model)
        self._scene = scene
        self._viewpoint = viewpoint
        self._discourse = discourse
        self._chosen = chosen
        self._fits: dict[tuple[Description, bool], Fit] = {}

    def fit(self, description: Description, places_first: bool = False) -> Fit:
        if entity := self._scene.entity(self._chosen.get(description.text)):
            return certain([entity])
        if (description, places_first) not in self._fits:
            self._fits[description, places_first] = self._fit(description, places_first)
        return self._fits[description, places_first]

    def _fit(self, description: Description, places_first: bool) -> Fit:
        """The first sense of the noun that fits well, or else the one that fits best."""
        best = certain([])
        for sense in senses(self._scene, self._discourse, description, places_first):
            fit = self._narrowed(sense, description)
            if fit.truth.max(initial=0) >= HOLDS:
                return fit
            best = max(best, fit, key=lambda found: found.truth.max(initial=0))
        return best

    def _narrowed(self, sense: Sense, description: Description) -> Fit:
        fit = certain(sense.entities, sense.plural)
        if sense.generic:
            handy = [not isinstance(entity, Thing) or entity.graspable for entity in fit.entities]
            fit = fit.times(fit.truth, np.where(handy, 1, FURNITURE_APTNESS))
        modifiers = self._joined(sense.modifiers)
        ranking = [relation for relation in description.relations if relation.preposition in RANKING]
        for word in modifiers:
            if fit.entities and word not in EXTREMES:
                fit = fit.times(self._quality(word, fit))
        for relation in description.relations:
            if fit.entities and relation not in ranking:
                fit = self._related(fit, relation, sense.generic)
        for word in description.excluded:
            if fit.entities:
                fit = fit.times(1 - (self._extreme(word, fit) if word in EXTREMES else self._quality(word, fit)))
        for relation in ranking:
            if fit.entities:
                fit = self._ranked(_plausible(fit, sense.generic), relation)
        for word in reversed(modifiers):
            if fit.entities and word in EXTREMES:
                fit = _plausible(fit, sense.generic)
                fit = certain(fit.entities, fit.plural).times(fit.truth * self._extreme(word, fit))
        return fit

    def _joined(self, modifiers: tuple[str, ...]) -> tuple[str, ...]:
        """With the words of a place's name as one: "the living room table"."""
        for length in range(len(modifiers), 1, -1):
            for start in range(len(modifiers) - length + 1):
                if self._scene.world.place(name := " ".join(modifiers[start : start + length])):
                    return *modifiers[:start], name, *modifiers[start + length :]
        return modifiers

    def _quality(self, word: str, fit: Fit) -> Floats:
        ids, options = [entity.id for entity in fit.entities], self._discourse.options
        if word == adjectives.OTHER:
            return np.array([id not in (self._discourse.thing, self._discourse.person) for id in ids], dtype=float)
        if word == "last" or word in WORDS.ordinals:
            offered = options[-1:] if word == "last" else options[WORDS.ordinals.index(word) :][:1]
            return np.array([id in offered for id in ids], dtype=float)
        return adjectives.quality(self._scene, word, fit.entities)

    def _extreme(self, word: str, fit: Fit) -> Floats:
        return adjectives.extreme(self._scene, self._viewpoint, word, fit.entities).astype(float)

    def _related(self, fit: Fit, relation: Relation, generic: bool) -> Fit:
        boxes = Boxes.of(map(self._scene.box_of, fit.entities))
        if is_floor(relation.landmarks[0]):
            low = np.array([isinstance(entity, Thing) and entity.graspable for entity in fit.entities]) | (not generic)
            return fit.times((low & (boxes.bottom < ON_THE_FLOOR)) != relation.negated)
        first, second = self.fit(relation.landmarks[0]), self.fit(relation.landmarks[-1])
        if not first.entities or not second.entities:
            return certain([])
        judged, rows, firsts, seconds = self.relations.judge(
            relation.preposition, boxes, first.entities, second.entities
        )
        ids, first_ids, second_ids = (np.array([entity.id for entity in f.entities]) for f in (fit, first, second))
        truth = judged.truth * first.weights[firsts] * (ids[rows] != first_ids[firsts])
        if relation.preposition == "between":
            truth *= (
                second.weights[seconds]
                * (ids[rows] != second_ids[seconds])
                * (first_ids[firsts] != second_ids[seconds])
            )
        aptness = judged.aptness
        if generic and relation.preposition in PROJECTIVE:
            # With no noun to go by, "the thing left of the cup" is the next thing that way.
            aptness = self.relations.judge("near", boxes, first.entities)[0].aptness
        truth, aptness = truth.reshape(len(boxes), -1), aptness.reshape(len(boxes), -1)
        if relation.negated:
            return fit.times((1 - truth.max(axis=1)) * ~np.isin(ids, first_ids))
        return fit.times(truth.max(axis=1), aptness[np.arange(len(boxes)), truth.argmax(axis=1)])

    def _ranked(self, fit: Fit, relation: Relation) -> Fit:
        landmarks = _plausible(self.fit(relation.landmarks[0]), generic=False).entities
        if not landmarks:
            return certain([])
        targets, others = (Boxes.of(map(self._scene.box_of, entities)) for entities in (fit.entities, landmarks))
        # Neither the landmark itself nor the table that it stands on is "closest to" it.
        apart = ~others[np.array([0])].over(targets)
        fit, targets = fit.only(apart), targets[apart]
        if not fit.entities:
            return fit
        chosen = adjectives.by_distance(targets, others, farthest=relation.preposition == "farthest_from")
        return certain(fit.entities, fit.plural).times(fit.truth * (chosen != relation.negated))


def _plausible(fit: Fit, generic: bool) -> Fit:
    """Those that take part in a comparison: the biggest thing in the kitchen is not a wall."""
    kept = fit.truth >= min(HOLDS, fit.truth.max(initial=0))
    handy = kept & np.array([isinstance(entity, Thing) and entity.graspable for entity in fit.entities], dtype=bool)
    return fit.only(handy if generic and handy.any() else kept)


def is_floor(description: Description) -> bool:
    noun = lookup(description.noun)
    return noun is not None and Trait.FLOOR in noun.traits
