"""From a description to what it refers to, or to the reason why it refers to nothing in particular."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from grammar.semantic_tree import OWN_SIDES, SAME_AS, Description, Determiner, Relation
from grammar.tails import is_area
from grounding.composition import adjectives
from grounding.composition.composer import RANKING, Composer, is_floor, is_room, views_of
from grounding.composition.nouns import as_name, own_room
from grounding.composition.ranking import Preference as Preference
from grounding.composition.ranking import distribution, preferred
from grounding.discourse import Discourse
from grounding.fit import HOLDS, Fit
from grounding.prepositions import RESTING
from grounding.rascam.words import SpatialWords
from grounding.results import ACT_THRESHOLD, Absent, Ambiguous, Area, Candidate, Constraint, Problem, Several, Unknown
from grounding.scene import Scene
from grounding.viewpoint import Sight, Viewpoint
from grounding.world.entities import Entity, Place, Thing

WORTH_OFFERING = 0.05
"""The probability from which a candidate is among a question's options, as a share of the best one's."""

Readings = Sequence[Description]
"""The ways to attach the parts of one description, likeliest first."""


def _anything(entity: Entity) -> bool:
    return True


@dataclass(frozen=True)
class Grounder:
    """`chosen` maps the text of a description to the id that an answer gave it.

    `prose` ranks the candidates even where a phrase is false or cannot be checked. Nothing that moves sets it.
    """

    scene: Scene
    viewpoint: Viewpoint
    discourse: Discourse = field(default_factory=Discourse)
    chosen: dict[str, str] = field(default_factory=dict)
    prose: bool = False

    @cached_property
    def composer(self) -> Composer:
        return Composer(self.scene, self.viewpoint, self.discourse, self.chosen, self.prose)

    def rank(self, readings: Readings, prefer: Preference = _anything, places_first: bool = False) -> list[Candidate]:
        """A distribution over entities, best first."""
        fits = [(reading, preferred(self.composer.fit(reading, places_first), prefer)) for reading in readings]
        return distribution(self.scene, fits, self.prose, self.prose and self.viewpoint.rooms.scanned)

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
            fit = preferred(fit.only(fit.truth >= HOLDS), prefer)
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
        areas = [reading for reading in readings if is_area(reading)]
        # "The corner of the kitchen" is an area, unless something is called a corner.
        if not areas or (readings[0] not in areas and self.rank(readings[:1], prefer, places_first=True)):
            return self.one(readings, prefer, places_first=True)
        if named := [place for reading in areas if (place := as_name(self.scene, reading))]:
            return self.one(named, prefer, places_first=True)
        found = self._first(areas, lambda reading: self._area(reading, prefer))
        if isinstance(found, Area) and len(found.constraints) == 1:
            others = (self._area(reading, prefer) for reading in areas if len(reading.relations) > 1)
            return next(filter(None, (_within(found, other) for other in others)), found)
        return found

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
        parts, question = [], None
        for relation in (relation for relation in area.relations if relation.preposition != SAME_AS):
            found = self._landmarks(relation, prefer, definite_only)
            part = self._constrained(area, relation, found) if isinstance(found, list) else found
            if isinstance(part, Area):
                parts.append(part)
            elif isinstance(part, Ambiguous):
                question = question or part
            else:
                return part
        constraints = tuple(constraint for part in parts for constraint in part.constraints)
        return question or Area(constraints, min((part.probability for part in parts), default=1.0))

    def _landmarks(self, relation: Relation, prefer: Preference, definite_only: bool) -> list[Candidate] | Problem:
        """What is absent is said before anything is asked."""
        results: list[Candidate | Problem] = []
        for landmark in relation.landmarks:
            several = landmark.determiner is not Determiner.THE or self.composer.fit(landmark).plural
            if is_floor(landmark) or (definite_only and several and landmark.determiner is not Determiner.PRONOUN):
                continue
            if is_room(landmark) and landmark.determiner is not Determiner.ANY and (room := own_room(self.scene)):
                results.append(Candidate(room, 1.0))
            elif relation.preposition == "between" and len(relation.landmarks) == 1:
                results = [Candidate(entity, 1.0) for entity in self.every([landmark], prefer)]
                if len(results) != 2:
                    return self._why_not(landmark) if len(results) < 2 else Several(landmark)
            else:
                results.append(self.one([landmark], prefer))
        problems = [result for result in results if not isinstance(result, Candidate)]
        found = [result for result in results if isinstance(result, Candidate)]
        return min(problems, key=lambda problem: isinstance(problem, Ambiguous)) if problems else found

    def _constrained(self, area: Description, relation: Relation, found: list[Candidate]) -> Area | Problem:
        """The area of one relation. Its probability also holds the doubt about a taught word or a viewpoint."""
        preposition, landmarks = relation.preposition, tuple(candidate.entity for candidate in found)
        constraint = Constraint(RANKING.get(preposition, preposition), landmarks, relation.negated)
        probability = min((candidate.probability for candidate in found), default=1.0)
        if landmarks and preposition in (taught := SpatialWords.of(self.scene.world)):
            reading = taught.reading(preposition, self.scene, landmarks[0])
            constraint = replace(constraint, preposition=reading.preposition, remark=reading.remark)
            return Area((constraint,), probability * reading.probability)
        sight = None
        if landmarks and (views := views_of(area)):
            for said in views:
                if isinstance(problem := self.one(said.landmarks), Unknown | Absent):
                    return problem
            sight = self.composer.sight(area, Fit.of(self.scene, list(landmarks)))
        elif landmarks and preposition in OWN_SIDES:
            sight = self.viewpoint.of_landmark(landmarks[0], preposition)
        if sight is None:
            return Area((constraint,), probability)
        likeliest = Sight.along(tuple(sight.aheads[0]), mirrored=sight.mirrored)
        return Area((replace(constraint, sight=likeliest),), probability * sight.certainty)

    def _why_not(self, description: Description) -> Problem:
        if unknown := self.unknown_word(description):
            return unknown
        anaphor = description.determiner is Determiner.PRONOUN and description.noun in ("thing", "person", "there")
        if anaphor and not self.composer.fit(replace(description, relations=())).entities:
            return Ambiguous(description, ())
        for part in list(description.walk())[:0:-1]:
            if not is_floor(part) and not is_room(part) and not self.composer.fit(replace(part, relations=())).entities:
                return Absent(part)
        return Absent(description)

    def _effort(self, entity: Entity) -> tuple[bool, float]:
        """Of "a cup", the nearest that nobody else is holding."""
        taken = isinstance(entity, Thing) and entity.holder is not None and entity is not self.scene.holding
        return taken, self.scene.distance_to(entity)


def _within(surface: Area, narrower: Area | Problem) -> Area | None:
    """Where there is one counter, "on the counter near the sink" may say where on it. That then does no harm."""
    if not isinstance(narrower, Area) or narrower.probability < ACT_THRESHOLD:
        return None
    first, *rest = narrower.constraints
    rooms = any(isinstance(landmark, Place) for other in rest for landmark in other.landmarks)
    if (first,) != surface.constraints or first.preposition not in RESTING or rooms:
        return None
    return replace(narrower, constraints=(first, *(replace(other, binding=other.negated) for other in rest)))
