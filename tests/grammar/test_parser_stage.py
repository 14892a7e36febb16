"""The decoder and the rewrite rules on given trees, whatever the shipped weights would say."""

import numpy as np
import pytest

from grammar.cascade import Grammar
from grammar.chart import Chart, Parse
from grammar.meaning import Stage
from grammar.training.notation import read_example
from grammar.trees import SPAN_LABELS, Label
from tests.grammar.reading import NAMES, SKILLS, short


class GivenTree:
    settings = {"acts": [], "calibration": [1, 0]}  # noqa: RUF012

    def parse(self, tokens):
        return [Parse(self.tree, 1.0, 0.99)]


GIVEN = GivenTree()
GRAMMAR = Grammar(SKILLS, stages=[Stage.PARSER], parser=lambda: GIVEN)


def read(bracketed):
    example = read_example(bracketed)
    GIVEN.tree = example.tree
    return GRAMMAR.parse(example.text, NAMES)


def test_light_words_are_cropped_and_the_relation_stays():
    meaning = read("{take get {OBJ {NP the cup} {PP that i have kept just behind {NP the kettle}}}}")
    (relation,) = meaning.steps[0].roles["object"].relations
    assert (relation.preposition, relation.landmarks[0].noun, meaning.skipped) == ("behind", "kettle", ())


@pytest.mark.parametrize(
    "narrowing",
    ["{REL that Anna gave me}", "{PP that Anna never washes in {NP the kitchen}}", "{PP despite {NP the kettle}}"],
)
def test_cropping_what_narrows_is_reported(narrowing):
    meaning = read("{take get {OBJ {NP the cup} " + narrowing + "}}")
    assert meaning.steps[0].roles["object"].noun == "cup"
    assert meaning.skipped and meaning.confidence < 0.8


def test_a_negation_is_never_cropped():
    meaning = read("{take get {OBJ {NP the cup} {PP i did not put on {NP the desk}}}}")
    assert [relation.negated for relation in meaning.steps[0].roles["object"].relations] == [True]


def test_wordings_of_a_superlative_are_merged():
    meaning = read("{which which {OBJ three things} {LOC weigh the least} {LOC on {NP the desk}}}")
    thing = meaning.steps[0].roles["object"]
    assert (thing.modifiers, thing.count, thing.relations[0].preposition) == (("lightest",), 3, "on")


@pytest.mark.parametrize(
    ("bracketed", "meant"),
    [
        (
            "{bring take {OBJ the cup} to {DST the snug}} {fix no {OBJ the kitchen}}",
            "bring object=the cup, destination=the kitchen",
        ),
        (
            "{bring take {OBJ the cup} to {DST the snug}} {fix no {OBJ the apple}}",
            "bring object=the apple, destination=the snug",
        ),
        ("{bring get {DST me} {OBJ the cup}} {fix no {OBJ the lamp}}", "bring object=the lamp, destination=me"),
        ("{open open {OBJ the door}} {retract wait} {close close {OBJ it}}", "close object=it"),
        (
            "{go go to {DST the snug}} and then {fix to {DST the hall}}",
            "go destination=the snug; go destination=the hall",
        ),
        ("{go go to {DST the snug}} actually {go go to {DST the hall}}", "go destination=the hall"),
        ("{open open {OBJ the door}} {retract no}", ""),
        ("{open open {OBJ the door}} {condition later}", ""),
        ("{greet meet {OBJ Anna}} and {follow follow}", "greet object=Anna; follow object=(person)"),
        ("why don't you {open open {OBJ the door}}", "open object=the door"),
        ("{open don't open {OBJ the door}}", ""),
        ("{chat Anna said} {open open {OBJ the door}}", ""),
        ('{open "open {OBJ the door"}}', ""),
    ],
)
def test_clauses_revise_and_veto_each_other(bracketed, meant):
    assert short(read(bracketed)) == meant


@pytest.mark.parametrize(
    ("bracketed", "skipped"),
    [
        ("{negated don't bring the cup}, {bring bring {OBJ the apple}}", ()),
        ("{negated don't ever}, {go go to {DST the snug}}", ("don't ever",)),
        ("should you {go go to {DST the snug}}", ("should you",)),
        ("{bring get {DST me} {OBJ the cup} or {OBJ the apple}}", ("or the apple",)),
        ("{go go to {DST the snug} through the garden}", ("the garden",)),
        ("{go go to {DST the snug}} {chat is a command}", ("is a command",)),
        ("{go go to {DST the snug}} if you can, because {chat Anna is there}", ()),
    ],
)
def test_words_that_may_matter_are_not_dropped_in_silence(bracketed, skipped):
    meaning = read(bracketed)
    assert meaning.steps and meaning.skipped == skipped
    assert (meaning.confidence < 0.8) == bool(skipped)


def test_the_chart_gives_each_split_with_its_odds_and_no_crossing_spans():
    spans = np.full((5, 5, len(SPAN_LABELS)), -20, dtype=np.float32)
    odds = {
        (Label.VP, 0, 4): 9,
        (Label.OBJ, 1, 4): 10,
        (Label.OBJ, 1, 2): 4,
        (Label.DST, 3, 4): 4,
        (Label.NP, 2, 3): -1,
    }
    for (label, first, last), value in odds.items():
        spans[first, last, SPAN_LABELS.index(label)] = value
    acts = np.log(np.tile(np.float32([0.01, 0.9, 0.09]), (5, 1)))
    first, second = Chart(spans, acts, ["-", "bring", "take"]).parses()
    roles = [
        [(role.label, role.start, role.end) for role in parse.tree.children[0].children] for parse in (first, second)
    ]
    assert roles == [[(Label.OBJ, 1, 5)], [(Label.OBJ, 1, 3), (Label.DST, 3, 5)]]
    assert first.probability / second.probability == pytest.approx(np.e)
    assert (first.tree.children[0].act, first.act_probability) == ("bring", pytest.approx(0.9))
