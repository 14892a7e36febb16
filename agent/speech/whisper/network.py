"""Whisper's encoder and decoder, as few operations on samples and tokens."""

import os
from collections.abc import Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from scipy.special import softmax

from agent.errors import ModelError
from agent.models import ModelStore, cause
from agent.speech.recognizer import SAMPLE_RATE, Samples
from agent.speech.whisper.alternatives import Step, unrepeated

FILES = ("config.json", "tokenizer.json", "model.safetensors", "model-*.safetensors", "model.bin", "vocabulary.*")
"""Those of a Transformers checkpoint, and those of a model that is already in CTranslate2's format."""

FULL_WINDOW = 30
"""Seconds: the most that the encoder has positions for."""

TRAILING_SILENCE = 1.5
"""Seconds of window after the speech, at the least, which tell Whisper that it has ended."""

BASE_TOKENS, TOKENS_PER_SECOND = 6, 6
"""Nobody says more than this, so a text that reaches it is a loop."""

MAX_POSITIONS = 448
"""Tokens that the decoder has room for, prompt included."""

CANDIDATES = 16
"""Tokens weighed at each step. The rest are too unlikely to be rivals."""

BEAM = 5
"""Whisper's own default. Several of them go to punctuation, so fewer would leave no choice of words."""

THREADS = min(max((os.cpu_count() or 1) // 2, 1), 4)
"""For each of two workers, so that looking for "stop" never waits for a long command. More than 4 gain little."""


@dataclass(frozen=True, eq=False)
class Encoded:
    features: ctranslate2.StorageView
    seconds: float


@dataclass(frozen=True)
class Decoded:
    steps: list[Step]
    no_speech: float
    ended: bool
    """Whether the text came to its end, and not to the limit on tokens."""

    @property
    def text(self) -> str:
        return "".join(step.written for step in self.steps).strip()


class Network:
    """`model` is a hub name or a folder. Two threads may use it at once."""

    def __init__(self, store: ModelStore, model: str, threads: int = THREADS) -> None:
        try:
            folder = converted(store, model)
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", inter_threads=2, intra_threads=threads
            )
            vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except ModelError:
            raise
        except Exception as error:  # The tokenizer's and safetensors' errors have no narrower common type.
            raise ModelError(f"cannot load the Whisper model {model}: {cause(error)}") from error
        vocabulary.encode_special_tokens = True  # A name that spells a control token stays text.
        self._tokenizer = Tokenizer(vocabulary, self._model.is_multilingual, task="transcribe", language="en")
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        self._control = range(self._tokenizer.eot + 1, self._tokenizer.timestamp_begin)
        self._never = [*self._tokenizer.non_speech_tokens, *self._control]

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text))

    def encode(self, samples: Samples, window: float) -> Encoded:
        """The cost grows faster than the window, so it is only `window` seconds unless the speech needs more."""
        seconds = len(samples) / SAMPLE_RATE
        length = round(min(max(window, seconds + TRAILING_SILENCE), FULL_WINDOW) * SAMPLE_RATE)
        mel = self._features(np.pad(samples[:length], (0, max(length - len(samples), 0))), padding=0)
        batch = ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None], np.float32))
        return Encoded(self._model.encode(batch), seconds)

    def decode(self, audio: Encoded, prompt: Sequence[int], opening: str = "", limit: int | None = None) -> Decoded:
        """The likeliest token at each step, after those of `opening`, which are forced."""
        forced = self.tokens(opening)
        limit = limit or _most_tokens(audio)
        result = self._generate(audio, prompt, forced, limit, beam_size=1, return_logits_vocab=True)
        tokens = result.sequences_ids[0]
        written = zip([*tokens, self._tokenizer.eot], [*self._pieces(tokens), ""], result.logits[0], strict=False)
        steps = [self._step(*each) for each in written]
        kept = unrepeated([step.written for step in steps])
        return Decoded(steps[:kept], result.no_speech_prob, ended=kept < len(steps) or len(tokens) < limit)

    def score(self, audio: Encoded, prompt: Sequence[int], text: str) -> list[Step]:
        """The steps of writing exactly this text and then ending."""
        length = len(self.tokens(f" {text}"))
        steps = self.decode(audio, prompt, f" {text}", length + 1).steps
        return [*steps[:length], *(Step("", step.candidates) for step in steps[length : length + 1])]

    def search(self, audio: Encoded, prompt: Sequence[int], allowed: Set[int]) -> list[str]:
        """The best texts that consist of the allowed tokens."""
        banned = [*(token for token in range(self._tokenizer.eot) if token not in allowed), *self._control]
        options = {"beam_size": BEAM, "num_hypotheses": BEAM, "length_penalty": 0, "suppress_tokens": banned}
        found = self._generate(audio, prompt, [], _most_tokens(audio), **options).sequences_ids
        return ["".join(pieces[: unrepeated(pieces)]).strip() for pieces in map(self._pieces, found)]

    def _generate(self, audio: Encoded, prompt: Sequence[int], forced: list[int], limit: int, **options: Any) -> Any:
        tokenizer = self._tokenizer
        start = [*([tokenizer.sot_prev, *prompt] if prompt else []), *tokenizer.sot_sequence, tokenizer.no_timestamps]
        # CTranslate2 writes at most half of max_length, and at most what the prompt leaves of it.
        length = min(max(2 * limit, len(start) - 1 + limit), MAX_POSITIONS)
        options = {"suppress_tokens": self._never, "return_no_speech_prob": True, "max_length": length} | options
        return self._model.generate(audio.features, [start + forced], **options)[0]

    def _pieces(self, tokens: Sequence[int]) -> list[str]:
        """The text of each token. A character that takes several belongs to the last of them."""
        pieces, first = [], 0
        for last in range(len(tokens)):
            text = self._tokenizer.decode(tokens[first : last + 1])
            whole = not text.endswith("\ufffd")
            pieces.append(text if whole else "")
            first = last + 1 if whole else first
        return pieces

    def _step(self, token: int, piece: str, logits: ctranslate2.StorageView) -> Step:
        shares = softmax(np.asarray(logits).ravel())
        best = {token, self._tokenizer.eot, *np.argpartition(shares, -CANDIDATES)[-CANDIDATES:].tolist()}
        spelled = {each: self._tokenizer.decode([each]) for each in sorted(best)} | {token: piece}
        return Step(piece, [(text, max(float(shares[each]), 1e-30)) for each, text in spelled.items()])


def converted(store: ModelStore, model: str) -> Path:
    """The folder that holds the model in CTranslate2's format."""
    source = store.fetch(model, FILES)
    for needed in ("config.json", "tokenizer.json"):
        if not (source / needed).is_file():
            raise ModelError(f"cannot load the Whisper model {model}: it has no {needed}")
    if ctranslate2.contains_model(str(source)):
        return source

    def build(target: Path) -> None:
        # Imported here because CTranslate2's model specifications import torch wherever it is installed.
        from agent.speech.whisper.conversion import convert

        convert(source, target)

    return store.derive(source, "ctranslate2-int8", build)


def _most_tokens(audio: Encoded) -> int:
    return BASE_TOKENS + round(TOKENS_PER_SECOND * audio.seconds)
