"""The first stage: covers a whole sentence with the phrasings of skills.

Every word must be accounted for. A sentence with one word too many does not fit, which is why "we told her to go to the
attic" moves nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache

from grammar.descriptions import DescriptionParser
from grammar.matching import CORRECTION, FILLER, TOPIC, Fit, TemplateMatcher
from grammar.meaning import Clause, Step
from grammar.phrases import Sentence
from grammar.semantic_tree import Description
from grammar.templates import Keywords, Phrasings, is_required, keywords_in, rule, templates_of
from grammar.vocabulary import Names

MAX_CLAUSE_READINGS = 16
OPENER, CLOSER, _CONNECTOR = map(rule, ("opener", "closer", "connector"))


@dataclass(frozen=True)
class Match:
    """One clause. `fit` is that of its likeliest reading."""

    clause: Clause
    fit: Fit


class TemplateStage:
    """Where two skills fit the same words, the one that comes first in `skills` is the likelier reading."""

    def __init__(self, skills: Sequence[Phrasings], implied: Callable[[str], Description]) -> None:
        self._templates = [(skill, template) for skill in skills for template in templates_of(skill)]
        self._implied = implied
        self._by_first_keywords: dict[Hashable, list[int]] = defaultdict(list)
        self.keywords: set[Keywords] = {OPENER, CLOSER, _CONNECTOR, FILLER, CORRECTION, TOPIC}
        for index, (_, template) in enumerate(self._templates):
            self._by_first_keywords[template[0] if is_required(template[0]) else None].append(index)
            self.keywords.update(keywords_in(template))

    def cover(self, parser: DescriptionParser, names: Names) -> tuple[Match, ...]:
        """The clauses that cover the sentence with the least doubt, and then the fewest."""
        sentence, matcher = parser.words.sentence, TemplateMatcher(parser, names, self._implied)

        @cache
        def rest(start: int) -> tuple[Match, ...]:
            covers: list[tuple[Match, ...]] = []
            for end, match in self._clauses_from(sentence, matcher, start).items():
                if end == len(sentence):
                    if not _doubt([match]):
                        return (match,)
                    covers.append((match,))
                    continue
                following = [*sentence.ends(_CONNECTOR, end), *([end] if sentence.tokens[end].after_pause else [])]
                covers += [(match, *others) for others in map(rest, following) if others]
            return min(
                covers, key=lambda cover: (_doubt(cover), -len(cover) if _swallows(cover) else len(cover)), default=()
            )

        return rest(0)

    def _clauses_from(self, sentence: Sentence, matcher: TemplateMatcher, start: int) -> dict[int, Match]:
        """The readings of one clause with its politeness, by where it ends."""
        found: dict[int, list[tuple[tuple[int, ...], Step, Fit]]] = defaultdict(list)
        for first in sentence.skip(start, OPENER):
            for label in (None, *sentence.labels(first)):
                for index in self._by_first_keywords.get(label, ()):
                    skill, template = self._templates[index]
                    for last, fit in matcher.match(template, first, Fit()):
                        # One slot among words that are not known is no order: "I hate coffee".
                        if len(fit.strays) < max(len(fit.roles), 1) and len(fit.misheard) < max(len(fit.roles), 1):
                            step = Step(skill.action, fit.roles, skill.custom)
                            for end in sentence.skip(last, CLOSER):
                                rank = (
                                    fit.doubts,
                                    len(fit.strays),
                                    last if fit.unsure else -last,
                                    index,
                                    -len(fit.roles),
                                )
                                found[end].append((rank, step, fit))
        return {end: _likeliest(found[end]) for end in sorted(found, reverse=True)}


def _doubt(cover: Sequence[Match]) -> tuple[int, bool] | tuple[()]:
    doubts = sum(match.fit.doubts for match in cover)
    return (doubts, _swallows(cover)) if doubts or _swallows(cover) else ()


def _swallows(cover: Sequence[Match]) -> bool:
    return any(match.fit.unsure for match in cover)


def _likeliest(ranked: list[tuple[tuple[int, ...], Step, Fit]]) -> Match:
    """Readings that pass over the fewest words as politeness come first, then by the order of the templates.

    A gap for any words is the last resort, and takes as few as it can.
    """
    ranked.sort(key=lambda found: found[0])
    best = ranked[0][2]
    steps: list[Step] = []
    for _, step, fit in ranked:
        if (
            len(steps) < MAX_CLAUSE_READINGS
            and (fit.doubts, fit.unsure) == (best.doubts, best.unsure)
            and step not in steps
        ):
            steps.append(step)
    return Match(tuple(steps), best)
