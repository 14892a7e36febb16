"""A whole sentence to its meaning: by templates, else by the chart parser, else by semantic symbols."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from grammar.chart import ChartParser, shipped_parser
from grammar.descriptions import DescriptionParser
from grammar.function_words import function_phrases
from grammar.leading_views import leading_view, may_state_view, seen_from
from grammar.markov import Labelled, TaskClassifier
from grammar.meaning import DOUBTFUL, Clause, Meaning, Stage, Step
from grammar.parser_stage import HARMLESS, VETO, ParserStage, Verdict, outline
from grammar.phrases import Phrases, Sentence
from grammar.revisions import STATEMENTS, with_antecedents, without_withdrawn
from grammar.semantic_tree import ONE, Description
from grammar.symbols import builtin_examples, guess
from grammar.template_stage import CLOSER, OPENER, Match, TemplateStage
from grammar.templates import GapKind, Phrasings, rule
from grammar.templates import templates_of as templates_of
from grammar.trees import Tree
from grammar.vocabulary import CLOSED, NO_NAMES, Names, Vocabulary, unknown_words, with_words
from lexicon.repair import mistaken_for
from lexicon.stop import says_stop
from lexicon.tokens import Token, tokenize

MAX_WORDS = 80
MAX_CHARACTERS = 1000
TEMPLATE_CONFIDENCE = 0.99
"""A template accounts for every word, so it is wrong only where a phrasing itself is."""
REPAIR_CONFIDENCE = 0.98
"""That a non-word stands for the one known word near it."""
MIN_CONFIDENCE = 0.25
"""Below it, a reading is not worth a question."""
OVERRULING_CONFIDENCE = 0.6
"""What the parser needs to overrule a template that took unknown words for names."""
MAX_UNKNOWN_SHARE = 0.5
"""Of a sentence's words. With more that are neither English nor names, it is in another language."""

STOP = "stop"
_NEGATION, _ANSWER = rule("negation"), rule("answer")


@dataclass
class Explanation:
    """What each stage made of a sentence, in order."""

    remarks: list[tuple[str, str]] = field(default_factory=list)
    tree: Tree | None = None
    words: Sequence[str] = ()
    score: float | None = None

    def note(self, stage: str, remark: str) -> None:
        self.remarks.append((stage, remark))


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
        self._skills = {skill.action: skill for skill in phrasings}
        self._stages = stages
        self._implied = implied = cache(lambda words: replace(self.descriptions(words)[0], text=""))
        self._templates = TemplateStage(list(self._skills.values()), implied)
        keywords = {*self._templates.keywords, _NEGATION, _ANSWER, VETO, HARMLESS}
        self._phrases = Phrases([*function_phrases(), *((run, filter(None, run.phrases)) for run in keywords)])
        self._parser = ParserStage(parser, list(self._skills.values()), self._phrases, implied)
        self._classifier = TaskClassifier(examples or builtin_examples())
        self.words = frozenset(self._phrases.words | CLOSED)
        """All keywords and function words."""
        self._vocabulary = Vocabulary(self.words)

    def parse(self, text: str, names: Names = NO_NAMES, pointed: str = "") -> Meaning:
        """`pointed` is the name of what the speaker points at."""
        return self.explain(text, names, pointed)[0]

    def explain(self, text: str, names: Names = NO_NAMES, pointed: str = "") -> tuple[Meaning, Explanation]:
        """A sentence that says "stop" and fits no template is a stop."""
        why = Explanation()
        tokens = _tokens(text)
        if tokens is None:
            why.note("limit", f"it has more than {MAX_WORDS} words or {MAX_CHARACTERS} characters")
            return _stop(text) if says_stop(text) else Meaning(text, too_long=True), why
        view, start = leading_view(self._phrases.find(text, tokens), names) if may_state_view(tokens) else ((), 0)
        tokens = tokens[start:]
        meaning = self._understood(text, tokens, names, pointed, why)
        if (
            meaning.clauses
            and text.rstrip().endswith("?")
            and {step.action for step in meaning.steps} <= set(STATEMENTS)
        ):
            why.note("question", "it has the words of a statement, but asks")
            return Meaning(text), why
        unknown = (word for word, is_noun in self._unknown(meaning.clauses, names) if is_noun)
        if guesses := {word: found[0] for word in unknown if (found := mistaken_for(word, names.words))}:
            why.remarks += [("repair", f'"{said}" is a word, but may be "{meant}"') for said, meant in guesses.items()]
            other = self._understood(text, with_words(tokens, guesses), names, pointed, why)
            meaning = _doubted(other, replaced=tuple(guesses.items())) if other.clauses else meaning
        return replace(meaning, clauses=seen_from(view, meaning.clauses)), why

    def descriptions(self, text: str, names: Names = NO_NAMES) -> tuple[Description, ...]:
        """The readings of a text that only describes, as an answer does: "the red one", "in the kitchen"."""
        tokens = _tokens(text) or ()
        respelt = self._vocabulary.respelt(text, tokens, names)
        sentence = self._phrases.find(text, tokens if respelt.doubtful else respelt.tokens)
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

    def _understood(self, text: str, tokens: Sequence[Token], names: Names, pointed: str, why: Explanation) -> Meaning:
        sentence = self._phrases.find(text, tokens)
        matches = self._matches(sentence, names)
        if matches and not any(match.fit.doubts for match in matches) and self._is_plain(matches, names):
            why.note(Stage.TEMPLATE, "phrasings account for every word")
            return self._from_templates(text, matches, names)
        if not matches and says_stop(text):
            why.note(Stage.TEMPLATE, 'no phrasing fits, but it says "stop"')
            return _stop(text)
        respelt = self._vocabulary.respelt(text, tokens, names)
        if not respelt.changes:
            return self._by_any_stage(sentence, matches, names, pointed, why)
        why.remarks += [
            ("repair", f'"{said}" is no word, and is taken for "{meant}"') for said, meant in respelt.changes
        ]
        sentence = self._phrases.find(text, respelt.tokens)
        meaning = self._by_any_stage(sentence, self._matches(sentence, names) or matches, names, pointed, why)
        meaning = replace(meaning, confidence=meaning.confidence * REPAIR_CONFIDENCE)
        return _doubted(meaning, replaced=respelt.doubtful) if respelt.doubtful and meaning.clauses else meaning

    def _by_any_stage(
        self, sentence: Sentence, matches: Sequence[Match], names: Names, pointed: str, why: Explanation
    ) -> Meaning:
        text = sentence.text
        templated = self._from_templates(text, matches, names)
        if matches and self._is_plain(matches, names):
            why.note(Stage.TEMPLATE, "phrasings account for the words")
            return templated
        why.note(Stage.TEMPLATE, "a phrasing fits, with words that are not known" if matches else "no phrasing fits")
        verdict = self._verdict(sentence, names, why)
        if matches and (verdict is None or _confirms(verdict, templated)):
            why.note(Stage.TEMPLATE, "the phrasing stands")
            return templated
        sure = verdict is not None and verdict.confidence >= (OVERRULING_CONFIDENCE if matches else MIN_CONFIDENCE)
        if verdict and verdict.reading.clauses and sure:
            meaning = Meaning(text, verdict.reading.clauses, Stage.PARSER, verdict.confidence)
            teaches = any(step.action == "name" for step in meaning.steps)
            return _doubted(meaning, skipped=verdict.reading.skipped) if verdict.reading.skipped or teaches else meaning
        if found := self._guess(sentence, names, pointed, why):
            return found
        if matches and not sure:
            why.note(Stage.TEMPLATE, "the phrasing stands, as a guess")
            return _doubted(templated)
        negated = any(sentence.ends(_NEGATION, start) for start in sentence.skip(0, OPENER))
        return Meaning(text, negated=negated or bool(verdict and verdict.reading.negated))

    def _guess(self, sentence: Sentence, names: Names, pointed: str, why: Explanation) -> Meaning | None:
        if Stage.SYMBOLS not in self._stages:
            return None
        found = guess(self._classifier, sentence.text, sentence.tokens, names, pointed)
        if found is None or found.step.action not in self._skills:
            why.note(Stage.SYMBOLS, "it is no row of symbols")
            return None
        symbols = " ".join(sign.symbol.name.lower() for sign in found.signs)
        why.note(Stage.SYMBOLS, f"the symbols {symbols} are the task {found.task}, p = {found.probability:.2f}")
        return Meaning(sentence.text, ((found.step,),), Stage.SYMBOLS, DOUBTFUL * found.probability)

    def _verdict(self, sentence: Sentence, names: Names, why: Explanation) -> Verdict | None:
        if Stage.PARSER not in self._stages:
            return None
        foreign = sum(not self._vocabulary.is_word(word, names) for word in sentence.words)
        if not sentence or foreign > MAX_UNKNOWN_SHARE * len(sentence):
            why.note(Stage.PARSER, "too few of its words are English")
            return None
        if verdict := self._parser.judge(sentence, names):
            why.tree, why.words, why.score = verdict.tree, sentence.words, verdict.score
            said = verdict.reading.why_not or ", then ".join(clause[0].action for clause in verdict.reading.clauses)
            why.note(Stage.PARSER, f"{said}, with confidence {verdict.confidence:.2f}")
        return verdict if verdict and verdict.tree.children else None

    def _matches(self, sentence: Sentence, names: Names) -> tuple[Match, ...]:
        return self._templates.cover(sentence, names) if Stage.TEMPLATE in self._stages else ()

    def _from_templates(self, text: str, matches: Sequence[Match], names: Names) -> Meaning:
        clauses = with_antecedents(without_withdrawn([match.clause for match in matches]), names, self._implied)
        meaning = Meaning(text, clauses, confidence=TEMPLATE_CONFIDENCE)
        misheard = tuple(pair for match in matches for pair in match.fit.misheard)
        strays = tuple(word for match in matches for word in match.fit.strays)
        return _doubted(meaning, misheard, strays) if misheard or strays else meaning

    def _is_plain(self, matches: Sequence[Match], names: Names) -> bool:
        """Whether the parser could add nothing: the words are all known, or it was not trained on the skill."""
        unsure = [m.clause[0].action for m in matches if m.fit.unsure or any(self._unknown([m.clause], names))]
        return Stage.PARSER not in self._stages or not any(map(self._parser.knows, unsure))

    def _unknown(self, clauses: Sequence[Clause], names: Names) -> Iterator[tuple[str, bool]]:
        """Each word of a description that nothing accounts for, and whether it is a noun."""
        for step in (clause[0] for clause in clauses):
            for role, filler in step.roles.items():
                as_said = self._skills[step.action].roles.get(role) in (GapKind.WORDS, GapKind.TEXT)
                if isinstance(filler, Description) and not as_said:
                    nouns = {part.noun for part in filler.walk()}
                    yield from ((word, word in nouns) for word in unknown_words(filler, names))


def _tokens(text: str) -> Sequence[Token] | None:
    """None past the limits."""
    if len(text) > MAX_CHARACTERS or len(tokens := tokenize(text)) > MAX_WORDS:
        return None
    return tokens


def _stop(text: str) -> Meaning:
    return Meaning(text, ((Step(STOP),),), confidence=TEMPLATE_CONFIDENCE)


def _doubted(meaning: Meaning, replaced: tuple[tuple[str, str], ...] = (), skipped: tuple[str, ...] = ()) -> Meaning:
    confidence = min(meaning.confidence, DOUBTFUL)
    return replace(
        meaning, confidence=confidence, replaced=meaning.replaced + replaced, skipped=meaning.skipped + skipped
    )


def _confirms(verdict: Verdict, templated: Meaning) -> bool:
    """Whether the parser finds the same command, or the same actions and no better roles."""
    reading = verdict.reading
    same_actions = [clause[0].action for clause in reading.clauses] == [step.action for step in templated.steps]
    no_better = bool(reading.skipped) or verdict.confidence < OVERRULING_CONFIDENCE
    return same_actions and (no_better or outline(reading.clauses) == outline(templated.clauses))
