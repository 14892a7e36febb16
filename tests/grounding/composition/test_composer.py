import pytest

from grounding.composition.relations import Relations
from grounding.discourse import Discourse
from grounding.world.entities import Person, Place
from tests.grounding.worlds import TABLE, listed, meant, on_table, ranked_as_prose, scene_of, thing

SHELF = scene_of(
    TABLE,
    on_table("book-red", -0.5, color="red"),
    on_table("book-blue", 0, color="blue"),
    on_table("juice", 0.3, name="orange juice"),
    on_table("pear", 0.6, color="green"),
)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("any book except the red one", "book-blue"),
        ("the book that is not the blue one", "book-red"),
        ("a book other than the left one", "book-blue"),
        ("a book but not the blue book", "book-red"),
        ("a book, not the red one", "book-blue"),
        ("the pear but not the banana", "pear"),
        ("any book except the quarto", "Unknown"),
        ("any pear except the green one", "Absent"),
    ],
)
def test_an_exception_is_never_what_is_taken(text, result):
    assert meant(SHELF, text) == result


def test_a_colour_that_is_also_a_noun_picks_no_thing_of_that_colour():
    assert meant(SHELF, "the orange") == meant(SHELF, "the olive") == "Ambiguous"
    assert meant(SHELF, "the green one") == "pear"
    assert meant(scene_of(*SHELF.world.things, on_table("orange", 0.7, 0.3)), "the orange") == "orange"


def test_an_ordinal_with_no_end_to_count_from_is_asked_about():
    assert meant(SHELF, "the second book") == "Ambiguous"
    assert meant(SHELF, "the third book") == "Absent"


def test_the_middle_of_three_is_one_of_them():
    cups = [on_table(f"cup-{index}", x) for index, x in enumerate((-0.4, 0, 0.4))]
    others = thing("bag", 0, 0, size=(0.3, 0.2, 0.4)), on_table("pen", 0.7), on_table("key", -0.7)
    assert meant(scene_of(TABLE, *cups, *others), "the middle of the three cups") == "cup-1"


def test_what_is_on_the_robot_s_right_is_not_on_its_left():
    scene = scene_of(thing("ball", 1.5, -1.2))
    assert meant(scene, "the ball on your right") == "ball"
    assert meant(scene, "the ball on your left") == "Absent"
    around = scene_of(thing("ball-east", 1.5, -1.5), thing("ball-west", -1.5, -1.5))
    assert meant(around, "the ball on your left") == "ball-west"


def test_the_own_side_of_a_thing_with_no_front_is_asked_about():
    scene = scene_of(TABLE, on_table("cup-1", -0.3), on_table("jar", 0), on_table("cup-2", 0.3))
    assert meant(scene, "the cup on the jar's left") == "Ambiguous"


def test_a_woman_is_anyone_who_is_not_said_to_be_otherwise_but_is_not_counted():
    tom, kim = (
        Person(id="tom", name="Tom", position=(1, 1), aliases=("man",)),
        Person(id="kim", name="Kim", position=(2, 1)),
    )
    assert meant(scene_of(tom, kim), "the lady") == "kim"
    assert meant(scene_of(tom, kim), "the gentleman") == "tom"
    assert meant(scene_of(tom), "the woman") == "Absent"
    assert listed(scene_of(tom, kim), "the women") == set()


def test_a_pair_of_nouns_is_judged_once_however_often_it_is_said(monkeypatch):
    judge, calls = Relations.judge, []
    monkeypatch.setattr(Relations, "judge", lambda *arguments: calls.append(arguments[1]) or judge(*arguments))
    assert ranked_as_prose(SHELF, "the book" + " near the book" * 16)
    assert len(calls) == 1


def test_prose_heeds_an_exception():
    assert ranked_as_prose(SHELF, "um, any book except the red one I guess")[0].entity.id == "book-blue"


def test_a_name_may_begin_like_a_preposition():
    place = Place(name="front of house", outline=((-1, -1), (-0.25, -1), (-0.25, 1), (-1, 1)))
    assert meant(scene_of(*SHELF.world.things, place), "the book in the front of house") == "book-red"


ROOMS = scene_of(
    Place(name="house", outline=((-4, -4), (6, -4), (6, 4), (-4, 4))),
    Place(name="dining area", outline=((-4, -4), (4, -4), (4, 4), (-4, 4))),
    Place(name="store room", outline=((4, -4), (6, -4), (6, 4), (4, 4))),
    thing("chair-near", 1, -1, size=(0.5, 0.5, 0.9)),
    thing("chair-far", 5, 3, size=(0.5, 0.5, 0.9)),
    thing("box", 5, 0),
)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("the biggest room", "place:dining area"),
        ("the other room", "place:store room"),
        ("the room with the box", "place:store room"),
        ("the nearest chair", "chair-near"),
        ("the chair outside the store room", "chair-near"),
    ],
)
def test_rooms(text, result):
    assert meant(ROOMS, text) == result


def test_the_other_needs_one_that_came_before():
    far = thing("table-far", 5, 0, size=TABLE.box.size), on_table("cup-far", 5)
    scene = scene_of(TABLE, on_table("cup", 0), *far)
    assert meant(scene, "a cup from the other table") == "Ambiguous"
    assert meant(scene, "a cup from the other table", discourse=Discourse(place="table")) == "cup-far"
