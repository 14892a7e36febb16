import pytest

from agent import Agent


@pytest.fixture
def agent():
    with Agent() as agent:
        yield agent


def test_a_statement_is_hearsay_and_the_search_begins_there(agent):
    turn = agent.say("my wallet is on the desk")
    assert (turn.status, turn.actions, turn.reply) == ("learned", (), "OK, your wallet is on the desk.")
    assert (turn.steps[0].action, set(turn.steps[0].roles)) == ("inform", {"object", "place"})
    assert "that your wallet is on the desk" in agent.say("where is the wallet").reply
    turn = agent.say("bring me the wallet")
    assert agent.scene.world.thing("desk").box.gap(turn.actions[0].position) < 1
    assert "pick" not in {action.type for action in turn.actions}


def test_a_wrong_statement_costs_a_detour_and_is_then_dropped(agent):
    agent.say("the keys are on the desk")
    turn = agent.say("bring me the keys")
    drives = [action.position for action in turn.actions if action.type == "navigate"]
    desk, rack = (agent.scene.world.thing(id).box for id in ("desk", "shoe-rack"))
    assert turn.status == "done" and desk.gap(drives[0]) < 1 and rack.gap(drives[1]) < 1
    assert "desk" not in agent.say("where are the keys").reply


def test_a_statement_can_be_undone(agent):
    agent.say("Maya is in the kitchen")
    assert "kitchen" in agent.say("where is Maya").reply
    agent.say("undo")
    assert agent.say("where is Maya").reply == "Maya is in the study."


def test_what_is_known_or_cannot_be_changes_nothing(agent):
    before = agent.scene.world.entities
    assert agent.say("the apple is in the kitchen").reply == "Yes, the apple is in the kitchen."
    assert "living room" in agent.say("the sofa is in the study").reply
    assert agent.say("there is a cup on the desk").status == "learned"
    assert agent.scene.world.entities == before


def test_an_unknown_word_is_asked_about(agent):
    assert agent.say("the zorp is on the desk").status == "asked"
    assert agent.say("yes").status == "learned"
    assert "on the desk" in agent.say("where is the zorp").reply


def test_small_talk_teaches_nothing(agent):
    for line in (
        "my flight is on time",
        "the party is in the kitchen",
        "the drinks are on me",
        "the ball is in your court",
        "my money is in the bank",
        "I am in the kitchen",
        "it is on the desk",
        "nothing is on the desk",
        "everything is in the kitchen",
        "the keys are not on the desk",
        "are the keys on the desk",
        "the keys are on the desk?",
        "the kitchen is next to the hallway",
        "the television is on",
        "I left my heart in San Francisco",
    ):
        turn = agent.say(line)
        assert turn.status not in ("learned", "done") and not turn.actions, line
        agent.end_conversation()
