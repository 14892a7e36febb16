"""Composes a description's meaning from its parts, to any depth (Guadarrama et al. 2013, section III-A).

    p(o | N PP...) ~ p(o | N) prod p(o | PP)

Qualities and relations narrow the noun first. Comparisons come last, among what is left.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import tee

import numpy as np

from grammar.semantic_tree import AROUND, ONE, SAME_AS, Description, Relation
from grounding.composition import adjectives, comparisons, phrases
from grounding.composition.nouns import LIKENESS, Sense, merged, needing_words, senses
from grounding.composition.relations import Relations
from grounding.composition.wording import RANKING, bare_noun, is_floor, is_room, views_of
from grounding.discourse import Discourse
from grounding.fit import HOLDS, NEGLIGIBLE, SLIP, Fit
from grounding.prepositions import Judgement
from grounding.scene import Scene
from grounding.viewpoint import Viewpoint
from grounding.viewpoint.sight import Sight
from grounding.viewpoint.stated import from_the_robot, stated_sight
from grounding.world.entities import Thing
from grounding.world.geometry import Floats
from lexicon.names import singular
from lexicon.nouns import Trait, kind_of
from lexicon.words import COLORS, EXTREMES, WORDS

UNCHECKED = 0.15
"""In prose, the truth of a phrase about something that the world does not hold: too little to act on."""
PASSED_OVER = 0.7
"""In prose, the truth of a word that says nothing which the world knows of any candidate."""
RIVALRY = 0.3
"""In prose, the power of its truth by which a thing still takes part in a comparison, since a phrase may be wrong."""
MERE_MENTION = 0.4
"""The chance that a thing which is only mentioned tells nothing about where the one that is meant is."""
_IN_A_ROOM = frozenset({"corner_of", "middle_of", "end_of"})


class Composer:
    """`chosen` maps the text of a description to the id that an answer gave it.

    In `prose`, people speak of things that the world does not list, so such a phrase casts doubt but rules nothing out.
    """

    def __init__(
        self, scene: Scene, viewpoint: Viewpoint, discourse: Discourse, chosen: dict[str, str], prose: bool
    ) -> None:
        self.relations = Relations(scene, viewpoint)
        self._scene = scene
        self._viewpoint = viewpoint
        self._discourse = discourse
        self._chosen = chosen
        self._prose = prose
        self._fits: dict[tuple[Description, bool, Sight | None], Fit] = {}
        self._senses: dict[tuple[Description, bool], Iterator[Sense]] = {}
        self._pairs = phrases.JudgedPairs(self.relations, rough=prose)
        self._nothing = Fit.of(scene, [])

    def fit(self, description: Description, places_first: bool = False, stated: Sight | None = None) -> Fit:
        if entity := self._scene.entity(self._chosen.get(description.text)):
            return Fit.of(self._scene, [entity])
        key = replace(description, text=""), places_first, stated
        if key not in self._fits:
            self._fits[key] = self._fit(description, places_first, stated)
        if not self._prose and not self._discourse.options and (word := bare_noun(description)):
            return self._nothing if word in self._scene.world.index else self._fits[key].given(LIKENESS)
        return self._fits[key]

    def sight(self, description: Description, targets: Fit) -> Sight | None:
        """The viewpoint that is stated anywhere in a description, as far as the world holds its landmarks."""
        statements = [(said.preposition, self.fit(said.landmarks[0])) for said in views_of(description)]
        return stated_sight(self._viewpoint, [(name, fit) for name, fit in statements if fit.entities], targets)

    def _fit(self, description: Description, places_first: bool, stated: Sight | None) -> Fit:
        """The first sense of the noun that fits well, or else the one that fits best."""
        best, named = self._nothing, False
        for sense in self._senses_of(description, places_first):
            if sense.guess and named:
                break
            sides, said, sight = from_the_robot(self._scene, description, sense.fit, stated)
            fit, named = self._narrowed(replace(sense, modifiers=sides + sense.modifiers), said, sight), True
            fit = fit.only(fit.truth >= NEGLIGIBLE) if not self._prose else fit
            if fit.best_truth >= HOLDS or self._prose:
                return fit
            best = max(best, fit, key=lambda found: found.best_truth)
        return best

    def _senses_of(self, description: Description, places_first: bool) -> Iterator[Sense]:
        """Each is worked out when it is first needed, and once however often the noun is said."""
        key = Description("", description.noun, description.determiner, description.modifiers), places_first
        if key not in self._senses:
            found = senses(self._scene, self._discourse, *key)
            self._senses[key] = filter(None, [merged(self._scene, found)]) if self._prose else found
        self._senses[key], copy = tee(self._senses[key])
        return copy

    def _narrowed(self, sense: Sense, description: Description, stated: Sight | None) -> Fit:
        fit, modifiers = sense.fit, adjectives.joined(self._scene, sense.modifiers)
        # "Dark" is no comparison where a thing is called dark blue.
        things = (it for it in fit.entities if isinstance(it, Thing)) if EXTREMES.keys() & modifiers else ()
        own = {word for thing in things for word in adjectives.qualities(thing)}
        extremes = [EXTREMES[word] for word in modifiers if word in EXTREMES and word not in own]
        ranking = [relation for relation in description.relations if relation.preposition in RANKING]
        ordinals = [word for word in modifiers if word in WORDS.ordinals and (extremes or ranking)]
        for word in modifiers:
            if (word not in EXTREMES or word in own) and word not in ordinals:
                fit = self._having(fit, word)
        if not self._prose and adjectives.lacks_antecedent(self._scene, self._discourse, description, sense.fit):
            fit = fit.given(adjectives.UNSEEN)
        if stated is None and (views := views_of(description)):
            stated = self.sight(description, fit)
            if not all(is_room(said.landmarks[0]) or self.fit(said.landmarks[0]).entities for said in views):
                fit = fit.given(UNCHECKED * self._prose)
        for relation in description.relations:
            if relation.preposition == SAME_AS:
                fit = self._except(fit, description, relation.landmarks[0])
            elif relation not in ranking:
                fit = self._related(fit, relation, stated, sense.generic)
        for word in description.excluded:
            holds = self._extreme(EXTREMES[word], fit, stated) if word in EXTREMES else self._quality(word, fit).truth
            fit = fit.given(1 - holds)
        if size := description.among or (description.count if self._prose else None):
            fit = fit.given(comparisons.grouped(fit, size), slip=3 * SLIP)
        if ranking or extremes:
            rank = WORDS.ordinals.index(ordinals[0]) if ordinals else 0
            fit = self._compared(fit, sense, ranking, extremes, stated, rank, description.count)
        return replace(fit, plural=fit.plural or (description.count or 1) > 1)

    def _except(self, fit: Fit, description: Description, ruled_out: Description) -> Fit:
        """An unknown word in an exception may be a slip for the very thing that would be taken."""
        if ruled_out.noun in (ONE, "ones"):
            ruled_out = replace(ruled_out, noun=description.noun)
        others = self.fit(ruled_out)
        truths = {entity.id: truth for entity, truth in zip(others.entities, others.truth, strict=True)}
        words = (word for part in ruled_out.walk() for word in (*part.modifiers, part.noun))
        if not truths and not all(adjectives.is_known(self._scene, word) for word in words):
            return fit.given(0)
        return fit.given(1 - np.array([truths.get(entity.id, 0) for entity in fit.entities]))

    def _compared(
        self,
        fit: Fit,
        sense: Sense,
        ranking: list[Relation],
        extremes: list[str],
        stated: Sight | None,
        rank: int,
        count: int | None,
    ) -> Fit:
        """Each comparison is among the same rivals, so "the left one closest to the door" weighs both."""
        rivals = fit
        if sense.generic and (fit.membership[fit.handy] >= HOLDS).any():
            # The biggest thing in the kitchen is not a wall.
            rivals = fit = fit.only(fit.handy)
        elif self._prose:
            named = fit.prior * needing_words(self._scene, fit)
            rivals = replace(fit, truth=fit.truth**RIVALRY * np.sqrt(named / named.max()))
        closest = (self._related(rivals, it, stated, sense.generic, 0 if extremes else rank) for it in ranking)
        truths = [after.truth / (rivals.truth + 1e-300) for after in closest]
        truths += [
            self._extreme(it, rivals, stated, rank * (it == extremes[0]), count) for it in dict.fromkeys(extremes)
        ]
        for truth in truths:
            fit = fit.given(truth)
        # Where no one thing leads in all of them, the best compromise is still fairly true.
        best = (np.prod(truths, axis=0) * rivals.membership).max()
        lift = (min(truth.max() for truth in truths) / (best + 1e-9)) ** 0.7 if len(truths) > 1 else 1
        return replace(fit, truth=np.minimum(lift * fit.truth, 1))

    def _having(self, fit: Fit, word: str) -> Fit:
        judged = self._quality(word, fit)
        if self._prose and word not in COLORS and " " not in word and judged.truth.max() <= adjectives.UNSEEN:
            if singular(word) in self._scene.world.index and not self._scene.world.place(word):
                return self._related(fit, Relation(AROUND, (Description(word, word),)), None, generic=False)
            return fit.given(PASSED_OVER)
        return fit.given(judged.truth, judged.aptness)

    def _quality(self, word: str, fit: Fit) -> Judgement:
        return adjectives.quality(self._scene, self._discourse, word, fit)

    def _extreme(self, name: str, fit: Fit, stated: Sight | None, rank: int = 0, count: int | None = None) -> Floats:
        """With a `count`, that many lead: "the three biggest"."""
        sight = (stated or self._viewpoint.of_group(fit)) if name in comparisons.SIDED else None
        if name in ("nearest", "farthest") and stated is None and (pose := self._scene.pose):
            sight = Sight.along(pose.heading, pose.position)
        ranks = range(rank, rank + min(count or 1, len(fit.entities))) if name != "middle" else [0]
        truth = np.max([comparisons.extreme(name, fit, sight, place) for place in ranks], axis=0)
        if name == "middle":
            central = Relation("middle_of", ())
            in_room = phrases.in_room(self.relations, central, fit, self._viewpoint.rooms.around(fit.boxes.xy))
            truth = np.maximum(truth, in_room.truth * (1 - truth.max()))
        return np.asarray(truth)

    def _related(self, fit: Fit, relation: Relation, stated: Sight | None, generic: bool, rank: int = 0) -> Fit:
        first, preposition = relation.landmarks[0], relation.preposition
        unnamed = (
            self._prose and Trait.PLACE in kind_of(first.noun).traits and first.noun not in self._scene.world.index
        )
        if (is_room(first) or unnamed) and preposition in _IN_A_ROOM:
            judged = phrases.in_room(self.relations, relation, fit, self._viewpoint.rooms.around(fit.boxes.xy))
        elif is_room(first) and self._prose:
            return fit
        elif is_floor(first) and preposition in RANKING:
            return fit.given(self._extreme("lowest" if preposition == "closest_to" else "highest", fit, stated))
        elif self._prose and first.noun == "ceiling" and preposition in ("on", "near", "closest_to"):
            return fit.given(self._extreme("highest", fit, stated))
        elif is_floor(first):
            judged = phrases.on_floor(relation, fit, self._viewpoint.rooms.floor_height, generic)
        else:
            landmarks = [self.fit(landmark, stated=stated) for landmark in relation.landmarks]
            if not all(landmark.entities for landmark in landmarks):
                return self._without_landmark(fit, relation, stated, generic) if self._prose else fit.given(0)
            if preposition in RANKING:
                judged = phrases.ranked(relation, fit, landmarks[0], rank)
            else:
                judged = phrases.related(self._pairs, relation, fit, landmarks, stated, generic)
        if preposition == AROUND:
            return replace(fit.given(judged.truth, judged.aptness, MERE_MENTION), truth=fit.truth)
        return fit.given(judged.truth, judged.aptness)

    def _without_landmark(self, fit: Fit, relation: Relation, stated: Sight | None, generic: bool) -> Fit:
        """The world has no vase, but what is "by the vase on the table" is still somewhere about the table."""
        fit = fit.given(PASSED_OVER if relation.preposition == AROUND else UNCHECKED)
        for inner in () if relation.negated else relation.landmarks[0].relations:
            if inner.preposition in (*RANKING, *_IN_A_ROOM):
                fit = self._related(fit, inner, stated, generic)
            elif not inner.negated and not relation.preposition.startswith("far"):
                fit = self._related(fit, Relation(AROUND, inner.landmarks[:1]), stated, generic)
        return fit
