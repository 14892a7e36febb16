"""Seeded timelines of commands, stops, drops, delays and restarts, on both links."""

import math
from collections import Counter
from functools import cache

import pytest

from agent.skills.catalog import grammar_of
from tests.agent.robot.timeline import SCENE, SKILLS, STEP, ControllerTimeline, RosTimeline

TIMELINES_A_LINK = 500
PLACES = {place.name: place.position for place in SCENE.world.places}
MISHAPS = {"command": 8, "stop": 5, "drop": 2, "outage": 1, "lag": 2, "busy": 2, "echo": 2, "robot": 1, "agent": 0.3}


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
            case "drop":
                line.drop(silently=chance.random() < 0.5)
            case "outage":
                line.drop(silently=False)
                run(chance.choice([1.0, 1.1, 1.2]))
                wanted.clear()
                line.hear("stop")
            case "lag":
                line.lag = chance.choice([0.15, 0.4, 0.9])
            case "busy":
                line.busy_until = line.now + chance.choice([0.3, 1.0, 2.5])
            case "echo":
                line.echo()
            case "robot":
                line.restart_robot()
            case "agent":
                line.drop(silently=False)
                line.start_agent()
                wanted.clear()
                restarted = True
        run(chance.choice([0, 0, 0.1, 0.1, 0.3, 0.6, 1.5]))
    line.lag, deadline = 0.0, line.now + 20
    while line.open_turns or line.robot.moving or not line.up:
        run(STEP)
        assert line.now < deadline, "a turn never ended, or the robot never came to rest"
    return restarted


def check(line, restarted):
    ids = [goal.id for _, goal in line.sent]
    assert len(set(ids)) == len(ids) and len(set(line.begun)) == len(line.begun) <= len(ids), "a goal was sent twice"
    left = {id(goal.action): when for when, goal in line.sent}
    for ended, turn in line.ended:
        assert all(id(action) in left for action in turn.actions), "a turn lists a goal that never went out"
        for action in turn.actions if turn.status == "done" else ():
            arrivals = [when for when, position in line.reached if position == action.position]
            assert any(left[id(action)] <= when <= ended for when in arrivals), "a success that did not happen"
    # A new run knows nothing of a ROS goal of the last one; the link's note on disk sees to that.
    if not (restarted and isinstance(line, RosTimeline)):
        assert ("Stopped.", True) not in line.said, "it said that it had stopped, and was moving"


@pytest.mark.parametrize("kind", [ControllerTimeline, RosTimeline])
def test_no_timeline_breaks_a_promise(kind, monkeypatch):
    # One grammar, and one parse of each sentence, halve the time.
    grammar = grammar_of(SKILLS)
    grammar.parse = cache(grammar.parse)
    monkeypatch.setattr("agent.dialogue.core.grammar_of", lambda *_: grammar)
    heard = Counter()
    for seed in range(TIMELINES_A_LINK):
        line = kind(seed)
        try:
            check(line, play(line))
        except Exception as error:
            error.add_note(f"seed {seed}: {line.said}")
            raise
        heard.update(turn.status.value for _, turn in line.ended)
        heard.update(phrase for text, _ in line.said for phrase in ("Stopped.", "confirm", "moving") if phrase in text)
    assert min(heard[outcome] for outcome in ("done", "failed", "Stopped.", "confirm", "moving")) >= 20, heard
