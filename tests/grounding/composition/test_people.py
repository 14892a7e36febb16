import pytest

from grounding.world.entities import Person
from tests.grounding.worlds import listed, meant, scene_of


def person(name, x, **more):
    return Person(id=name.lower(), name=name, position=(x, 2.0), **more)


PEOPLE = scene_of(
    person("Ada", 0, pose="standing", gesture="raising their left arm", clothes="blue shirt and red jacket"),
    person("Bo", 1, pose="Sitting", gesture="right_hand_raised", clothes="a gray T-shirt"),
    person("Cy", 2, pose="lying down", gesture="pointing to the left", clothes="yellow blouse"),
    person("Di", 3, pose="standing", gesture="waving", clothes="yellow and white blouse"),
)


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("the person raising their left arm", "ada"),
        ("the person raising their right arm", "bo"),
        ("the person who is raising his right hand", "bo"),
        ("the person pointing to the left", "cy"),
        ("the person pointing to the right", "Absent"),
        ("the person pointing to the right near Bo", "Absent"),
        ("the person on the left", "ada"),
        ("the lying person", "cy"),
        ("the person lying down", "cy"),
        ("the seated person", "bo"),
        ("the waving person", "di"),
        ("the person wearing a red jacket", "ada"),
        ("the person wearing a blue jacket", "Absent"),
        ("the guy with the grey t shirt", "bo"),
        ("the person in a white blouse", "di"),
        ("the person named Cy", "cy"),
        ("the standing person who is not waving", "ada"),
    ],
)
def test_people_by_pose_gesture_and_clothes(text, id):
    assert meant(PEOPLE, text) == id


def test_people_are_counted_in_the_plural():
    assert listed(PEOPLE, "people wearing yellow blouses") == {"cy", "di"}
    assert listed(PEOPLE, "standing persons") == {"ada", "di"}


def test_clothes_that_nobody_reported_are_asked_about_and_rival_no_match():
    stranger = person("Ed", 4)
    assert meant(scene_of(stranger), "the person wearing a red jacket") == "Ambiguous"
    assert meant(scene_of(stranger, *PEOPLE.world.people), "the person wearing a red jacket") == "ada"
