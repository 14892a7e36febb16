import math
import threading

import pytest

from agent import Agent
from agent.console import mirror
from agent.errors import ModelError
from agent.files.world import DEMO_HOME, read_world
from agent.robot.server import SimulatorServer, simulator_of
from tests.agent.console.rig import STUDIO, eventually

SQUARE = [[4, 0], [6, 0], [6, 2], [4, 2]]


def test_a_click_drives_to_free_floor_only(serve):
    served = serve(DEMO_HOME)
    client = served.client()
    assert client.turn("drive", position=[8.5, 2.0])["status"] == "done"
    assert math.dist(served.agent.scene.pose.position, (8.5, 2.0)) < 0.05
    for outside in ([-0.4, -0.4], [1e6, 0]):
        assert "the point that you marked" in client.refusal("drive", position=outside)


def test_a_click_takes_over_from_a_command_and_a_stop_from_the_click(serve):
    client = serve(realtime=True).client()
    client.send("say", text="go to the garage")
    client.next("state", busy=True)
    client.send("drive", position=[7, -1])
    assert client.next("ended", turn=1)["status"] == "stopped"
    client.send("stop")
    assert client.next("ended", turn=2)["status"] == client.next("ended", turn=3)["status"] == "stopped"


def test_a_stop_overtakes_a_click_that_is_still_being_planned(serve):
    served, planned = serve(), threading.Event()
    client = served.client()
    client.next("examples")
    served.console.viewers[0].later(planned.wait)
    client.send("drive", position=[3, 1])
    assert client.turn("stop")["status"] == "stopped"
    planned.set()
    assert "not done" in client.next("notice")["text"]
    assert served.agent.simulator.simulator.scene.pose.position == (1, 1)


def test_a_real_robot_asks_before_it_follows_a_click_and_nothing_can_be_dragged(serve):
    with SimulatorServer(simulator_of(read_world(STUDIO), instant=True)) as robot:
        client = serve(robot=robot.url).client()
        assert client.turn("drive", position=[3, 1])["status"] == "asked"
        assert robot.simulator.scene.pose.position == (1, 1)
        assert client.turn("say", text="yes")["status"] == "done"
        assert math.dist(robot.simulator.scene.pose.position, (3, 1)) < 0.05
        assert "built-in simulator" in client.refusal("drag", id="plate", position=[5, 3])


def test_a_drawn_place_is_on_disk_when_its_turn_ends(serve):
    client = serve().client()
    assert client.turn("draw", name="the Lab 2", corners=SQUARE)["status"] == "learned"
    with Agent(STUDIO) as later:
        assert later.say("go to lab two").status == "done"
        assert math.dist(later.scene.pose.position, (5, 1)) < 0.1


def test_a_drawing_replaces_no_place_unasked(serve):
    served = serve()
    client = served.client()
    assert "world file" in client.refusal("draw", name="Kitchen", corners=SQUARE)
    assert "encloses nothing" in client.refusal("draw", name="lab", corners=SQUARE[:2])
    assert client.turn("draw", name="dock", corners=[[3, 3]])["status"] == "learned"
    assert client.turn("draw", name="dock", corners=[[6, 1]])["status"] == "asked"
    assert served.agent.scene.world.place("dock").position == (3, 3)
    assert client.turn("say", text="yes")["status"] == "learned"
    assert served.agent.scene.world.place("dock").position == (6, 1)
    assert client.turn("say", text="go to dock")["status"] == "done"
    client.turn("say", text="undo")
    assert served.agent.scene.world.place("dock").position == (3, 3)


def test_a_dragged_thing_lands_on_what_is_there_and_furniture_takes_its_load_along(serve):
    served = serve()
    client = served.client()

    def drag(id, position):
        client.send("drag", id=id, position=position)
        eventually(lambda: served.agent.scene.entity(id).box.position == tuple(position))
        return served.agent.scene.world

    world = drag("red-cup", [4.7, 3.0])
    assert world.support(world.thing("red-cup")).id == "shelf"
    assert drag("shelf", [6.0, 3.0]).thing("red-cup").box.center == (5.7, 3.0, 1.05)
    assert drag("blue-cup", [3.0, 3.0]).thing("blue-cup").box.bottom == pytest.approx(0)
    drag("speaker", [0.0, 0.0])
    assert "the table would be in the way" in client.refusal("drag", id="shelf", position=[1.5, 2.2])
    assert "in the way" in client.refusal("drag", id="shelf", position=[1, 1])
    assert "no floor" in client.refusal("drag", id="plate", position=[1e6, 0])
    for id in ("robot", "place:kitchen", "nothing"):
        assert "not there" in client.refusal("drag", id=id, position=[3, 1])


def test_a_robot_with_a_camera_has_to_see_that_a_thing_was_dragged(serve):
    served = serve(senses="")
    assert "once the robot has looked" in served.client().refusal("drag", id="markup", position=[5.3, 3.0])
    assert served.agent.simulator.simulator.scene.world.thing("markup").box.position == (5.3, 3.0)
    assert served.agent.scene.world.thing("markup").box.position == (5.0, 3.0)


def test_a_trace_has_the_candidates_the_area_and_the_goals(serve):
    client = serve().client()
    asked = client.trace("pick up the cup")
    (slot,) = asked["slots"]
    assert {it["name"]: it["probability"] for it in slot["candidates"]} == {"red cup": 0.5, "blue cup": 0.5}
    assert not asked["goals"] and not any(it["chosen"] for it in slot["candidates"])

    placed = client.trace("put the red cup behind the plate")
    thing, area = placed["slots"]
    assert [it["id"] for it in thing["candidates"] if it["chosen"]] == ["red-cup"]
    assert all(2.1 < y < 2.55 for _, y, _ in area["heat"]["points"]) and area["heat"]["points"][0][2] == 1
    assert placed["goals"][-1]["action"]["type"] == "place"
    assert {goal["status"] for goal in placed["goals"]} == {"succeeded"}
    assert 0 < placed["seconds"]["decided"] < placed["seconds"]["total"]

    (area,) = client.trace("go in front of the table")["slots"]
    assert all(y < 1.85 for _, y, _ in area["heat"]["points"])
    for text in ("what is on the table", "blah blah", "go to the zorb", "stop", "this is the nook"):
        assert client.trace(text)["heard"] == text
    client.send("trace", turn=999)
    assert client.next("trace")["trace"] is None


def test_a_late_page_gets_the_chat_and_the_world_in_parts_and_then_only_changes(serve, monkeypatch):
    monkeypatch.setattr(mirror, "FIGURES_A_MESSAGE", 5)
    served = serve()
    served.agent.say("where is the plate")
    client = served.client()
    assert "table" in client.next("said")["text"]
    assert [len(client.next("figures")["changed"]) for _ in range(2)] == [5, 3]
    client.send("drag", id="plate", position=[3, 3])
    assert [it["id"] for it in client.next("figures")["changed"]] == ["plate"]


def test_a_missing_model_is_named_and_typing_goes_on(serve):
    def load():
        raise ModelError("the model is missing")

    client = serve(load=load).client()
    assert client.refusal("listen", rate=48_000) == "I cannot listen: the model is missing."
    assert client.next("listening")["on"] is False
    assert client.turn("say", text="go to the kitchen")["status"] == "done"


@pytest.mark.parametrize(
    ("id", "words", "near"),
    [("leo", "go to that person", (7.7, 7.3)), ("bin", "go to that", (9.6, 0.3)), ("speaker", "come here", (2.2, 1.9))],
)
def test_what_the_card_of_a_clicked_figure_offers_works(serve, id, words, near):
    served = serve(DEMO_HOME)
    client = served.client()
    client.send("point", id=id)
    assert client.turn("say", text=words)["status"] == "done"
    assert math.dist(served.agent.scene.pose.position, near) < 1
