import numpy as np
import pytest
from safetensors.numpy import save_file

from agent.errors import ModelError
from agent.models import ModelStore
from agent.vision.networks import Encoder
from agent.vision.recognizer import prepare
from grounding.vision.encoder import TOKEN_SIDE

Y, X = np.mgrid[:TOKEN_SIDE, :TOKEN_SIDE]
DISC = np.stack([X, Y, 255 * (np.hypot(X - 50, Y - 90) < 35)], axis=-1).astype(np.uint8)
TOKEN = [-25, 9, -5, -43, 22, -24, -5, -41, 65, 87, -29, 36, -5, 19, -19, -38, -59, -34, -34, 24, 96, -41, 65, -2]
"""Thousandths: how the unit class token of `DISC` begins, by transformers in 32 bits."""
TOKEN_WIDTH = 384


def test_the_published_weights_give_the_known_token_whatever_else_is_in_the_batch():
    encoder = Encoder()
    (alone,), (_, second) = encoder.features(DISC[None]), encoder.features(np.stack([255 - DISC, DISC]))
    assert np.corrcoef(alone[-TOKEN_WIDTH:][: len(TOKEN)], TOKEN)[0, 1] > 0.95
    assert second == pytest.approx(alone, abs=1e-4)


def test_class_counts_need_only_the_resnet(monkeypatch):
    monkeypatch.setenv("DEIXIS_DINO", "not a model")
    assert Encoder().class_counts(DISC)
    with pytest.raises(ModelError, match="neither a folder nor a hub name"):
        prepare(ModelStore())


def test_another_kind_of_model_is_refused(tmp_path, monkeypatch):
    save_file({"other.weight": np.zeros(1)}, tmp_path / "model.safetensors")
    monkeypatch.setenv("DEIXIS_RESNET", str(tmp_path))
    with pytest.raises(ModelError, match="is not a ResNet as timm saves it"):
        prepare(ModelStore(tmp_path / "models"))
