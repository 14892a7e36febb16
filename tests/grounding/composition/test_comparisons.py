import pytest

from tests.grounding.worlds import TABLE, listed, meant, on_table, scene_of, thing

ROW = scene_of(TABLE, *(on_table(f"cup-{row}", 0.3 * row - 0.9) for row in range(1, 6)))
MIXED = scene_of(
    TABLE,
    on_table("box", -0.6, size=(0.3, 0.25, 0.2), weight=0.3, rgb=(230, 230, 225)),
    on_table("bottle", -0.2, size=(0.08, 0.08, 0.32), weight=1.0, rgb=(20, 60, 20)),
    on_table("book", 0.1, size=(0.2, 0.14, 0.015), weight=0.4, rgb=(150, 40, 40)),
    on_table("dice", 0.4, size=(0.03, 0.03, 0.03), weight=0.01, rgb=(150, 150, 150)),
    thing("wardrobe", 3, 0, size=(1, 0.6, 2)),
)


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("the left cup", "cup-1"),
        ("the cup on the far right", "cup-5"),
        ("the middle cup", "cup-3"),
        ("the second cup from the left", "cup-2"),
        ("the cup second from the right", "cup-4"),
        ("the middle of the five cups", "cup-3"),
        ("the sixth cup from the left", "Absent"),
        ("the biggest cup", "Ambiguous"),
    ],
)
def test_places_in_a_row(text, id):
    assert meant(ROW, text) == id


@pytest.mark.parametrize(
    ("word", "id"),
    [
        ("largest", "box"),
        ("smallest", "dice"),
        ("second biggest", "bottle"),
        ("tallest", "bottle"),
        ("thinnest", "book"),
        ("heaviest", "bottle"),
        ("lightest", "dice"),
        ("darkest", "bottle"),
        ("palest", "box"),
    ],
)
def test_superlatives_are_among_what_the_rest_leaves(word, id):
    assert meant(MIXED, f"the {word} object on the table") == id


def test_a_count_takes_that_many_of_the_leaders():
    assert listed(MIXED, "the two biggest objects on the table") == {"box", "bottle"}


def test_a_group_is_the_tightest_of_its_size():
    cups = [on_table(f"cup-{row}", x) for row, x in enumerate((-0.75, -0.6, -0.45, 0.2, 0.75))]
    scene = scene_of(TABLE, *cups)
    assert meant(scene, "the middle of the three cups") == "cup-1"
    assert meant(scene, "the rightmost of the three cups") == "cup-2"


def test_a_near_tie_and_an_unknown_measure_are_asked_about():
    scene = scene_of(TABLE, on_table("cup-a", 0, weight=0.2), on_table("cup-b", 0.3, size=(0.08, 0.08, 0.102)))
    assert meant(scene, "the bigger cup") == meant(scene, "the heaviest cup") == "Ambiguous"


def test_a_box_alone_does_not_show_that_a_thing_is_round():
    scene = scene_of(TABLE, thing("table-square", 3, 0, size=(0.8, 0.8, 0.75)))
    assert meant(scene, "the round table") == "Ambiguous"
    assert meant(scene, "the long table") == "table"
