"""A whole sentence to its meaning.

Every word must be accounted for. A sentence with one word too many is not understood, which is why "I told him to
go to the kitchen" moves nothing.
"""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cache

from grammar.descriptions import DescriptionParser, function_phrases
from grammar.matching import TemplateMatcher
from grammar.meaning import ONE, Clause, Description, Meaning, Step
from grammar.phrases import Phrases, Sentence
from grammar.templates import Choice, Keywords, PhrasingError, Phrasings, Template, compile_phrasing, rule
from lexicon.stop import says_stop
from lexicon.tokens import tokenize
from lexicon.words import WORDS

MAX_WORDS = 80
MAX_CHARACTERS = 1000
MAX_CLAUSE_READINGS = 16
TEMPLATE_CONFIDENCE = 0.99
"""A template accounts for every word, so it is wrong only where a phrasing itself is."""

STOP = "stop"
_OPENER, _CLOSER, _CONNECTOR, _NEGATION, _ANSWER = map(rule, ("opener", "closer", "connector", "negation", "answer"))
_CLOSED = {*WORDS.reserved, *WORDS.indefinites, *WORDS.numbers, *(word for unit in WORDS.units for word in unit.words)}


class Grammar:
    """Where two skills fit the same words, the one that comes first in `phrasings` is the likelier reading."""

    def __init__(self, phrasings: Iterable[Phrasings]) -> None:
        self._templates: list[tuple[Phrasings, Template]] = [
            (skill, template) for skill in phrasings for template in templates_of(skill)
        ]
        self._by_first_keywords: dict[Hashable, list[int]] = defaultdict(list)
        keywords = {_OPENER, _CLOSER, _CONNECTOR, _NEGATION, _ANSWER}
        for index, (_, template) in enumerate(self._templates):
            self._by_first_keywords[template[0] if _is_required(template[0]) else None].append(index)
            for element in template:
                if isinstance(element, Keywords):
                    keywords.add(element)
                elif isinstance(element, Choice):
                    keywords.update(said for _, said in element.values)
        self._phrases = Phrases([*function_phrases(), *((run, filter(None, run.phrases)) for run in keywords)])
        self._implied = cache(lambda words: replace(self.descriptions(words)[0], text=""))

    def parse(self, text: str, names: Container[str] = ()) -> Meaning:
        """`names` holds the keys of the world's names. A sentence that says "stop" and fits nothing else is a stop."""
        sentence = self._sentence(text)
        if sentence is not None and (clauses := self._clauses(sentence, names)):
            return Meaning(text, clauses, confidence=TEMPLATE_CONFIDENCE)
        if says_stop(text):
            return Meaning(text, ((Step(STOP),),), confidence=TEMPLATE_CONFIDENCE)
        if sentence is None:
            return Meaning(text, too_long=True)
        return Meaning(text, negated=any(sentence.ends(_NEGATION, start) for start in _skip(sentence, 0, _OPENER)))

    def descriptions(self, text: str, names: Container[str] = ()) -> tuple[Description, ...]:
        """The readings of a text that only describes, as an answer does: "the red one", "in the kitchen"."""
        sentence = self._sentence(text)
        if sentence is None:
            return ()
        parser = DescriptionParser(sentence, names)
        for start in reversed(_skip(sentence, 0, _OPENER, _ANSWER)):
            for readings in (parser.narrowing(start, ONE), parser.things(start)):
                for end in sorted(readings):
                    if readings[end] and len(sentence) in _skip(sentence, end, _CLOSER):
                        return tuple(readings[end])
        return ()

    def open_words(self, text: str) -> list[str]:
        """The words that are no keyword or function word, and so can only be accounted for by a world."""
        words = (token.word for token in tokenize(text[:MAX_CHARACTERS]) if token.word.isalpha())
        return [word for word in words if word not in self._phrases.words and word not in _CLOSED]

    def _sentence(self, text: str) -> Sentence | None:
        if len(text) > MAX_CHARACTERS or len(tokens := tokenize(text)) > MAX_WORDS:
            return None
        return self._phrases.find(text, tokens)

    def _clauses(self, sentence: Sentence, names: Container[str]) -> tuple[Clause, ...] | None:
        """The fewest clauses that cover the sentence."""
        matcher = TemplateMatcher(sentence, DescriptionParser(sentence, names), self._implied)

        @cache
        def rest(start: int) -> tuple[Clause, ...] | None:
            covers: list[tuple[Clause, ...]] = []
            for end, clause in self._clauses_from(sentence, matcher, start).items():
                if end == len(sentence):
                    return (clause,)
                following = [*sentence.ends(_CONNECTOR, end), *([end] if sentence.tokens[end].after_pause else [])]
                covers += [(clause, *others) for others in map(rest, following) if others]
            return min(covers, key=len, default=None)

        return rest(0)

    def _clauses_from(self, sentence: Sentence, matcher: TemplateMatcher, start: int) -> dict[int, Clause]:
        """The readings of one clause with its politeness, by where it ends."""
        found: dict[int, list[tuple[tuple[int, int], Step]]] = defaultdict(list)
        for first in _skip(sentence, start, _OPENER):
            for label in (None, *sentence.labels(first)):
                for index in self._by_first_keywords.get(label, ()):
                    skill, template = self._templates[index]
                    for last, roles in matcher.match(template, first, {}):
                        step = Step(skill.action, roles, skill.custom)
                        for end in _skip(sentence, last, _CLOSER):
                            found[end].append(((-last, index), step))
        return {end: tuple(_likeliest(found[end])) for end in sorted(found, reverse=True)}


def templates_of(skill: Phrasings) -> list[Template]:
    templates = []
    for text in skill.templates:
        templates += (compiled := compile_phrasing(text, skill.roles))
        if not all(any(map(_is_required, template)) or _has_choice(template) for template in compiled):
            raise PhrasingError(f'phrasing "{text}": it needs a word of its own, or it would fit anything')
    return templates


def _is_required(element: object) -> bool:
    return isinstance(element, Keywords) and () not in element.phrases


def _has_choice(template: Template) -> bool:
    return any(isinstance(element, Choice) for element in template)


def _likeliest(ranked: list[tuple[tuple[int, int], Step]]) -> Iterator[Step]:
    """Readings that pass over the fewest words as politeness come first, then by the order of the templates."""
    seen: list[Step] = []
    for _, step in sorted(ranked, key=lambda found: found[0]):
        if len(seen) < MAX_CLAUSE_READINGS and step not in seen:
            seen.append(step)
            yield step


def _skip(sentence: Sentence, start: int, *runs: Keywords) -> list[int]:
    """Every position that skipping any number of these phrases leads to, in order."""
    reached = {start}
    for position in range(start, len(sentence)):
        if position in reached:
            reached.update(end for run in runs for end in sentence.ends(run, position))
    return sorted(reached)
