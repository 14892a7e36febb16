import numpy as np
import onnxruntime
import pytest
from safetensors.numpy import load_file

from grounding.vision.dino import dino_graph

torch = pytest.importorskip("torch", reason="needs the train extra")
transformers = pytest.importorskip("transformers", reason="needs the train extra")


def test_the_graph_computes_what_transformers_does(tmp_path):
    """Random weights have no outliers, so 8 bits cost little, and a wrong step shows."""
    torch.manual_seed(0)
    config = transformers.Dinov2Config(hidden_size=128, num_attention_heads=2, num_hidden_layers=2, image_size=98)
    model, images = transformers.Dinov2Model(config).eval().requires_grad_(False), torch.randn(1, 3, 42, 42)
    for name, weight in model.named_parameters():
        weight.normal_(std=weight[0].numel() ** -0.5 if name.endswith("weight") else 0.7)
    model.save_pretrained(tmp_path)
    weights = load_file(tmp_path / "model.safetensors")
    (token,) = onnxruntime.InferenceSession(dino_graph(weights, 42)).run(["token"], {"images": images.numpy()})
    expected = model(images).pooler_output.numpy()
    assert np.linalg.norm(token - expected) < 0.03 * np.linalg.norm(expected)
