"""A whole sentence to its meaning: by templates, else by the chart parser, else by semantic symbols."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache

from grammar.chart import ChartParser, shipped_parser
from grammar.decision import NEGATION, Decision, Explanation, Stages, stop
from grammar.decision import STOP as STOP
from grammar.descriptions import DescriptionParser
from grammar.function_words import function_phrases
from grammar.guards import RULES as GUARDS
from grammar.leading_views import leading_view, may_state_view, seen_from
from grammar.markov import Labelled, TaskClassifier
from grammar.meaning import Meaning, Stage
from grammar.parser_stage import ParserStage
from grammar.phrases import Phrases
from grammar.revisions import STATEMENTS
from grammar.semantic_tree import ONE, Description
from grammar.symbols import builtin_examples
from grammar.template_stage import CLOSER, OPENER, TemplateStage
from grammar.templates import Phrasings, rule
from grammar.vocabulary import CLOSED, NO_NAMES, Names, Vocabulary
from lexicon.stop import says_stop
from lexicon.tokens import Token, tokenize

MAX_WORDS = 80
MAX_CHARACTERS = 1000
_ANSWER = rule("answer")


class Grammar:
    """Where two skills fit the same words, the one that comes first in `phrasings` is the likelier reading.

    `examples` train the semantic-symbol classifier in place of the built-in ones.
    """

    def __init__(
        self,
        phrasings: Iterable[Phrasings],
        examples: Sequence[Labelled] = (),
        stages: Collection[Stage] = tuple(Stage),
        parser: Callable[[], ChartParser] = shipped_parser,
    ) -> None:
        skills = list(phrasings)
        implied = cache(lambda words: replace(self.descriptions(words)[0], text=""))
        templates = TemplateStage(skills, implied)
        keywords = {*templates.keywords, NEGATION, _ANSWER, *GUARDS}
        phrases = Phrases([*function_phrases(), *((run, filter(None, run.phrases)) for run in keywords)])
        self.words = frozenset(phrases.words | CLOSED)
        """All keywords and function words."""
        self._stages = Stages(
            {skill.action: skill for skill in skills},
            phrases,
            Vocabulary(self.words),
            implied,
            templates if Stage.TEMPLATE in stages else None,
            ParserStage(parser, skills, phrases, implied) if Stage.PARSER in stages else None,
            TaskClassifier(examples or builtin_examples()) if Stage.SYMBOLS in stages else None,
        )

    def parse(self, text: str, names: Names = NO_NAMES, pointed: str = "") -> Meaning:
        """`pointed` is the name of what the speaker points at."""
        return self.explain(text, names, pointed)[0]

    def explain(self, text: str, names: Names = NO_NAMES, pointed: str = "") -> tuple[Meaning, Explanation]:
        """A sentence that says "stop" and fits no template is a stop."""
        why = Explanation()
        tokens = _tokens(text)
        if tokens is None:
            why.note("limit", f"it has more than {MAX_WORDS} words or {MAX_CHARACTERS} characters")
            return stop(text) if says_stop(text) else Meaning(text, too_long=True), why
        phrases = self._stages.phrases
        view, start = leading_view(phrases.find(text, tokens), names) if may_state_view(tokens) else ((), 0)
        meaning = Decision(self._stages, text, names, pointed, why).meaning(tokens[start:])
        only_states = meaning.clauses and all(step.action in STATEMENTS for step in meaning.steps)
        if only_states and text.rstrip().endswith("?"):
            why.note("question", "it has the words of a statement, but asks")
            return Meaning(text), why
        return replace(meaning, clauses=seen_from(view, meaning.clauses)), why

    def descriptions(self, text: str, names: Names = NO_NAMES) -> tuple[Description, ...]:
        """The readings of a text that only describes, as an answer does: "the red one", "in the kitchen"."""
        tokens = _tokens(text) or ()
        respelt = self._stages.vocabulary.respelt(text, tokens, names)
        sentence = self._stages.phrases.find(text, tokens if respelt.doubtful else respelt.tokens)
        parser = DescriptionParser(sentence, names)
        for start in reversed(sentence.skip(0, OPENER, _ANSWER)):
            for readings in (parser.narrowing(start, ONE), parser.things(start)):
                for end in sorted(readings):
                    if readings[end] and len(sentence) in sentence.skip(end, CLOSER):
                        return tuple(readings[end])
        return ()

    def open_words(self, text: str) -> list[str]:
        """The words that are no keyword or function word, and so can only be accounted for by a world."""
        words = (token.word for token in tokenize(text[:MAX_CHARACTERS]) if token.word.isalpha())
        return [word for word in words if word not in self.words]


def _tokens(text: str) -> Sequence[Token] | None:
    """None past the limits."""
    if len(text) > MAX_CHARACTERS or len(tokens := tokenize(text)) > MAX_WORDS:
        return None
    return tokens
