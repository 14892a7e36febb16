"""From a description to what it refers to, or to the reason why it refers to nothing in particular."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from grammar.descriptions import is_area
from grammar.semantic_tree import Description, Determiner
from grounding import adjectives
from grounding.composition import HOLDS, RANKING, Composer, Fit, is_floor
from grounding.nouns import Discourse
from grounding.preposition_rules import PrepositionRules
from grounding.prepositions import PrepositionModel
from grounding.results import ACT_THRESHOLD, Absent, Ambiguous, Area, Candidate, Constraint, Problem, Several, Unknown
from grounding.scene import Scene
from grounding.viewpoint import Viewpoint
from grounding.world.entities import Entity, Thing

NONE_OF_THESE = 0.2
"""The weight of "it is none of these" when the best candidate does not fit at all. A poor fit is thus asked about."""
WORTH_ASKING = 0.25
"""If the best candidate fits less than this, the description is false."""
WORTH_OFFERING = 0.05
"""The probability from which a candidate is among a question's options, as a share of the best one's."""

Readings = Sequence[Description]
"""The ways to attach the parts of one description, likeliest first."""
Preference = Callable[[Entity], bool]


def _anything(entity: Entity) -> bool:
    return True


@dataclass(frozen=True)
class Grounder:
    """`chosen` maps the text of a description to the id that an answer gave it."""

    scene: Scene
    viewpoint: Viewpoint
    discourse: Discourse = field(default_factory=Discourse)
    chosen: dict[str, str] = field(default_factory=dict)
    model: PrepositionModel = field(default_factory=PrepositionRules)

    @cached_property
    def composer(self) -> Composer:
        return Composer(self.scene, self.viewpoint, self.model, self.discourse, self.chosen)

    def rank(self, readings: Readings, prefer: Preference = _anything, places_first: bool = False) -> list[Candidate]:
        """A distribution over entities, best first.

        "The" promises one referent, so readings that single one out win. Where those disagree they share the odds.
        """
        fits = (_preferred(self.composer.fit(reading, places_first), prefer) for reading in readings)
        rankings = list(filter(None, map(_distribution, fits)))
        decisive = [ranking for ranking in rankings if ranking[0].probability >= ACT_THRESHOLD]
        winners = dict.fromkeys(ranking[0].entity for ranking in decisive)
        if len(winners) <= 1:
            return next(iter(decisive or rankings), [])
        return [Candidate(entity, 1 / len(winners)) for entity in winners]

    def one(
        self, readings: Readings, prefer: Preference = _anything, places_first: bool = False
    ) -> Candidate | Problem:
        description = readings[0]
        ranking = self.rank(readings, prefer, places_first)
        if not ranking:
            return self._why_not(description)
        plural = description.determiner is Determiner.ALL or self.composer.fit(description, places_first).plural
        if (description.count or 1) > 1 or (
            plural and len(ranking) > 1 and description.determiner is not Determiner.ANY
        ):
            return Several(description)
        if description.determiner is Determiner.ANY and (fitting := self.every(readings, prefer)):
            return Candidate(min(fitting, key=self._effort), 1.0)
        if ranking[0].probability >= ACT_THRESHOLD:
            return ranking[0]
        offered = (rival for rival in ranking if rival.probability >= WORTH_OFFERING * ranking[0].probability)
        return Ambiguous(description, tuple(offered))

    def every(self, readings: Readings, prefer: Preference = _anything) -> list[Entity]:
        """All of which the description holds, most apt first."""
        for reading in readings:
            fit = self.composer.fit(reading)
            fit = _preferred(fit.only(fit.truth >= HOLDS), prefer)
            if fit.entities:
                return [fit.entities[row] for row in np.argsort(-fit.weights, kind="stable")]
        return []

    def all(self, readings: Readings) -> list[Entity] | Problem:
        """As `every`, but "what is on the table" must first be about one table."""
        if unknown := self.unknown_word(readings[0]):
            return unknown
        landmarks = self._first(readings, lambda reading: self._area(reading, definite_only=True))
        return self.every(readings) if isinstance(landmarks, Area) else landmarks

    def location(self, readings: Readings, prefer: Preference = _anything) -> Candidate | Area | Problem:
        """A place, thing or person, or an area that is given by relations. Its landmarks are sought by `prefer`."""
        if is_floor(readings[0]):
            return Area((Constraint("on", ()),))
        if not is_area(readings[0]):
            return self.one(readings, prefer, places_first=True)
        return self._first(readings, lambda reading: self._area(reading, prefer))

    def unknown_word(self, description: Description) -> Unknown | None:
        for part in description.walk():
            named = (
                part.determiner is Determiner.PRONOUN or part.text in self.chosen or self.composer.fit(part).entities
            )
            words = () if named else (*part.modifiers, part.noun)
            if unknown := [word for word in words if not adjectives.is_known(self.scene, word)]:
                return Unknown(" ".join(unknown))
        return None

    def _first(self, readings: Readings, ground: Callable[[Description], Area | Problem]) -> Area | Problem:
        results = []
        for reading in readings:
            results.append(result := ground(reading))
            if isinstance(result, Area | Ambiguous):
                return result
        return results[0]

    def _area(self, area: Description, prefer: Preference = _anything, definite_only: bool = False) -> Area | Problem:
        constraints, probability, question = [], 1.0, None
        for relation in area.relations:
            landmarks: list[Entity] = []
            for landmark in relation.landmarks:
                several = landmark.determiner is not Determiner.THE or self.composer.fit(landmark).plural
                if is_floor(landmark) or (definite_only and several and landmark.determiner is not Determiner.PRONOUN):
                    continue
                if relation.preposition == "between" and len(relation.landmarks) == 1:
                    landmarks = self.every([landmark], prefer)
                    if len(landmarks) != 2:
                        return self._why_not(landmark) if len(landmarks) < 2 else Several(landmark)
                elif isinstance(found := self.one([landmark], prefer), Candidate):
                    landmarks.append(found.entity)
                    probability = min(probability, found.probability)
                elif isinstance(found, Ambiguous):
                    question = question or found
                else:
                    return found
            preposition = RANKING.get(relation.preposition, relation.preposition)
            constraints.append(Constraint(preposition, tuple(landmarks), relation.negated))
        return question or Area(tuple(constraints), probability)

    def _why_not(self, description: Description) -> Problem:
        if unknown := self.unknown_word(description):
            return unknown
        if description.determiner is Determiner.PRONOUN and description.noun in ("thing", "person", "there"):
            return Ambiguous(description, ())
        for part in list(description.walk())[:0:-1]:
            if not is_floor(part) and not self.composer.fit(replace(part, relations=())).entities:
                return Absent(part)
        return Absent(description)

    def _effort(self, entity: Entity) -> tuple[bool, float]:
        """Of "a cup", the nearest that nobody else is holding."""
        taken = isinstance(entity, Thing) and entity.holder is not None and entity is not self.scene.holding
        return taken, self.scene.distance_to(entity)


def _preferred(fit: Fit, prefer: Preference) -> Fit:
    liked = np.array([prefer(entity) for entity in fit.entities], dtype=bool)
    return fit.only(liked) if (fit.truth[liked] >= min(HOLDS, fit.truth.max(initial=0))).any() else fit


def _distribution(fit: Fit) -> list[Candidate]:
    if fit.truth.max(initial=0) < WORTH_ASKING:
        return []
    weights = fit.weights
    probabilities = weights / (weights.sum() + NONE_OF_THESE * (1 - weights.max()))
    return [Candidate(fit.entities[row], float(probabilities[row])) for row in np.argsort(-weights, kind="stable")]
