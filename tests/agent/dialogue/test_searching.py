from agent import Agent


def test_with_a_camera_it_looks_before_it_counts_and_comes_back_to_tell():
    with Agent(senses="camera", blind=True) as agent:
        turn = agent.say("tell me how many cups there are in the kitchen")
        assert turn.reply.endswith("There are 2.")
        assert "look" in {action.type for action in turn.actions}
        assert agent.scene.distance_to(agent.scene.speaker) < 1.5


def test_a_search_that_finds_nothing_is_a_failure():
    with Agent() as agent:
        assert agent.say("bring me the umbrella").actions == ()
        turn = agent.say("find the umbrella and bring it to me")
    assert (turn.status, turn.reply) == (
        "failed",
        "OK, I'll look for the umbrella. I looked, but I did not find the umbrella.",
    )
    assert {action.type for action in turn.actions} == {"navigate", "look"}
