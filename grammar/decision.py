"""Which stage decides a sentence, and how sure that is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from grammar.descriptions import DescriptionParser
from grammar.markov import TaskClassifier
from grammar.meaning import DOUBTFUL, Clause, Meaning, Stage, Step
from grammar.parser_stage import ParserStage, Verdict, outline
from grammar.phrases import Phrases, Sentence
from grammar.revisions import with_antecedents, without_withdrawn
from grammar.semantic_tree import Description
from grammar.symbols import guess
from grammar.template_stage import OPENER, Match, TemplateStage
from grammar.templates import GapKind, Phrasings, rule
from grammar.vocabulary import Names, Vocabulary, unknown_words, with_words
from lexicon.repair import mistaken_for
from lexicon.stop import says_stop
from lexicon.tokens import Token

TEMPLATE_CONFIDENCE = 0.99
"""A template accounts for every word, so it is wrong only where a phrasing itself is."""
REPAIR_CONFIDENCE = 0.98
"""That a non-word stands for the one known word near it."""
MIN_CONFIDENCE = 0.15
"""Below it, a reading is not worth a question."""
OVERRULING_CONFIDENCE = 0.6
"""What the parser needs to overrule a template that took unknown words for names, or a row of symbols."""
MAX_UNKNOWN_SHARE = 0.5
"""Of a sentence's words. With more that are neither English nor names, it is in another language."""

STOP = "stop"
NEGATION = rule("negation")
Pairs = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Stages:
    """A stage that is switched off is None. `implied` gives the description for words that are not said."""

    skills: Mapping[str, Phrasings]
    phrases: Phrases
    vocabulary: Vocabulary
    implied: Callable[[str], Description]
    templates: TemplateStage | None
    parser: ParserStage | None
    classifier: TaskClassifier | None


@dataclass
class Explanation:
    """What each stage made of a sentence, in order."""

    remarks: list[tuple[str, str]] = field(default_factory=list)
    verdict: Verdict | None = None

    def note(self, stage: str, remark: str) -> None:
        self.remarks.append((stage, remark))


@dataclass(frozen=True)
class Decision:
    """On one sentence."""

    stages: Stages
    text: str
    names: Names
    pointed: str
    why: Explanation

    def meaning(self, tokens: Sequence[Token]) -> Meaning:
        """A real word that nothing accounts for may be a word of the world, misheard."""
        meaning = self._respelt_if_need_be(tokens)
        nouns = (word for word, is_noun in self._unknown(meaning.clauses) if is_noun)
        guesses = {word: found[0] for word in nouns if (found := mistaken_for(word, self.names.words))}
        for said, meant in guesses.items():
            self.why.note("repair", f'"{said}" is a word, but may be "{meant}"')
        if guesses and (other := self._respelt_if_need_be(with_words(tokens, guesses))).clauses:
            return _doubted(other, replaced=tuple(guesses.items()))
        return meaning

    def _respelt_if_need_be(self, tokens: Sequence[Token]) -> Meaning:
        parser, matches = self._matched(tokens)
        if matches and not any(match.fit.doubts for match in matches) and self._is_plain(matches):
            return self._by_any_stage(parser, matches)
        if not matches and says_stop(self.text):
            self.why.note(Stage.TEMPLATE, 'no phrasing fits, but it says "stop"')
            return stop(self.text)
        respelt = self.stages.vocabulary.respelt(self.text, tokens, self.names)
        if not respelt.changes:
            return self._by_any_stage(parser, matches)
        for said, meant in respelt.changes:
            self.why.note("repair", f'"{said}" is no word, and is taken for "{meant}"')
        parser, repaired = self._matched(respelt.tokens)
        meaning = self._by_any_stage(parser, repaired or matches)
        meaning = replace(meaning, confidence=meaning.confidence * REPAIR_CONFIDENCE)
        return _doubted(meaning, replaced=respelt.doubtful) if respelt.doubtful and meaning.clauses else meaning

    def _by_any_stage(self, parser: DescriptionParser, matches: Sequence[Match]) -> Meaning:
        sentence, templated, note = parser.words.sentence, self._from_templates(matches), self.why.note
        if matches and self._is_plain(matches):
            note(Stage.TEMPLATE, "phrasings account for the words")
            return templated
        note(Stage.TEMPLATE, "a phrasing fits, with words that are not known" if matches else "no phrasing fits")
        foreign = sum(not self.stages.vocabulary.is_word(word, self.names) for word in sentence.words)
        if not sentence or foreign > MAX_UNKNOWN_SHARE * len(sentence):
            note(Stage.PARSER, "too few of its words are English")
            return Meaning(self.text)
        verdict = self._verdict(parser)
        if matches and (verdict is None or self._confirms(verdict, templated)):
            note(Stage.TEMPLATE, "the phrasing stands")
            return templated
        parsed = self._from_parser(verdict) if verdict and verdict.reading.clauses else None
        sure = verdict is not None and verdict.confidence >= OVERRULING_CONFIDENCE
        if parsed and sure:
            return parsed
        if found := self._guess(sentence):
            return found
        if parsed and not matches and parsed.confidence >= MIN_CONFIDENCE:
            return parsed
        if matches and not sure:
            note(Stage.TEMPLATE, "the phrasing stands, as a guess")
            return _doubted(templated)
        negated = any(sentence.ends(NEGATION, start) for start in sentence.skip(0, OPENER))
        return Meaning(self.text, negated=negated or bool(verdict and verdict.reading.negated))

    def _matched(self, tokens: Sequence[Token]) -> tuple[DescriptionParser, tuple[Match, ...]]:
        parser = DescriptionParser(self.stages.phrases.find(self.text, tokens), self.names)
        return parser, self.stages.templates.cover(parser, self.names) if self.stages.templates else ()

    def _from_templates(self, matches: Sequence[Match]) -> Meaning:
        clauses = without_withdrawn([match.clause for match in matches])
        clauses = with_antecedents(clauses, self.names, self.stages.implied)
        meaning = Meaning(self.text, clauses, confidence=TEMPLATE_CONFIDENCE)
        misheard = tuple(pair for match in matches for pair in match.fit.misheard)
        strays = tuple(word for match in matches for word in match.fit.strays)
        return _doubted(meaning, misheard, strays) if misheard or strays else meaning

    def _from_parser(self, verdict: Verdict) -> Meaning:
        """A name is kept for good, so one that only the parser found is confirmed."""
        meaning = Meaning(self.text, verdict.reading.clauses, Stage.PARSER, verdict.confidence)
        teaches = any(step.action == "name" for step in meaning.steps)
        return _doubted(meaning, skipped=verdict.reading.skipped) if verdict.reading.skipped or teaches else meaning

    def _verdict(self, parser: DescriptionParser) -> Verdict | None:
        verdict = self.why.verdict = self.stages.parser.judge(parser, self.names) if self.stages.parser else None
        if verdict:
            said = verdict.reading.why_not or ", then ".join(clause[0].action for clause in verdict.reading.clauses)
            self.why.note(Stage.PARSER, f"{said}, with confidence {verdict.confidence:.2f}")
        return verdict

    def _guess(self, sentence: Sentence) -> Meaning | None:
        if self.stages.classifier is None:
            return None
        found = guess(self.stages.classifier, self.text, sentence.tokens, self.names, self.pointed)
        if found is None or found.step.action not in self.stages.skills:
            self.why.note(Stage.SYMBOLS, "it is no row of symbols")
            return None
        symbols = " ".join(sign.symbol.name.lower() for sign in found.signs)
        self.why.note(Stage.SYMBOLS, f"the symbols {symbols} are the task {found.task}, p = {found.probability:.2f}")
        return Meaning(self.text, ((found.step,),), Stage.SYMBOLS, DOUBTFUL * found.probability)

    def _confirms(self, verdict: Verdict, templated: Meaning) -> bool:
        """Whether the parser finds the same actions, and roles that are no better."""
        ours, theirs = templated.clauses, verdict.reading.clauses
        if [clause[0].action for clause in theirs] != [step.action for step in templated.steps]:
            return False
        fewer_roles = sum(len(clause[0].roles) for clause in theirs) < sum(len(step.roles) for step in templated.steps)
        if fewer_roles or verdict.reading.skipped or verdict.confidence < OVERRULING_CONFIDENCE:
            return True
        return outline(theirs) == outline(ours) and len([*self._unknown(theirs)]) >= len([*self._unknown(ours)])

    def _is_plain(self, matches: Sequence[Match]) -> bool:
        """Whether the parser could add nothing: the words are all known, or it was not trained on the skill."""
        unsure = (match.clause[0].action for match in matches if match.fit.unsure or any(self._unknown([match.clause])))
        return self.stages.parser is None or not any(map(self.stages.parser.knows, unsure))

    def _unknown(self, clauses: Sequence[Clause]) -> Iterator[tuple[str, bool]]:
        """Each word of a description that nothing accounts for, and whether it is a noun."""
        for step in (clause[0] for clause in clauses):
            for role, filler in step.roles.items():
                as_said = self.stages.skills[step.action].roles.get(role) in (GapKind.WORDS, GapKind.TEXT)
                if isinstance(filler, Description) and not as_said:
                    nouns = {part.noun for part in filler.walk()}
                    yield from ((word, word in nouns) for word in unknown_words(filler, self.names))


def stop(text: str) -> Meaning:
    return Meaning(text, ((Step(STOP),),), confidence=TEMPLATE_CONFIDENCE)


def _doubted(meaning: Meaning, replaced: Pairs = (), skipped: tuple[str, ...] = ()) -> Meaning:
    guesses = replace(meaning, replaced=meaning.replaced + replaced, skipped=meaning.skipped + skipped)
    return replace(guesses, confidence=min(meaning.confidence, DOUBTFUL))
