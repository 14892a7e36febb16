import pytest

from agent import Agent
from agent.skills.recalling import ago
from tests.command import complaint, records


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(-3, "just now"), (12, "12 seconds ago"), (61, "1 minute ago"), (7300, "2 hours ago"), (3e5, "3 days ago")],
)
def test_how_long_ago(seconds, words):
    assert ago(seconds) == words


@pytest.mark.parametrize("senses", [None, "noisy"])
def test_it_sees_what_is_before_it_and_no_more(senses):
    with Agent(senses=senses) as agent:
        agent.say("go to the desk")
        reply = agent.say("what do you see?").reply
    assert reply.startswith("I see") and "a laptop" in reply and "a desk" in reply
    assert "sofa" not in reply and "keys" not in reply


def test_it_tells_a_sighting_from_what_it_only_expects():
    with Agent(senses="camera") as agent:
        assert agent.say("where did you last see the apple").reply.startswith("I haven't seen the red apple myself.")
        agent.say("go to the dining table")
        reply = agent.say("when did you last see the apple").reply
        assert reply.startswith("I last saw the red apple")
        assert reply.endswith("on the dining table in the kitchen, next to the yellow banana.")
        assert agent.say("have you seen my wallet").reply == "I haven't seen your wallet."
        assert agent.say("have you seen the zorp").status == "refused"


def test_a_blind_robot_with_noisy_senses_finds_and_delivers():
    lines = [
        "how many apples are there",
        "put the apple on the floor",
        "bring me the phone",
        "where did you last see the apple",
    ]
    turns = records("chat", "--json", "--senses", "noisy", "--blind", lines=lines)
    assert [turn["status"] for turn in turns] == ["answered", "done", "done", "answered"]
    assert "none" in turns[0]["reply"] and turns[2]["actions"][-1]["type"] == "handover"
    assert turns[3]["reply"].startswith("I last saw the red apple")


def test_it_finds_what_has_been_moved_behind_its_back():
    with Agent(senses="noisy,moved=100") as agent:
        turn = agent.say("bring me the banana")
    assert (turn.status, turn.actions[-1].type) == ("done", "handover")
    assert [action.type for action in turn.actions].count("pick") == 1


def test_a_lost_robot_says_where_it_seems_to_be_and_does_not_drive():
    with Agent(senses="noisy,lost=3") as agent:
        for place in ("the counter", "the desk", "the counter"):
            agent.say(f"go to {place}")
        assert agent.say("where are you").reply.endswith("I am near the counter in the kitchen.")
        turn = agent.say("go to the desk")
        assert (turn.status, turn.actions) == ("refused", ())


def test_a_mistake_in_the_senses_is_named():
    assert "misses" in complaint("chat", "--senses", "misses=20")
