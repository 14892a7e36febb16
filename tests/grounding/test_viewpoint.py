import pytest

from grounding.scene import speaker_at
from grounding.world.geometry import Pose
from tests.grounding.worlds import TABLE, meant, on_table, ranked_as_prose, scan, scene_of, thing

CUPS = TABLE, on_table("cup-west", -0.5), on_table("kettle", 0), on_table("cup-east", 0.5)
NORTH = Pose((0.0, 1.2), -1.57)
CHAIR = (0.5, 0.5, 0.9)


def test_sides_are_the_robot_s():
    for text in ("the cup left of the kettle", "the left cup", "the cup on your left"):
        assert meant(scene_of(*CUPS), text) == "cup-west"
        assert meant(scene_of(*CUPS, pose=NORTH), text) == "cup-east"


def test_from_afar_furniture_is_seen_from_its_front():
    table = thing("table", 0, 0, size=(1.6, 0.8, 0.75), front=(0, 1))
    assert meant(scene_of(table, *CUPS[1:], pose=Pose((0.0, -6.0))), "the left cup") == "cup-east"


@pytest.mark.parametrize("text", ["the cup on my left", "the left cup from my point of view"])
@pytest.mark.parametrize("yaw", [-1.57, None])
def test_the_speaker_s_sides(text, yaw):
    assert meant(scene_of(*CUPS, speaker=speaker_at((0.0, 0.8), yaw)), text) == "cup-east"


def test_a_landmark_s_own_front_and_sides():
    sofa = thing("sofa", 0, 1, size=(2, 0.9, 0.8), front=(0, -1))
    scene = scene_of(sofa, thing("lamp-west", -1.4, 1), thing("lamp-east", 1.4, 1), thing("lamp-south", 0, 0))
    assert meant(scene, "the lamp left of the sofa") == "lamp-west"
    assert meant(scene, "the lamp on the sofa's left") == "lamp-east"
    assert meant(scene_of(*scene.world.things, pose=Pose((0.0, 2.2))), "the lamp in front of the sofa") == "lamp-south"


@pytest.mark.parametrize(
    "text",
    [
        "the cup on the left as seen from the door",
        "the cup left of the kettle when you face the window",
        "the cup on the left with your back to the door",
    ],
)
def test_a_stated_viewpoint_outranks_the_robot_s(text):
    door, window = thing("door", 0, 3, size=(0.9, 0.1, 2)), thing("window", 0, -3, 1, (1.5, 0.1, 1))
    assert meant(scene_of(*CUPS, door, window), text) == "cup-east"


@pytest.mark.parametrize(("y", "left"), [(2.1, "chair-west"), (-2.1, "chair-east")])
def test_with_no_pose_things_are_seen_from_the_open_floor(y, left):
    scene = scan(thing("chair-west", -0.5, y, size=CHAIR), thing("chair-east", 0.5, y, size=CHAIR))
    assert meant(scene, "the chair on the left") == left


def test_where_the_room_does_not_tell_the_robot_asks():
    scene = scan(thing("chair-west", -0.5, 0, size=CHAIR), thing("chair-east", 0.5, 0, size=CHAIR))
    assert meant(scene, "the chair on the left") == "Ambiguous"


def test_a_bed_is_seen_from_its_foot():
    bed = thing("bed", 2, 0, size=(2, 1.6, 0.5))
    pillows = [thing(f"pillow-{y}", 2.7, y, 0.5, (0.4, 0.6, 0.15)) for y in (-0.4, 0.4)]
    ranking = ranked_as_prose(scan(bed, *pillows), "Stand at the foot of the bed. It's the pillow on the left.")
    assert ranking[0].entity.id == "pillow-0.4"
