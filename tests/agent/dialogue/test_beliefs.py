import math
import random
from dataclasses import replace

import pytest

from agent.dialogue.beliefs import Beliefs
from agent.files.world import DEMO_HOME, read_world
from agent.robot.actions import Pick, after
from agent.robot.camera import Camera
from agent.robot.protocol import REPORTS, ControllerHello, Lost, Pointing, RobotPose
from agent.robot.senses import Senses
from grounding.beliefs.history import history_of
from grounding.scene import Scene
from grounding.world.geometry import Pose
from grounding.world.model import World

HOME = read_world(DEMO_HOME).scene
AHEAD = {"position": [0, 0, 1.2], "yaw": 0, "fov": 1.2, "range": 4}
AWAY = AHEAD | {"yaw": math.pi}
AT_THE_DINING_TABLE = AHEAD | {"position": [8.5, 2.5, 1.2], "yaw": math.pi / 2}


def seen(name="cup", x=2.0, y=0.0, score=0.9, **more):
    return {"name": name, "position": [x, y, 0.8], "score": score, **more}


class Feed:
    """Sends frames a tenth of a second apart."""

    def __init__(self, scene=None):
        self.beliefs, self.now = Beliefs(scene or Scene(World())), 1000.0

    def frames(self, count, *objects, view=AHEAD, period=0.1, **more):
        for _ in range(count):
            self.now += period
            message = {"type": "detections", "objects": objects, "view": view, "stamp": self.now} | more
            self.beliefs.take_in(REPORTS.validate_python(message), self.now)
        self.beliefs.tick(self.now)
        return self

    @property
    def world(self):
        return self.beliefs.scene.world

    @property
    def history(self):
        return history_of(self.world)

    @property
    def names(self):
        return sorted(thing.name for thing in self.world.things)


@pytest.mark.parametrize(
    "evidence", [{"score": 0.99}, {"score": 1, "matches": 90, "keypoints": 100}, {"id": "track-7"}]
)
def test_five_frames_are_not_enough_and_six_are(evidence):
    feed = Feed().frames(5, seen(**evidence))
    assert feed.names == []
    assert feed.frames(1, seen(**evidence)).names == ["cup"]


def test_what_the_controller_vouches_for_is_believed_at_once_and_never_doubted_without_a_view():
    feed = Feed().frames(1, seen(score=1), view=None).frames(100, view=None)
    assert feed.names == ["cup"]
    assert feed.frames(1, seen(x=2.1, score=1), view=None).world.thing("cup").box.position == (2.1, 0)


def test_a_false_detection_that_keeps_coming_back_does_not_add_up():
    feed = Feed()
    for _ in range(20):
        assert feed.frames(4, seen()).frames(4).names == []


def test_a_faster_camera_gives_no_more_confidence():
    feed = Feed().frames(12, seen(), period=1 / 30)
    assert feed.names == []
    assert feed.frames(8, seen(), period=1 / 30).names == ["cup"]


def test_a_class_that_scores_low_is_found_in_the_end_but_noise_is_not():
    feed = Feed().frames(100, seen()).frames(40, seen(), seen("keys", y=1, score=0.4), seen("pen", y=-1, score=0.1))
    assert feed.names == ["cup", "keys"]


def test_neighbours_of_one_name_stay_apart_and_their_jitter_averages_out():
    feed, draw = Feed(), random.Random(1)
    for _ in range(200):
        cups = [seen(x=draw.gauss(2, 0.03), y=draw.gauss(y, 0.03)) for y in (0, 0.15) if draw.random() > 0.2]
        feed.frames(1, *draw.sample(cups, len(cups)))
    assert sorted(thing.box.position[1] for thing in feed.world.things) == pytest.approx([0, 0.15], abs=0.03)
    assert not feed.history.past


def test_mislabels_and_vaguer_names_change_nothing_but_a_swap_does():
    feed = Feed().frames(10, seen("apple"))
    for name in ("orange", "orange", "apple", "fruit", "ball") * 10:
        assert feed.frames(1, seen(name)).names == ["apple"]
    assert feed.frames(50, seen("object")).names == ["apple"]
    assert feed.frames(20, seen("banana")).names == ["banana"]
    assert list(feed.history.past) == ["apple"]


def test_a_nameless_thing_keeps_its_id_when_it_gets_a_name():
    feed = Feed().frames(10, seen("object")).frames(10, seen("mug", classes={"bowl": 0.1, "mug": 0.8}))
    (thing,) = feed.world.things
    assert (thing.id, thing.name, thing.classes) == ("object", "mug", (("mug", 0.8), ("bowl", 0.1)))


def test_a_tracker_whose_ids_change_makes_no_duplicates():
    assert Feed().frames(10, seen(id="1")).frames(10, seen(id="2"), view=None).names == ["cup"]


def test_absence_counts_only_where_the_robot_looks():
    feed = Feed().frames(10, seen())
    for view in (AWAY, AHEAD | {"range": 1.5}, AHEAD | {"detects": ["apple"]}, None):
        assert feed.frames(50, view=view).names == ["cup"]
    assert feed.frames(3).names == ["cup"]
    assert feed.frames(10).names == []


def test_declared_things_are_believed_until_they_are_seen_to_be_gone():
    feed = Feed(HOME).frames(50, view=AT_THE_DINING_TABLE | {"position": [8.5, 5.2, 1.2], "yaw": -math.pi / 2})
    assert feed.world.entities == HOME.world.entities
    apple = seen("apple") | {"position": [7.955, 4.0, 0.78]}
    feed.frames(20, apple, view=AT_THE_DINING_TABLE)
    assert HOME.world.entities.keys() - feed.world.entities.keys() == {"plate", "bowl", "banana", "water"}
    assert feed.world.thing("apple") == HOME.world.thing("apple")


def test_a_thing_that_turns_up_elsewhere_is_the_same_thing_in_a_new_interval():
    feed = Feed(HOME).frames(20, view=AT_THE_DINING_TABLE).frames(100, view=None)
    began = feed.now
    apple = feed.frames(10, seen("apple", 3, 3), view=None).world.thing("apple")
    assert (apple.box.position, apple.weight) == ((3, 3), 0.18)
    assert feed.history.stay(apple).during.start == pytest.approx(began + 0.1)
    assert feed.history.past["apple"].during.relation(feed.history.stay(apple).during) == "before"


@pytest.mark.parametrize(("hidden_for", "merged"), [(15, True), (100, False)])
def test_a_short_gap_is_merged_into_one_interval(hidden_for, merged):
    feed = Feed().frames(10, seen()).frames(hidden_for)
    assert feed.names == []
    feed.frames(10, seen())
    assert (feed.history.stay(feed.world.thing("cup")).during.start == pytest.approx(1000.1)) == merged
    assert ("cup" in feed.history.past) != merged


def test_relations_hold_only_between_things_whose_intervals_overlap():
    plate, keys, apple = seen("plate", y=0.3), seen("keys"), seen("apple", y=-0.3)
    feed = Feed().frames(10, plate, keys).frames(30).frames(10, apple)
    assert set(feed.history.around(feed.history.past["keys"], feed.world).entities) == {"plate", "keys"}


def test_what_the_robot_holds_is_not_missed():
    feed = Feed().frames(10, seen())
    feed.beliefs.scene = after(feed.beliefs.scene, Pick(object="cup"))
    assert feed.frames(50).beliefs.scene.holding.id == "cup"


def test_people_are_followed_without_ids_and_missed_only_by_a_person_detector():
    feed = Feed()
    for step in range(30):
        feed.frames(1, people=[{"position": [1 + step / 20, 0], "score": 0.9}])
    (person,) = feed.frames(50).world.people
    assert person.position == pytest.approx((2.45, 0), abs=0.35)
    assert feed.frames(20, view=AHEAD | {"detects": ["person"]}).world.people == []


def test_frames_out_of_order_are_dropped_and_counted():
    feed = Feed().frames(1).frames(30, seen(score=1), stamp=5.0)
    assert (feed.names, feed.history.dropped) == ([], 30)
    assert feed.frames(1, seen(score=1), stamp=5.0, source="wrist camera").names == ["cup"]


def test_a_stamp_from_the_far_future_does_not_blind_the_robot():
    feed = Feed().frames(1, stamp=1e12).frames(30, seen())
    assert (feed.names, feed.history.dropped) == (["cup"], 19)


def test_a_lost_robot_has_no_pose_and_maps_nothing():
    feed = Feed()
    feed.beliefs.take_in(RobotPose(position=(1, 1), yaw=0), feed.now)
    feed.beliefs.take_in(Lost(), feed.now)
    assert feed.frames(20, seen(), frame="robot").names == []
    assert (feed.beliefs.scene.pose, feed.history.bearings[-1]) == (None, (("cup", (2, 0)),))


@pytest.mark.parametrize(("run", "has_apple"), [("first", False), ("second", True)])
def test_a_simulator_that_was_reset_brings_back_the_world_file(run, has_apple):
    feed = Feed(HOME)
    feed.beliefs.take_in(ControllerHello(abilities=(), run="first"), feed.now)
    feed.frames(20, seen("pen", 8.5, 3.5), view=AT_THE_DINING_TABLE)
    feed.beliefs.take_in(ControllerHello(abilities=(), run=run), feed.now)
    assert ("apple" in feed.names, "pen" in feed.names) == (has_apple, not has_apple)


def test_a_pointed_position_is_the_thing_there():
    beliefs = Beliefs(HOME)
    beliefs.take_in(Pointing(position=(7.9, 4.0, 0.8)), 0)
    assert (beliefs.pointed(5), beliefs.pointed(11)) == ("apple", None)


@pytest.mark.parametrize(
    "senses", ["noisy", "noisy,keypoints", "noisy,misses=0.5,false=0.4,mislabels=0.15,jitter=0.04"]
)
def test_a_noisy_camera_leads_to_the_truth_also_after_things_are_moved(senses):
    camera, truth, pose = Camera(Senses.parse(f"{senses},fov=360")), HOME.world, Pose((9.2, 2.4))
    beliefs = Beliefs(replace(HOME, world=truth.without(entity.id for entity in [*truth.things, *truth.people])))
    for round in range(2):
        for number in range(150 * round, 150 * (round + 1)):
            beliefs.take_in(camera.frame(truth, pose, number / 10), number / 10)
        visible = sorted(thing.name for thing in camera.visible(truth, camera.view(pose)))
        assert sorted(thing.name for thing in beliefs.scene.world.things) == visible
        truth = truth.without(["apple", "white-cup"])


def test_a_thing_that_was_handed_over_is_known_again_when_it_is_put_down():
    feed = Feed().frames(2, seen(holder="speaker"))
    assert [(thing.id, thing.holder) for thing in feed.world.things] == [("cup", "speaker")]
    assert [(thing.id, thing.holder) for thing in feed.frames(10, seen(y=1)).world.things] == [("cup", None)]


def test_a_thing_that_is_nudged_is_followed_within_three_frames():
    feed = Feed().frames(30, seen()).frames(2, seen(y=0.1))
    assert feed.world.thing("cup").box.position[1] < 0.03
    assert feed.frames(1, seen(y=0.1)).world.thing("cup").box.position == (2, 0.1)


@pytest.mark.parametrize(("elsewhere", "left"), [("cup", ["cup"]), ("apple", ["apple", "cup"])])
def test_a_thing_is_missed_sooner_once_its_like_has_turned_up_elsewhere(elsewhere, left):
    feed = Feed().frames(20, seen()).frames(20, seen(elsewhere, x=-2), view=AWAY)
    assert feed.frames(4).names == left
