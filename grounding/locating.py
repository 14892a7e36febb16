"""From a description that is only relations, such as "behind the plate", to an area with its landmarks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from grammar.semantic_tree import OWN_SIDES, SAME_AS, Description, Determiner, Relation
from grounding.composition.nouns import own_room
from grounding.composition.ranking import Preference
from grounding.composition.wording import RANKING, is_floor, is_room, views_of
from grounding.fit import Fit
from grounding.prepositions import RESTING
from grounding.rascam.words import SpatialWords
from grounding.results import ACT_THRESHOLD, Absent, Ambiguous, Area, Candidate, Constraint, Problem, Several, Unknown
from grounding.viewpoint.sight import Sight
from grounding.world.entities import Place

if TYPE_CHECKING:
    from grounding.references import Grounder


@dataclass(frozen=True)
class Locator:
    """Landmarks are sought by `prefer`. With `definite_only`, those such as "a table" or "the tables" are left open."""

    grounder: "Grounder"
    prefer: Preference
    definite_only: bool = False

    def area(self, readings: Sequence[Description]) -> Area | Problem:
        found = self.first(readings)
        if isinstance(found, Area) and len(found.constraints) == 1:
            others = (self._area(reading) for reading in readings if len(reading.relations) > 1)
            return next(filter(None, (_within(found, other) for other in others)), found)
        return found

    def first(self, readings: Sequence[Description]) -> Area | Problem:
        """Of the first reading whose landmarks exist."""
        results = []
        for reading in readings:
            results.append(result := self._area(reading))
            if isinstance(result, Area | Ambiguous):
                return result
        return results[0]

    def _area(self, area: Description) -> Area | Problem:
        parts, question = [], None
        for relation in (relation for relation in area.relations if relation.preposition != SAME_AS):
            found = self._landmarks(relation)
            part = self._constrained(area, relation, found) if isinstance(found, list) else found
            if isinstance(part, Area):
                parts.append(part)
            elif isinstance(part, Ambiguous):
                question = question or part
            else:
                return part
        constraints = tuple(constraint for part in parts for constraint in part.constraints)
        return question or Area(constraints, min((part.probability for part in parts), default=1.0))

    def _landmarks(self, relation: Relation) -> list[Candidate] | Problem:
        """What is absent is said before anything is asked."""
        results: list[Candidate | Problem] = []
        for landmark in relation.landmarks:
            several = landmark.determiner is not Determiner.THE or self.grounder.composer.fit(landmark).plural
            if is_floor(landmark) or (self.definite_only and several and landmark.determiner is not Determiner.PRONOUN):
                continue
            if (
                is_room(landmark)
                and landmark.determiner is not Determiner.ANY
                and (room := own_room(self.grounder.scene))
            ):
                results.append(Candidate(room, 1.0))
            elif relation.preposition == "between" and len(relation.landmarks) == 1:
                results = [Candidate(entity, 1.0) for entity in self.grounder.every([landmark], self.prefer)]
                if len(results) != 2:
                    return self.grounder.why_not(landmark) if len(results) < 2 else Several(landmark)
            else:
                results.append(self.grounder.one([landmark], self.prefer))
        problems = [result for result in results if not isinstance(result, Candidate)]
        found = [result for result in results if isinstance(result, Candidate)]
        return min(problems, key=lambda problem: isinstance(problem, Ambiguous)) if problems else found

    def _constrained(self, area: Description, relation: Relation, found: list[Candidate]) -> Area | Problem:
        """The area of one relation. Its probability also holds the doubt about a taught word or a viewpoint."""
        preposition, landmarks = relation.preposition, tuple(candidate.entity for candidate in found)
        constraint = Constraint(RANKING.get(preposition, preposition), landmarks, relation.negated)
        probability = min((candidate.probability for candidate in found), default=1.0)
        if landmarks and preposition in (taught := SpatialWords.of(self.grounder.scene.world)):
            reading = taught.reading(preposition, self.grounder.scene, landmarks[0])
            constraint = replace(constraint, preposition=reading.preposition, remark=reading.remark)
            return Area((constraint,), probability * reading.probability)
        sight = None
        if landmarks and (views := views_of(area)):
            for said in views:
                if isinstance(problem := self.grounder.one(said.landmarks), Unknown | Absent):
                    return problem
            sight = self.grounder.composer.sight(area, Fit.of(self.grounder.scene, list(landmarks)))
        elif landmarks and preposition in OWN_SIDES:
            sight = self.grounder.viewpoint.of_landmark(landmarks[0], preposition)
        if sight is None:
            return Area((constraint,), probability)
        likeliest = Sight.along(tuple(sight.aheads[0]), mirrored=sight.mirrored)
        return Area((replace(constraint, sight=likeliest),), probability * sight.certainty)


def _within(surface: Area, narrower: Area | Problem) -> Area | None:
    """Where there is one counter, "on the counter near the sink" may say where on it. That then does no harm."""
    if not isinstance(narrower, Area) or narrower.probability < ACT_THRESHOLD:
        return None
    first, *rest = narrower.constraints
    rooms = any(isinstance(landmark, Place) for other in rest for landmark in other.landmarks)
    if (first,) != surface.constraints or first.preposition not in RESTING or rooms:
        return None
    return replace(narrower, constraints=(first, *(replace(other, binding=other.negated) for other in rest)))
