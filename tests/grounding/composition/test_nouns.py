from dataclasses import replace

import numpy as np
import pytest

from lexicon.similarity import WordSimilarity
from tests.grounding.worlds import TABLE, grounder_of, listed, meant, on_table, readings, scene_of, thing

SCENE = scene_of(
    TABLE,
    thing("sofa", 3, 0, size=(2, 0.9, 0.8)),
    thing("bin", -3, 0, size=(0.3, 0.3, 0.6), name="waste basket"),
    on_table("cup", -0.6),
    on_table("coke", -0.4, aliases=("fizzy stuff",)),
    on_table("apple", -0.2),
    on_table("works", 0, name="green works", category="cleaning supplies"),
    on_table("glasses", 0.2),
    on_table("tictac", 0.4, category="snack"),
)


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("the mug", "cup"),
        ("the couch", "sofa"),
        ("the fizzy stuff", "coke"),
        ("something to drink", "coke"),
        ("the fruit", "apple"),
        ("the green works", "works"),
        ("a cleaning supply", "works"),
        ("the wastebasket", "bin"),
        ("the coat", "Absent"),
        ("the glass", "Absent"),
        ("the glorp", "Unknown"),
        ("the desk", "Ambiguous"),
    ],
)
def test_what_a_noun_names(text, id):
    assert meant(SCENE, text) == id


def test_categories_are_listed_in_the_plural():
    assert listed(SCENE, "the snacks") == {"tictac"}
    assert listed(SCENE, "the cleaning supplies") == {"works"}
    assert listed(SCENE, "the desks") == set()


def test_a_world_s_own_categories_outrank_the_lexicon_s():
    scene = scene_of(on_table("curry", 0, category="food"), on_table("pear", 1, category="fruit"), on_table("egg", 2))
    assert listed(scene, "food") == {"curry", "egg"}
    assert listed(scene, "something to eat") >= {"pear", "egg"}


def test_a_synonym_yields_to_the_very_name_but_a_longer_name_is_asked_about():
    scene = scene_of(TABLE, on_table("cup", 0), on_table("mug", 0.3), thing("low", 3, 0, name="coffee table"))
    assert meant(scene, "the mug") == "mug"
    assert meant(scene, "the table") == "Ambiguous"


def test_a_detector_s_classes_are_inverted_by_bayes_rule():
    sure = on_table("a", 0, name="bowl", classes=(("bowl", 0.7), ("cup", 0.3)))
    unsure = on_table("b", 0.4, name="cup", classes=(("cup", 0.6), ("vase", 0.4)))
    scene = scene_of(TABLE, sure, unsure)
    assert [found.entity.id for found in grounder_of(scene).rank(readings(scene, "the cup"))] == ["b", "a"]
    assert meant(scene, "the bowl") == "a"
    assert meant(scene, "the vase") == "Ambiguous"


def test_similarity_only_ever_asks_and_only_about_unknown_words():
    def all_like_coke(texts):
        return np.array([(1.0, 0.0) if text in ("coke", "coat", "pepsi") else (0.0, 1.0) for text in texts])

    scene = replace(SCENE, world=SCENE.world.having_learned(WordSimilarity(all_like_coke)))
    assert meant(scene, "the pepsi") == meant(scene, "a pepsi") == "Ambiguous"
    assert meant(scene, "the coat") == "Absent"
