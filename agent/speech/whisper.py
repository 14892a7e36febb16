"""Whisper on CTranslate2, for short commands.

The encoder's cost grows with its input, so a first pass reads a window a third of the trained length. Only when that
pass is unsure does a second one read the full window. Whether the two agree then sets the confidence.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from agent.errors import ModelError
from agent.models import ModelStore, cause
from agent.speech.confidence import Choice, letters, pool, probability
from agent.speech.conversion import convert
from agent.speech.prompt import build_prompt
from agent.speech.recognizer import SAMPLE_RATE, Hearing, Samples

DEFAULT_MODEL = "openai/whisper-base"

FILES = ("config.json", "tokenizer.json", "model.safetensors", "model-*.safetensors", "model.bin", "vocabulary.*")
"""Those of a Transformers checkpoint, and those of a model that is already in CTranslate2's format."""

FULL_WINDOW, SHORT_WINDOW = 30, 10
"""Seconds. Whisper was trained on the first, and repeats itself on less than the second."""

TRAILING_SILENCE = 1
"""Seconds of window after the utterance, at the least, which tell Whisper that it has ended."""

BASE_TOKENS, TOKENS_PER_SECOND = 10, 6
"""Nobody says more than this, so a text that reaches it is a loop."""

MAX_POSITIONS = 448
"""Tokens that the decoder has room for, prompt included."""

CANDIDATES = 16
"""Tokens weighed at each step. The rest are too unlikely to change the confidence."""

SURE = 0.75
"""The probability of the first pass's words from which a second pass would seldom change them."""

NO_SPEECH_SHORT, NO_SPEECH_FULL = 0.3, 0.6
"""Probabilities of no speech above which a pass heard noise. The emptier full window gives real words more of it."""

MIN_LOG_PROBABILITY = -1.0
"""Per token. Below it the text is Whisper's invention; this is OpenAI's own threshold."""

GARBLED = 0.15
"""The probability of the words below which two passes that agree are only making the same guess."""

SHARPNESS_AGREED, SHARPNESS_DISPUTED = 3.0, 1.5
"""Exponents for `probability`, chosen on synthetic commands so that clear ones are acted on without a question."""


@dataclass(frozen=True)
class _Pass:
    text: str
    tokens: list[int]
    choices: list[Choice]
    no_speech: float
    sound: bool
    """Whether it ended by itself, with words that Whisper finds likely enough."""


class Whisper:
    """A `Recognizer` for English. `model` is a hub name or a folder."""

    def __init__(self, store: ModelStore, model: str | None = None) -> None:
        name = model or DEFAULT_MODEL
        try:
            folder = converted(store, name)
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8")
            vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except ModelError:
            raise
        except Exception as error:  # The tokenizer's and safetensors' errors have no narrower common type.
            raise ModelError(f"cannot load the Whisper model {name}: {cause(error)}") from error
        vocabulary.encode_special_tokens = True  # A name that spells a control token stays text.
        self._tokenizer = Tokenizer(vocabulary, self._model.is_multilingual, task="transcribe", language="en")
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        control = range(self._tokenizer.sot, self._tokenizer.timestamp_begin)
        self._suppressed = [*self._tokenizer.non_speech_tokens, *control]
        self._names: tuple[str, ...] = ()
        self._prompt: tuple[tuple[str, ...], list[int]] | None = None

    def expect(self, names: Sequence[str]) -> None:
        self._names = tuple(names)

    def transcribe(self, samples: Samples) -> Hearing | None:
        if not samples.any():
            return None
        prompt = self._current_prompt()
        window = min(max(SHORT_WINDOW, len(samples) / SAMPLE_RATE + TRAILING_SILENCE), FULL_WINDOW)
        first = self._decode(samples, window, prompt)
        sure = first.sound and probability(first.choices) >= SURE
        if first.no_speech > (NO_SPEECH_FULL if sure else NO_SPEECH_SHORT):
            return None
        if sure and not _suspect(first, prompt):
            return Hearing(first.text, probability(first.choices, SHARPNESS_AGREED))

        second = self._decode(samples, FULL_WINDOW, prompt)
        if not second.sound or second.no_speech > NO_SPEECH_FULL:
            return None
        agreed = letters(first.text) == letters(second.text) and probability(second.choices) >= GARBLED
        return Hearing(second.text, probability(second.choices, SHARPNESS_AGREED if agreed else SHARPNESS_DISPUTED))

    def _current_prompt(self) -> list[int]:
        """Built on demand by the thread that transcribes, so that `expect` is one assignment and needs no lock."""
        names, tokenizer = self._names, self._tokenizer
        if self._prompt is None or self._prompt[0] != names:
            earlier = build_prompt(names, tokenizer.encode)
            self._prompt = names, [tokenizer.sot_prev, *earlier, *tokenizer.sot_sequence, tokenizer.no_timestamps]
        return self._prompt[1]

    def _decode(self, samples: Samples, window: float, prompt: list[int]) -> _Pass:
        length = round(window * SAMPLE_RATE)
        features = self._features(np.pad(samples[:length], (0, max(length - len(samples), 0))), padding=0)
        cap = min(BASE_TOKENS + round(TOKENS_PER_SECOND * len(samples) / SAMPLE_RATE), MAX_POSITIONS - len(prompt))
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None], np.float32)),
            [prompt],
            beam_size=1,
            # CTranslate2 writes at most half of this, and at most what the prompt leaves of it.
            max_length=max(2 * cap, len(prompt) + cap),
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_logits_vocab=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        text = self._tokenizer.decode(tokens).strip()
        sound = bool(letters(text)) and len(tokens) < cap and result.scores[0] >= MIN_LOG_PROBABILITY
        steps = [self._candidates(logits) for logits in result.logits[0]] if sound else []
        return _Pass(text, tokens, pool(steps), result.no_speech_prob, sound)

    def _candidates(self, step: ctranslate2.StorageView) -> list[tuple[str, float]]:
        logits = np.asarray(step).ravel()
        best = np.argpartition(logits, -CANDIDATES)[-CANDIDATES:]
        best = best[np.argsort(-logits[best])]
        weights = np.exp(logits[best] - logits[best[0]])
        shares = (weights / weights.sum()).tolist()
        return [(self._tokenizer.decode([token]), share) for token, share in zip(best.tolist(), shares, strict=True)]


def converted(store: ModelStore, model: str) -> Path:
    """The folder that holds the model in CTranslate2's format."""
    source = store.fetch(model, FILES)
    for needed in ("config.json", "tokenizer.json"):
        if not (source / needed).is_file():
            raise ModelError(f"cannot load the Whisper model {model}: it has no {needed}")
    if ctranslate2.contains_model(str(source)):
        return source
    return store.derive(source, "ctranslate2-int8", partial(convert, source))


def _suspect(first: _Pass, prompt: list[int]) -> bool:
    """The short window's confident mistakes: it says a sentence twice, or takes a lone "no" for "now"."""
    sentences = [letters(sentence) for sentence in re.split(r"[.?!]", first.text) if letters(sentence)]
    return len(set(sentences)) < len(sentences) or (" " not in first.text and first.tokens[0] not in prompt)
