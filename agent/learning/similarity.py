"""Gives each world the similarity of words, where its model has been downloaded."""

import logging
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from agent.learning import Learner
from agent.models import ModelStore, cause
from grounding.world.model import World
from lexicon.similarity import Vectors, WordSimilarity

MODEL = "Xenova/all-MiniLM-L6-v2"
FILES = "onnx/model_quantized.onnx", "tokenizer.json"
MAX_TOKENS = 16

log = logging.getLogger(__name__)


class Similarity(Learner):
    """The model is loaded at the first word that nothing else accounts for."""

    def recall(self, world: World) -> World:
        return world.having_learned(WordSimilarity(lambda texts: self._encode(texts)))

    @cached_property
    def _encode(self) -> Callable[[Sequence[str]], Vectors | None]:
        folder = ModelStore().stored(MODEL, FILES)
        if folder is None:
            log.warning('to have unknown words matched by meaning, run "deixis download" once')
            return lambda texts: None
        try:
            return encoder(folder)
        except Exception as error:  # ONNX Runtime and tokenizers raise no narrower class.
            log.warning("the model in %s is damaged, so delete it: %s", folder, cause(error))
            return lambda texts: None


def encoder(folder: Path) -> Callable[[Sequence[str]], Vectors]:
    """The mean of the token vectors, at unit length."""
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(folder / FILES[0], options, providers=["CPUExecutionProvider"])
    tokenizer = Tokenizer.from_file(str(folder / FILES[1]))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)

    def encode(text: str) -> Vectors:
        # One text a run: the model is quantised for each input, so a batch would make them depend on each other.
        ids = np.array([tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))

    return lambda texts: np.array([encode(text) for text in texts])
