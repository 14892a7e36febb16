from hypothesis import given, settings
from hypothesis import strategies as st

from agent.cases.stage import Stage
from agent.files.world import DEMO_HOME, read_world

HOME = read_world(DEMO_HOME)
COMMANDS = [
    *("bring me the cup", "go to the study", "pick up the apple", "put it on the desk", "follow Leo", "greet Maya"),
    *("find the umbrella", "bring me two books", "guide Leo", "go to the kitchen and pick up the banana", "turn left"),
]
FRAGMENTS = [
    "the white one",
    "no, the green one",
    "yes",
    "no",
    "either",
    "both",
    "the kitchen",
    "why",
    "never mind",
    "",
]
LINES = st.tuples(st.sampled_from([*COMMANDS, *FRAGMENTS, "continue", "stop"]), st.sampled_from([0, 0.25, 3, 12]))


@settings(max_examples=60)
@given(st.lists(LINES, max_size=8), st.lists(st.sampled_from(["yes", "either", "both", "why", "no"]), max_size=3))
def test_every_turn_ends_and_no_mere_reply_moves_a_stopped_robot(lines, afterwards):
    stage, numbers = Stage(HOME, instant=False), []
    for text, pause in lines:
        numbers.append(stage.submit(text))
        stage.wait(pause)
    assert stage.say("stop").status == "stopped"
    assert set(numbers) <= stage.turns.keys()
    halted = stage.simulator.scene
    assert not any(stage.say(text).actions for text in afterwards)
    stage.wait(2)
    assert stage.simulator.scene is halted
    assert stage.dialogue.scene.pose == halted.pose
    assert getattr(stage.dialogue.scene.holding, "id", None) == getattr(halted.holding, "id", None)


@given(st.text(max_size=60))
def test_arbitrary_text_ends_its_turn_and_moves_nothing(text):
    assert Stage(HOME).say(text).actions == ()
