from random import Random

import pytest

from grammar.chart import shipped_parser
from grammar.training.checking import checked_cases, platt
from grammar.training.notation import Generator, read_example
from grammar.training.treebank import lines_of, treebank
from grammar.trees import NO_ACT, Label


def test_brackets_become_spans_over_the_words():
    example = read_example("please, {bring i'd like {OBJ {NP the cup}}}")
    assert example.text == "please, i'd like the cup"
    nodes = [(node.label, node.act, node.start, node.end) for node in example.tree.walk()]
    assert nodes == [(Label.S, "", 0, 6), (Label.VP, "bring", 1, 6), (Label.OBJ, "", 4, 6), (Label.NP, "", 4, 6)]


def test_a_rule_gives_each_of_its_wordings():
    generator = Generator({"top": "<a> [now]\n{chat <~a>}", "a": "{go (go|2* run)}"}, {})
    random = Random(0)
    found = {" ".join(generator.generate("top", random).split()) for _ in range(200)}
    assert found == {"{go go }", "{go run }", "{go go } now", "{go run } now", "{chat go }", "{chat run }"}
    with pytest.raises(ValueError, match="unbalanced"):
        Generator({"top": "(a|b"}, {})


def test_the_treebank_is_seeded_and_has_the_acts_of_the_shipped_parser():
    examples = treebank(3000, seed=1)
    assert examples[:50] == treebank(50, seed=1) != treebank(50, seed=2)
    acts = {clause.act for example in examples for clause in example.tree.children}
    assert acts | {NO_ACT} == set(shipped_parser().settings["acts"])


def test_no_checked_sentence_is_a_written_one():
    written = {read_example(line).text.lower() for line in lines_of("written")}
    assert written.isdisjoint(case.text.lower() for half in checked_cases() for case in half)


def test_calibration_tempers_a_score_that_is_often_wrong():
    slope, offset = platt([0.99] * 100, [True, False] * 50)
    assert slope * 4.6 + offset == pytest.approx(0, abs=0.1)
