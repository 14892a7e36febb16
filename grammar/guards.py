"""A second line of defence. Whatever a tree says, its reading must leave out no word that matters."""

from collections.abc import Iterable

from grammar.phrases import Sentence
from grammar.templates import Keywords, rule
from grammar.trees import Tree
from lexicon.nouns import lookup

NEGATING, REPORTING, HEDGING, HARMLESS, REASON = RULES = tuple(
    map(rule, ("negating", "reporting", "hedging", "harmless", "reason"))
)
MAX_REPORTING_WORDS = 3
"""How far before a command "said" still makes it a report."""
_ARTICLES = ("the", "a", "an")


def veto(sentence: Sentence, tree: Tree, commands: Iterable[Tree], asides: Iterable[Tree]) -> str | None:
    """A word that shows the command to be negated, quoted or reported."""
    frame = {*tree.own_words(), *(index for node in commands for index in node.own_words())}
    lead_ins = {
        index
        for node in asides
        if node is not tree.children[-1]
        for index in range(max(node.start, node.end - MAX_REPORTING_WORDS), node.end)
    }
    quoted = [sentence.words[index] for index in sorted(frame) if sentence.tokens[index].quoted]
    return next(iter(_found(sentence, frame, NEGATING) + _found(sentence, frame | lead_ins, REPORTING) + quoted), None)


def doubts(sentence: Sentence, tree: Tree, errands: Iterable[Tree], asides: Iterable[Tree]) -> list[str]:
    """The words that may change what is asked: a hedge, a noun in no role, or an aside that is no reason."""
    own = {index for node in errands for index in node.own_words()}
    found = _found(sentence, own | set(tree.own_words()), HEDGING)
    found += [
        sentence.said(index - 1, index + 1)
        for index in sorted(own)
        if index - 1 in own and sentence.words[index - 1] in _ARTICLES and lookup(sentence.words[index])
    ]
    for node in asides:
        words = range(node.start, node.end)
        is_reason = node.start == 0 or sentence.ends(REASON, node.start) or sentence.ends(REASON, node.start - 1)
        if not is_reason or _found(sentence, words, REPORTING) or _found(sentence, words, HEDGING):
            found.append(sentence.said(node.start, node.end))
    return found


def is_set_aside(sentence: Sentence, negated: Tree) -> bool:
    """Whether a negated clause is whole and over before the command: "don't bring the milk, bring the juice"."""
    closed = negated.end < len(sentence) and sentence.tokens[negated.end].after_pause
    return negated.start == 0 and closed and lookup(sentence.words[negated.end - 1]) is not None


def _found(sentence: Sentence, positions: Iterable[int], phrases: Keywords) -> list[str]:
    harmless = {
        index for start in range(len(sentence)) for end in sentence.ends(HARMLESS, start) for index in range(start, end)
    }
    starts = sorted(set(positions) - harmless)
    return [" ".join(sentence.words[start:end]) for start in starts for end in sentence.ends(phrases, start)[:1]]
