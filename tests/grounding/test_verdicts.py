from dataclasses import replace

from grounding.prepositions.model import Prepositions
from grounding.verdicts import adapted, from_correction, truths, verdict
from tests.grounding.worlds import TABLE, grounder_of, listed, meant, on_table, readings, scene_of

PLATE = on_table("plate", -0.6, size=(0.2, 0.2, 0.02))
CUPS = {gap: on_table(f"cup-{gap}", -0.46 + gap) for gap in (0.03, 0.3, 0.65, 1.2)}
SCENE = scene_of(TABLE, PLATE, *CUPS.values())


def judged(gap, holds, preposition="next_to"):
    return verdict(grounder_of(SCENE), preposition, CUPS[gap], [PLATE], holds)


def taught(*verdicts, scene=SCENE):
    return replace(scene, world=scene.world.having_learned(adapted(Prepositions(), verdicts)))


def test_one_judgement_moves_the_boundary_and_little_else():
    assert listed(SCENE, "the cups next to the plate") == {"cup-0.03", "cup-0.3"}
    assert listed(taught(judged(0.3, False)), "the cups next to the plate") == {"cup-0.03"}
    assert listed(taught(judged(0.65, True)), "the cups next to the plate") == {"cup-0.03", "cup-0.3", "cup-0.65"}
    assert listed(taught(judged(0.3, False)), "the cups near the plate") == listed(SCENE, "the cups near the plate")


def test_it_carries_over_to_other_things_elsewhere():
    other = scene_of(TABLE, on_table("book", 0.5, 0.1, size=(0.2, 0.16, 0.03)), on_table("apple", 0.03, 0.1))
    assert meant(other, "the apple next to the book") == "apple"
    assert meant(taught(judged(0.3, False), scene=other), "the apple next to the book") != "apple"


def test_a_later_verdict_replaces_an_earlier_one():
    model = adapted(adapted(Prepositions(), [judged(0.3, False)]), [judged(0.3, True)])
    assert truths(model, [judged(0.3, True)])[0] > 0.9


def test_a_correction_teaches_only_where_the_preposition_was_in_doubt():
    def lesson(text, wrong, right):
        found = from_correction(grounder_of(SCENE), readings(SCENE, text)[0], CUPS[wrong], CUPS[right])
        return [(one.preposition, one.holds) for one in found]

    assert lesson("the cup next to the plate", 0.03, 0.65) == [("next_to", True)]
    assert lesson("the cup left of the plate", 0.03, 0.65) == []
    assert lesson("the cup", 0.03, 0.65) == []
