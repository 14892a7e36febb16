"""An ONNX graph from `images` to rows of numbers, written one node at a time."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper

RUNTIME_DOMAIN = "com.microsoft"
"""Of the operators that ONNX Runtime adds to the standard."""
_OPSETS, _IR_VERSION = {"": 17, RUNTIME_DOMAIN: 1}, 8


class Graph:
    """Each method that adds a value returns its name."""

    def __init__(self) -> None:
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._outputs: list[str] = []

    def node(self, operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        self._outputs += [output] if output else []
        name = output or f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, values: ArrayLike, kind: type = np.float32) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(values, kind), name))
        return name

    def serialised(self, *shape: int | str) -> bytes:
        """`shape` is that of `images`."""
        images = helper.make_tensor_value_info("images", TensorProto.FLOAT, shape)
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, [shape[0], None]) for name in self._outputs]
        graph = helper.make_graph(self._nodes, "encoder", [images], outputs, self._constants)
        opsets = [helper.make_opsetid(*opset) for opset in _OPSETS.items()]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION).SerializeToString())
