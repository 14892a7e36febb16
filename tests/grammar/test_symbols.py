import numpy as np
import pytest

from grammar.markov import SMOOTHING, Symbol, Task, TaskClassifier, confusion
from grammar.meaning import Stage
from grammar.semantic_tree import Determiner
from grammar.symbols import builtin_examples
from grounding.results import ACT_THRESHOLD
from tests.grammar.reading import NAMES, grammar, short


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("kitchen cup me", "bring object=cup kitchen, destination=me"),
        ("cup fetch", "bring object=cup, destination=(speaker)"),
        ("cup", "bring object=cup, destination=(speaker)"),
        ("red cup", "bring object=red cup, destination=(speaker)"),
        ("move kitchen grasp cup move me", "bring object=cup kitchen, destination=me"),
        ("dubbelfris snug", "bring object=dubbelfris, destination=snug"),
        ("snug", "go destination=snug"),
        ("kitchen see", "show object=kitchen"),
        ("zapper off", "switch state=off, object=zapper"),
        ("grasp shelf release", "receive object=(thing), destination=shelf"),
        ("fetch", "bring destination=(speaker)"),
    ],
)
def test_bare_words_are_a_guess_at_a_task(text, meant):
    meaning = grammar().parse(text, NAMES)
    assert (short(meaning), meaning.stage) == (meant, Stage.SYMBOLS)
    assert meaning.confidence < ACT_THRESHOLD


@pytest.mark.parametrize(("pointed", "action"), [("cup", "bring"), ("zapper", "switch"), ("snug", "go")])
def test_what_is_pointed_at_is_a_symbol(pointed, action):
    (step,) = grammar().parse("that", NAMES, pointed).steps
    assert step.action == action
    assert next(iter(step.roles.values())).determiner is Determiner.THIS
    assert not grammar().parse("that", NAMES).steps


@pytest.mark.parametrize("text", ["not cup", "cup broke", '"cup"', "red", "cup " * 11])
def test_every_word_must_be_a_symbol(text):
    assert not grammar(Stage.SYMBOLS).parse(text, NAMES).steps


def test_the_posterior_is_the_product_of_smoothed_transitions():
    classifier = TaskClassifier([(Task.GO, [Symbol.LOCATION, Symbol.MOVE])])
    s = SMOOTHING
    seen = (1 + s) / (1 + 10 * s) * ((1 + s) / (1 + 11 * s)) ** 2
    unseen = 1 / 10 / 11**2
    assert classifier.posterior([Symbol.LOCATION, Symbol.MOVE])[Task.GO] == pytest.approx(seen / (seen + 5 * unseen))
    assert classifier.transitions.shape == (6, 12, 12)
    assert np.allclose(classifier.transitions.sum(axis=2), 1)


def test_examples_that_were_left_out_are_mostly_told_apart():
    matrix = confusion(builtin_examples())
    assert matrix.sum() == len(builtin_examples())
    assert (matrix.diagonal() / matrix.sum(axis=1)).min() > 0.7
