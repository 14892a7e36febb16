import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar.prose import MAX_CHARACTERS
from tests.grammar.test_descriptions import tree
from tests.grounding.worlds import READER, ranked_as_prose, scan, thing

IDS = "stool-a", "stool-b", "stool-c", "heater", "whiteboard", "door", "bag", "towel-a", "towel-b"
ROOM = scan(*(thing(id, row / 2 - 2, row % 3 - 1) for row, id in enumerate(IDS)))


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Okay so please pick the stool, um, that sits right by the heater.", "STOOL [near HEATER]"),
        ("Look at the door. The stool I mean is red. It is on the right.", "red right STOOL <facing DOOR>"),
        (
            "Stand by the heater looking at the stools; the correct one is leftmost",
            "leftmost STOOLS <near HEATER> <facing STOOLS>",
        ),
        ("A bag is lying under this stool", "STOOL [~under lying BAG]"),
        ("The stool which doesn't have a bag on it", "STOOL [!~on BAG]"),
        ("Of the three stools, take the tallest", "tallest STOOLS #3"),
        ("the heap of towels beneath the white board", "TOWELS [under WHITEBOARD]"),
        ("the stool nearest the haeter", "STOOL [closest_to HEATER]"),
        ("the 2nd stool from the left", "left second STOOL"),
        ("The stool on the left facing the door", "left STOOL <facing DOOR>"),
        ("With the door behind you, the front stool", "front STOOL <facing_away DOOR>"),
        ("The stool beside the red one", "STOOL [next_to red STOOL]"),
        ("The stool. I forgot a bag.", "STOOL [around BAG]"),
    ],
)
def test_untidy_words_give_a_description(text, first):
    assert tree(READER.read(text, ROOM.world.index)[0]) == first


@pytest.mark.parametrize("text", ["", "?!", "please do", "stool " * MAX_CHARACTERS])
def test_nothing_is_made_of_no_description_or_too_long_a_one(text):
    assert READER.read(text, ROOM.world.index) == ()


WORDS = (
    "the stool stools one it door room floor left middle second of two on in with not facing between and closest to "
    "from is this you corner side front red biggest , . no nothing standing at my foot bed's glorp wearing something"
)


@given(st.lists(st.sampled_from(WORDS.split()), max_size=25))
def test_any_jumble_of_words_is_ranked_or_not_understood(words):
    assert sum(found.probability for found in ranked_as_prose(ROOM, " ".join(words))) <= 1 + 1e-9
