"""Correcting a preposition in dialogue."""

import pytest

from tests.agent.references.test_table_one import last_turn

ASK = "how many pasta boxes are next to the plate"


def test_a_judgement_changes_the_next_answer_and_can_be_undone():
    before, judgement = last_turn(ASK).reply, "the pasta box does not count as next to the plate"
    assert last_turn(judgement).status == "learned"
    assert last_turn(judgement, ASK).reply != before
    assert last_turn(judgement, "undo", ASK).reply == before
    assert last_turn("I would say that the pasta box is next to the plate").status == "learned"


def test_that_refers_to_the_last_thing():
    turn = last_turn("point to the pasta box next to the plate", "that is not what I call next to the plate")
    assert turn.status == "learned"
    assert "won't count the pasta box as next to the plate" in turn.reply


def test_a_judgement_against_all_that_it_knows_is_confirmed():
    assert last_turn("the bowl counts as under the plate").status == "asked"


@pytest.mark.parametrize("relation", ["next to the bowl", "on the floor", "closest to the plate"])
def test_what_cannot_be_judged_is_refused(relation):
    assert last_turn(f"the bowl counts as {relation}").status == "refused"
