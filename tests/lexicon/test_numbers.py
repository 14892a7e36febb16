import math

import pytest

from lexicon.names import endings, name_key, plural, singular
from lexicon.numbers import Quantity, read_number, read_quantity


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("zero", 0),
        ("forty five", 45),
        ("a hundred and eighty", 180),
        ("two and a half", 2.5),
        (".5", 0.5),
        ("five forty", None),
    ],
)
def test_numbers(text, number):
    assert read_number(text.split()) == number


def test_amounts_are_in_metres_and_radians():
    assert read_quantity(["half", "a", "metre"]) == Quantity(0.5, "m")
    assert read_quantity(["90", "degrees"]) == Quantity(pytest.approx(math.pi / 2), "rad")
    assert read_quantity(["3"]) == Quantity(3)
    assert read_quantity(["many", "metres"]) is None


def test_a_name_has_one_key():
    assert {name_key(name) for name in ("Lab-2", "the lab two", "LAB 2")} == {"lab 2"}
    assert name_key("Kyle\u2019s office") == name_key("kyles office")
    assert endings("small coffee table 2")[1:] == ["small coffee table", "coffee table", "table"]


@pytest.mark.parametrize("pair", ["cup/cups", "wine glass/wine glasses", "berry/berries", "key/keys", "shelf/shelves"])
def test_plurals(pair):
    one, many = pair.split("/")
    assert (plural(one), singular(many), singular(one)) == (many, one, one)
