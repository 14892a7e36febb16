import pytest

from tests.grounding.worlds import GRAMMAR


def tree(description):
    """Such as "red CUP [on TABLE] <facing DOOR>"."""
    parts = [*description.modifiers, *(f"!{word}" for word in description.excluded), description.noun.upper()]
    parts += [f"#{description.among}"] if description.among else []
    for relation in description.relations:
        name = "!" * relation.negated + "~" * relation.converse + relation.preposition
        parts.append(f"[{name} {' & '.join(map(tree, relation.landmarks))}]")
    return " ".join(parts + [f"<{said.preposition} {tree(said.landmarks[0])}>" for said in description.view])


def trees(text):
    return [tree(reading) for reading in GRAMMAR.descriptions(text)]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("the red cup that is directly to the left of the kettle", "red CUP [left_of KETTLE]"),
        ("the cup right behind the kettle", "CUP [behind KETTLE]"),
        ("the cup between the plate and the bowl", "CUP [between PLATE & BOWL]"),
        ("the blue and white cup", "blue white CUP"),
        ("the cup that is not red", "!red CUP"),
        ("the cup on the left table", "CUP [on left TABLE]"),
        ("the box in the upper left corner", "highest left BOX"),
        ("the lamp on the right-hand side of the bed", "LAMP [right_side_of BED]"),
        ("the chair on the left side of the room", "left CHAIR"),
        ("the chair in the corner", "CHAIR [corner_of ROOM]"),
        ("the cup on my left", "CUP [left_side_of SPEAKER]"),
        ("the lamp to the sofa's right", "LAMP [own_right SOFA]"),
        ("the smaller of the two windows", "smaller WINDOW #2"),
        ("the middle of the table", "AREA [middle_of TABLE]"),
        ("the second chair from the door", "second CHAIR [closest_to DOOR]"),
        ("the chair closest to the end of the table", "CHAIR [end_of TABLE]"),
        ("the table with a cup on it", "TABLE [~on CUP]"),
        ("the table with nothing on top", "TABLE [!~on THING]"),
        ("the chair without a bag", "CHAIR [!with BAG]"),
        ("the chair by itself", "lone CHAIR"),
        ("the chair facing the door", "CHAIR [facing DOOR]"),
        ("the left chair if you are facing the door", "left CHAIR <facing DOOR>"),
        ("the back chair with the door on your left", "back CHAIR <right_of DOOR>"),
        ("the person wearing a blue jacket in the hallway", "wearing blue jacket PERSON [in HALLWAY]"),
        ("something to eat", "EDIBLE"),
    ],
)
def test_the_likeliest_reading(text, first):
    assert trees(text)[0] == first


def test_every_attachment_is_kept_the_nearest_first():
    assert trees("the book on the desk in the office") == ["BOOK [on DESK [in OFFICE]]", "BOOK [on DESK] [in OFFICE]"]


@pytest.mark.parametrize(
    "text", ["the cup with me", "the cup on", "the cup because", "left of", 'the cup "on" the table']
)
def test_words_that_do_not_add_up_are_no_description(text):
    assert not any("CUP" in found for found in trees(text))
