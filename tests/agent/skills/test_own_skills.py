import re
import threading

import pytest

from agent import Agent, DeixisError, skill
from tests.command import complaint, records


def world_with(tmp_path, entry):
    path = tmp_path / "world.yaml"
    path.write_text(f"objects: [{{id: fern, name: fern, position: [3, 0]}}]\nskills:\n  - {entry}\n")
    return path


def test_the_action_carries_ids_values_and_fixed_fields(tmp_path):
    entry = """{name: water, phrasings: "water {plant} [{dose}]", send: {type: pour, nozzle: 2}, go_to: plant,
        slots: {plant: thing, dose: {light: a little, heavy: a lot}}, say: "Gave {plant} {dose} {x.y}"}"""
    (turn,) = records("chat", "--json", "--world", world_with(tmp_path, entry), lines=["water the fern a lot"])
    assert turn["steps"] == [{"action": "water", "slots": {"plant": "the fern", "dose": "heavy"}}]
    assert turn["actions"][0]["type"] == "navigate"
    assert turn["actions"][1:] == [{"type": "pour", "nozzle": 2, "plant": "fern", "dose": "heavy"}]
    assert turn["reply"].endswith("Gave the fern heavy {x.y}")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('{name: a, phrasings: "water {plnt}", slots: {plant: thing}, send: x}', "there is no slot 'plnt'"),
        ('{name: a, phrasings: "water (it", send: x}', "never closed"),
        ('{name: a, phrasings: "{it}", slots: {it: thing}, send: x}', "word of its own"),
        ("{name: a, phrasings: dance, slots: {it: thnig}, send: x}", "one of thing"),
        ("{name: a, phrasings: dance}", "needs an action to send"),
        ("{name: a, phrasings: dance, send: navigate}", "type of its own"),
        ("{name: a, phrasings: dance, send: x, ask: {style: How}}", "no slot 'style'"),
        ("{name: a, phrasings: dance, send: x, slots: {style: [fast]}, go_to: style}", "go_to needs"),
        ("{name: a, phrasings: dance, plan: 'os:getcwd'}", "plan: no such key"),
        ("{name: stop, phrasings: dance, send: x}", "already a skill named 'stop'"),
    ],
)
def test_a_mistake_in_a_skill_is_named(tmp_path, entry, cause):
    with pytest.raises(DeixisError, match=re.escape(cause)):
        Agent(world_with(tmp_path, entry))


def test_no_skill_takes_the_place_of_stop(tmp_path):
    with Agent(world_with(tmp_path, "{name: dance, phrasings: [stop, please stop], send: dance}")) as agent:
        assert [agent.say(text).status for text in ("stop", "please stop")] == ["stopped", "stopped"]


def test_a_function_runs_once_when_its_turn_comes():
    seen = []

    @skill("photograph {subject}", slots={"subject": "thing"}, go_to="subject", sends="snap")
    def photograph(subject):
        seen.append((subject.id, agent.scene.distance_to(subject) < 1.5))
        return [{"type": "snap", "flash": False}, "Got it."]

    with Agent(skills=[photograph]) as agent:
        assert agent.say("go to the study and photograph the cup").status == "asked"
        assert agent.plausibility("photograph the kettle") > 0.9
        turn = agent.say("the green one")
    assert seen == [("green-cup", True)]
    assert [action.type for action in turn.actions] == ["navigate", "snap"]
    assert (turn.status, turn.reply.endswith("Got it.")) == ("done", True)


def test_a_dry_run_calls_no_function():
    calls = []
    with Agent(skills=[skill("ring", name="ring")(lambda: calls.append(1))], dry_run=True) as agent:
        assert (agent.say("ring").status, calls) == ("done", [])


def test_a_function_that_raises_fails_its_turn():
    @skill("ring")
    def ring():
        raise OSError("the bell is broken")

    with Agent(skills=[ring]) as agent:
        turn = agent.say("ring and then go to the kitchen")
    assert (turn.status, turn.actions, turn.reply) == ("failed", (), "I couldn't ring: the bell is broken.")


def test_stop_does_not_wait_for_a_function_and_drops_what_it_returns():
    started, release = threading.Event(), threading.Event()

    @skill("wander")
    def wander():
        started.set()
        release.wait()
        return {"type": "navigate", "position": [4, 2], "yaw": 0}

    with Agent(skills=[wander]) as agent:
        pose, wandering = agent.scene.pose, agent.submit("wander")
        started.wait()
        assert agent.stop().result().status == wandering.result().status == "stopped"
        release.set()
        assert agent.say("where are you").status == "answered"
        assert agent.scene.pose == pose


def test_a_function_that_only_answers_does_not_end_an_errand():
    with Agent(skills=[skill("battery level", name="battery")(lambda: "Full.")]) as agent:
        agent.say("follow me")
        assert (agent.say("battery level").reply, agent.busy) == ("Full.", True)


def test_a_function_must_take_its_slots():
    with pytest.raises(DeixisError, match="must take its slots by name"):
        skill("wave at {who}", slots={"who": "person"}, name="wave")(lambda person: None)


def test_functions_come_from_a_file_on_the_command_line(tmp_path):
    path = tmp_path / "skills.py"
    path.write_text("from agent import skill\n\n@skill('battery level')\ndef battery():\n    return '80 percent.'\n")
    assert records("chat", "--json", "--skills", path, lines=["battery level"])[0]["reply"] == "80 percent."
    path.write_text("def broken(:\n")
    assert "SyntaxError" in complaint("chat", "--skills", path)
