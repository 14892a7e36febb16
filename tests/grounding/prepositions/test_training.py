import numpy as np

from grammar.semantic_tree import OUTSIDE
from grounding.composition.wording import RANKING
from grounding.prepositions import LEARNED
from grounding.prepositions.model import shipped
from grounding.prepositions.training.examples import examples
from grounding.prepositions.training.fitting import fit
from lexicon.words import WORDS

UNSEEN = examples(np.random.default_rng(99), 12)


def f1(network, preposition):
    column = LEARNED.index(preposition)
    asked = UNSEEN.asked[:, column] > 0
    said, holds = (
        (network.hidden(UNSEEN.inputs) @ network.outputs)[asked, column] > 0,
        UNSEEN.verdicts[asked, column] > 0.5,
    )
    return 2 * (said & holds).sum() / (said.sum() + holds.sum())


def test_the_shipped_weights_agree_with_the_judges_in_other_rooms():
    """It fails if the features or the judges change and the weights are not rebuilt."""
    assert UNSEEN.names == LEARNED
    hard = {"in": 0.7, "facing": 0.6, "facing_away": 0.6}
    assert [name for name in LEARNED if f1(shipped(), name) < hard.get(name, 0.8)] == []


def test_training_learns_and_is_repeatable():
    def trained():
        random = np.random.default_rng(0)
        return fit(random, examples(random, 12), epochs=12)

    network = trained()
    assert min(f1(network, name) for name in ("near", "left_of", "above")) > 0.75
    assert np.array_equal(network.outputs, trained().outputs)


def test_every_phrase_of_the_lexicon_has_a_meaning():
    assert WORDS.prepositions.keys() <= {*LEARNED, *RANKING, OUTSIDE}
