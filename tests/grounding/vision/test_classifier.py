import numpy as np
import pytest

from grounding.vision.classifier import Classifier, Naming

SIZE = 64
CENTRES = dict(zip(("mug", "tea", "pear", "never"), np.random.default_rng(0).normal(0, 0.15, (4, SIZE)), strict=True))


def views(noun, count, seed):
    """Views differ mostly along the first axis, by far more than nouns do."""
    random = np.random.default_rng(seed)
    spread = np.append(1.5, np.full(SIZE - 1, 0.01))
    return (
        CENTRES[noun] + spread * random.normal(size=(count, 1, SIZE)) + random.normal(0, 0.002, (count, 3, SIZE))
    ).astype(np.float32)


def taught(*nouns):
    return Classifier(np.repeat(nouns, 5).tolist(), np.vstack([views(noun, 5, len(noun)) for noun in nouns]))


@pytest.mark.parametrize("nouns", [("mug",), ("mug", "tea", "pear")])
def test_it_overlooks_how_views_differ_and_knows_what_it_was_not_taught(nouns):
    classifier = taught(*nouns)
    for noun in (*nouns, "never"):
        names = {classifier.name(view[:1]).name for view in views(noun, 10, 99)}
        assert names == {noun if noun in nouns else None}


def test_two_nouns_for_one_look_share_the_probability():
    same = views("mug", 5, 1)
    naming = Classifier(["mug"] * 5 + ["cup"] * 5, np.vstack([same, same])).name(same[0, :1])
    assert dict(naming.nouns) == pytest.approx({"mug": 0.5, "cup": 0.5}, abs=0.01)


def test_teaching_one_view_again_does_not_narrow_a_noun():
    view = views("mug", 1, 1)
    near = view[0, :1] + 0.1
    once, often = Classifier(["mug"], view), Classifier(["mug"] * 20, np.repeat(view, 20, axis=0))
    assert often.name(near) == once.name(near)


def test_with_nothing_taught_all_is_unknown():
    assert (Naming().name, Naming().unknown) == (None, 1.0)
