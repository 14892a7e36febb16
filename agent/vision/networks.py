"""The pretrained networks. Each is downloaded, and turned into a graph, only when it is first needed."""

import hashlib
import os
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path

from agent.errors import ModelError
from agent.models import ModelStore, cause
from grounding.vision.camera import Pixels
from grounding.vision.encoder import TOKEN_SIDE, Network, scene_classes, view_features
from grounding.world.geometry import Floats

DEFAULT_RESNET, DEFAULT_DINO = "timm/resnet18.a1_in1k", "facebook/dinov2-small"
RECIPE = "onnx-3"
"""Names the graphs and the features that come from them. Change it with either, and both are made anew."""
_WEIGHTS, _GRAPH = "model.safetensors", "graph.onnx"

Weights = Mapping[str, Floats]


class Encoder:
    def __init__(self, store: ModelStore | None = None) -> None:
        self._store = store or ModelStore()

    def features(self, squares: Pixels) -> Floats:
        return view_features(self._resnet, self._dino, squares)

    def class_counts(self, image: Pixels) -> dict[int, int]:
        return scene_classes(self._resnet, image)

    def graphs(self) -> tuple[Path, Path]:
        return self._resnet_file, self._dino_file

    def key(self) -> str:
        """The same for encoders that give the same features."""
        return hashlib.sha256(os.fsencode("/".join(path.parent.name for path in self.graphs()))).hexdigest()[:10]

    @cached_property
    def _resnet(self) -> Network:
        return Network(self._resnet_file)

    @cached_property
    def _dino(self) -> Network:
        return Network(self._dino_file)

    @cached_property
    def _resnet_file(self) -> Path:
        def graph(weights: Weights) -> bytes:
            # The builders are imported late because onnx is slow to import, and only a first run needs it.
            from grounding.vision.resnet import resnet_graph

            return resnet_graph(weights)

        return _graph_file(self._store, os.environ.get("DEIXIS_RESNET") or DEFAULT_RESNET, "ResNet", "timm", graph)

    @cached_property
    def _dino_file(self) -> Path:
        def graph(weights: Weights) -> bytes:
            from grounding.vision.dino import dino_graph

            return dino_graph(weights, TOKEN_SIDE)

        return _graph_file(self._store, os.environ.get("DEIXIS_DINO") or DEFAULT_DINO, "DINOv2", "transformers", graph)


def _graph_file(store: ModelStore, model: str, kind: str, library: str, graph: Callable[[Weights], bytes]) -> Path:
    source = store.fetch(model, [_WEIGHTS])

    def build(folder: Path) -> None:
        from safetensors import SafetensorError
        from safetensors.numpy import load_file

        try:
            built = graph(load_file(source / _WEIGHTS))
        except KeyError as error:
            raise ModelError(f"the model in {source} is not a {kind} as {library} saves it: it lacks {error}") from None
        except (OSError, SafetensorError) as error:
            raise ModelError(f"cannot read the model in {source}: {cause(error)}") from None
        (folder / _GRAPH).write_bytes(built)

    return store.derive(source, f"{kind.lower()}-{RECIPE}", build) / _GRAPH
