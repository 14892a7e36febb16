"""Seeded timelines of commands, stops, drops, delays and restarts, on both links."""

import math
from collections import Counter
from functools import cache

import pytest

from agent.files.world import read_world
from agent.robot.actions import is_endless
from agent.skills.catalog import grammar_of
from tests.agent.robot.timeline import ARMED, FLAT, SCENE, SKILLS, STEP, ControllerTimeline, RosTimeline
from tests.fuzz.mutations import showing

TIMELINES_A_LINK = 500
PLACES = {place.name: place.position for place in SCENE.world.places}
MISHAPS = {"command": 8, "stop": 5, "drop": 2, "outage": 1, "lag": 2, "busy": 2, "echo": 2, "robot": 1, "agent": 0.3}
ERRANDS_A_LINK = 100
PANTRY = read_world(FLAT.with_name("pantry.yaml")).scene
SENTENCES = {
    "errand": ["put the red cup on the shelf", "put the green cup on the table and then go to the hall", "follow Ida"],
    "correction": ["no, the green one", "no, on the table"],
    "continue": ["continue"],
    "stop": ["stop"],
}
ERRAND_MISHAPS = {
    "errand": 4,
    "correction": 3,
    "continue": 5,
    "stop": 5,
    "drop": 1.5,
    "lag": 1,
    "busy": 2,
    "echo": 1,
    "robot": 0.5,
}


def play(line):
    """Returns whether the agent was restarted. After each step, no goal may stem from before the last stop."""
    chance, wanted, checked, restarted = line.random, Counter(), 0, False

    def run(seconds):
        nonlocal checked
        for _ in range(round(seconds / STEP)):
            line.step()
            for _, goal in line.sent[checked:]:
                place = min(PLACES, key=lambda name: math.dist(PLACES[name], goal.action.position))
                assert wanted[place] > 0, "a goal went out twice, or after a stop without a new command"
                wanted[place] -= 1
            checked = len(line.sent)

    def command(places):
        wanted.update(places)
        line.hear(" and then ".join(f"go to the {place}" for place in places))

    run(STEP)
    for mishap in ["command", *chance.choices(list(MISHAPS), list(MISHAPS.values()), k=6)]:
        match mishap:
            case "command":
                command(chance.sample(list(PLACES), chance.choice([1, 2])))
            case "stop":
                wanted.clear()
                line.hear("stop")
            case "outage":
                line.drop(silently=False)
                run(chance.choice([1.0, 1.1, 1.2]))
                wanted.clear()
                line.hear("stop")
            case "agent":
                line.drop(silently=False)
                line.start_agent()
                wanted.clear()
                restarted = True
            case _:
                line.suffer(mishap)
        run(chance.choice([0, 0, 0.1, 0.1, 0.3, 0.6, 1.5]))
    line.lag, deadline = 0.0, line.now + 20
    while line.open_turns or line.robot.moving or not line.up:
        run(STEP)
        assert line.now < deadline, "a turn never ended, or the robot never came to rest"
    return restarted


def play_errands(line):
    """Carrying, following, corrections and "continue". No goal may leave between a stop and the next such sentence."""
    chance, stopped_at = line.random, None

    def run(seconds):
        for _ in range(round(seconds / STEP)):
            line.step()
            assert stopped_at in (None, len(line.sent)), "a goal went out after a stop"

    run(STEP)
    for mishap in ["errand", *chance.choices(list(ERRAND_MISHAPS), list(ERRAND_MISHAPS.values()), k=7), "stop"]:
        if mishap in SENTENCES:
            stopped_at = None if mishap != "stop" else len(line.sent) if stopped_at is None else stopped_at
            line.hear(chance.choice(SENTENCES[mishap]))
        else:
            line.suffer(mishap)
        run(chance.choice([0, 0.1, 0.3, 0.6, 1.5, 3, 5]))
    line.lag, deadline = 0.0, line.now + 20
    while line.open_turns or not line.up or (line.robot.moving and isinstance(line, ControllerTimeline)):
        run(STEP)
        assert line.now < deadline, "a turn never ended, or the robot never came to rest"
    run(3)
    for _, turn in line.ended:
        picked = [action.object for action in turn.actions if action.type == "pick"]
        assert all(colour in turn.heard for colour in picked) or "cup" not in turn.heard, "it took the wrong cup"
        assert "green one" not in turn.heard or "red" not in picked, "it passed over a correction"
    # Only our own protocol can tell what the gripper holds, once a result has been lost.
    if isinstance(line, ControllerTimeline):
        believed, true = (getattr(it.scene.holding, "id", None) for it in (line.dialogue, line.robot))
        assert believed == true, "it is wrong about what it holds"


def alike(done, sent):
    """A yaw comes back from ROS through a quaternion."""
    return done.model_dump(exclude={"yaw"}) == sent.model_dump(exclude={"yaw"})


def check(line, restarted):
    ids = [goal.id for _, goal in line.sent]
    assert len(set(ids)) == len(ids) and len(set(line.begun)) == len(line.begun) <= len(ids), "a goal was sent twice"
    left = {id(goal.action): when for when, goal in line.sent}
    for ended, turn in line.ended:
        assert all(id(action) in left for action in turn.actions), "a turn lists a goal that never went out"
        for action in turn.actions if turn.status == "done" else ():
            arrivals = [when for when, done in line.reached if alike(done, action)]
            assert is_endless(action) or any(left[id(action)] <= when <= ended for when in arrivals), (
                "a success that did not happen"
            )
    # A new run knows nothing of a ROS goal of the last one; the link's note on disk sees to that.
    if not (restarted and isinstance(line, RosTimeline)):
        assert ("Stopped.", True) not in line.said, "it said that it had stopped, and was moving"


@pytest.fixture(autouse=True)
def one_parse(monkeypatch):
    # One grammar, and one parse of each sentence, halve the time.
    grammar = grammar_of(SKILLS)
    monkeypatch.setattr(grammar, "parse", cache(grammar.parse))
    monkeypatch.setattr("agent.dialogue.core.grammar_of", lambda *_: grammar)


@pytest.mark.parametrize("kind", [ControllerTimeline, RosTimeline])
def test_no_errand_breaks_a_promise(kind):
    done = Counter()
    for seed in range(ERRANDS_A_LINK):
        line = kind(seed, PANTRY, ARMED)
        with showing((seed, line.said)):
            play_errands(line)
            check(line, restarted=False)
        done.update(action.type for _, turn in line.ended for action in turn.actions)
        done.update(turn.heard for _, turn in line.ended if turn.actions)
    assert min(done[it] for it in ("pick", "place", "follow", "continue", "no, the green one")) >= 3, done


@pytest.mark.parametrize("kind", [ControllerTimeline, RosTimeline])
def test_no_timeline_breaks_a_promise(kind):
    heard = Counter()
    for seed in range(TIMELINES_A_LINK):
        line = kind(seed)
        with showing((seed, line.said)):
            check(line, play(line))
        heard.update(turn.status.value for _, turn in line.ended)
        heard.update(phrase for text, _ in line.said for phrase in ("Stopped.", "confirm", "moving") if phrase in text)
    assert min(heard[outcome] for outcome in ("done", "failed", "Stopped.", "confirm", "moving")) >= 20, heard
