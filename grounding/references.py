"""From a description to what it refers to, or to the reason why it refers to nothing in particular."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from grammar.semantic_tree import Description, Determiner
from grammar.tails import is_area
from grounding.composition import adjectives
from grounding.composition.composer import Composer
from grounding.composition.nouns import as_name
from grounding.composition.ranking import Preference as Preference
from grounding.composition.ranking import distribution, preferred
from grounding.composition.wording import is_floor, is_room
from grounding.discourse import Discourse
from grounding.fit import HOLDS
from grounding.locating import Locator
from grounding.results import ACT_THRESHOLD, Absent, Ambiguous, Area, Candidate, Constraint, Problem, Several, Unknown
from grounding.scene import Scene
from grounding.viewpoint import Viewpoint
from grounding.world.entities import Entity, Thing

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
        # "The nearest chair" can also be read as the area nearest a chair, but does not mean the dining area.
        things = [reading for reading in readings if not is_area(reading)] or readings
        fits = [(reading, preferred(self.composer.fit(reading, places_first), prefer)) for reading in things]
        return distribution(self.scene, fits, self.prose, self.prose and self.viewpoint.rooms.scanned)

    def one(
        self, readings: Readings, prefer: Preference = _anything, places_first: bool = False
    ) -> Candidate | Problem:
        description = readings[0]
        ranking = self.rank(readings, prefer, places_first)
        if not ranking:
            return self.why_not(description)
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
        landmarks = Locator(self, _anything, definite_only=True).first(readings)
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
        return Locator(self, prefer).area(areas)

    def unknown_word(self, description: Description) -> Unknown | None:
        for part in description.walk():
            if part.determiner is Determiner.PRONOUN or part.text in self.chosen:
                continue
            unknown = [word for word in (*part.modifiers, part.noun) if not adjectives.is_known(self.scene, word)]
            if unknown and not self.composer.fit(part).entities:
                return Unknown(" ".join(unknown))
        return None

    def why_not(self, description: Description) -> Problem:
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
