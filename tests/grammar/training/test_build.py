"""Trains a tiny parser from random weights, exports it, and runs it as the shipped one is run."""

from types import SimpleNamespace

import numpy as np
import pytest

from grammar.chart import SHIPPED, TOKENIZER, ChartParser
from grammar.training.notation import read_example
from grammar.trees import leaves
from tests.grammar.reading import SKILLS

torch = pytest.importorskip("torch", reason="needs the train extra")
pytest.importorskip("benepar", reason="needs the train extra")

SENTENCES = [
    "please {go go to {DST {NP the kitchen}}}",
    "{bring get {DST {NP me}} {OBJ {NP a cup}}}",
    "{chat i like tea}",
]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    from transformers import BertConfig, BertModel, BertTokenizerFast

    folder = tmp_path_factory.mktemp("encoder")
    words = (SHIPPED / TOKENIZER).read_text(encoding="utf-8").splitlines()
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained(folder)
    BertTokenizerFast(vocab={word: index for index, word in enumerate(words)}).save_pretrained(folder)
    return str(folder)


def test_a_tiny_parser_learns_its_sentences_and_survives_export(encoder, tmp_path):
    from grammar.training.export import export
    from grammar.training.fitting import BATCH, fit, new_parser

    examples = [read_example(sentence) for sentence in SENTENCES]
    trained = new_parser(encoder, 1, examples)
    fit(trained, examples * (40 * BATCH), seed=0)
    export(trained, tmp_path)
    exported = ChartParser(tmp_path)
    for example in examples:
        (clause,), (meant,) = exported.parse(example.tokens)[0].tree.children, example.tree.children
        assert (clause.act, clause.start, clause.end) == (meant.act, meant.start, meant.end)
        assert [(it.label, it.start, it.end) for it in clause.children] == [
            (it.label, it.start, it.end) for it in meant.children
        ]

    tokens = read_example("um, fetch Zorblax the kettle from over there").tokens
    words = SimpleNamespace(words=leaves(tokens), space_after=[True] * len(tokens), tree=None)
    with torch.no_grad():
        exact = trained(trained.pad_encoded([trained.encode(words)]))[0][0, :, :, 1:].numpy()
    assert np.abs(exported.scores(tokens)[0] - exact).mean() < 0.1


def test_the_whole_recipe_writes_a_calibrated_parser(encoder, tmp_path):
    from grammar.training.build import build

    build(tmp_path, SKILLS, encoder, layers=1, sentences=100, seed=0)
    settings = ChartParser(tmp_path).settings
    assert "bring" in settings["acts"] and len(settings["calibration"]) == 2
