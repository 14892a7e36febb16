"""Vosk as a streaming recogniser.

Vosk gives either word confidences or an n-best list, so two of its recognisers follow each utterance. Both are free to
write any word. One that is held to a grammar turns any speech into a command, so it only ever adds a doubtful reading.
"""

import json
import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import vosk
from rapidfuzz.fuzz import ratio

from agent.errors import ModelError
from agent.models import ModelStore
from agent.speech.recognizer import SAMPLE_RATE, Expectation, Judge, Reading, Samples, letters
from agent.speech.vosk_models import DEFAULT_MODEL, folder_of
from lexicon.names import name_key
from lexicon.words import WORDS

ALTERNATIVES = 10
"""The length of the n-best list."""

GLANCE_WORDS = 6
"""As many as the quickest speech has in a glance."""

MIN_WORD_CONFIDENCE = 0.4
"""The geometric mean below which the words are a guess at noise."""

HELD_PROBABILITY = 0.01
"""The most that a reading from the grammar gets: enough for one that fits to win, too little to act on unasked."""

HELD_LIKENESS = 60
"""Of 100. A reading from the grammar that is less like the free one has had its words forced on it."""

_UNKNOWN = "[unk]"
_NUMBER_WORDS = {value: word for word, value in reversed(WORDS.numbers.items())}


class Vosk:
    """A `Recognizer`. `model` is the name of one of Vosk's models, or a folder."""

    def __init__(self, store: ModelStore, model: str | None = None) -> None:
        folder = folder_of(store, model or DEFAULT_MODEL)
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise ModelError(f"cannot load the Vosk model in {folder}: its files are damaged") from error

    def begin(self, expected: Expectation) -> "_Transcription":
        return _Transcription(self._model, expected)

    def lookout(self, wake_word: str) -> "_Lookout":
        return _Lookout(_Stream(self._model))

    def cannot_hear(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if _spelled(self._model, name) is None]


class _Stream:
    """Vosk ends a sentence by its own rules and forgets it, so the results are collected."""

    def __init__(self, model: vosk.Model, alternatives: int = 0, grammar: str | None = None) -> None:
        self._engine = vosk.KaldiRecognizer(model, SAMPLE_RATE, *([grammar] if grammar else []))
        self._engine.SetMaxAlternatives(alternatives)
        self._engine.SetWords(True)
        self._results: list[dict[str, Any]] = []

    def feed(self, samples: Samples) -> None:
        if self._engine.AcceptWaveform((samples.clip(-1, 1) * 32767).astype("<i2").tobytes()):
            self._results.append(json.loads(self._engine.Result()))

    def partial(self) -> list[str]:
        latest = json.loads(self._engine.PartialResult()).get("partial", "")  # There is none just after a result.
        return [*(result["text"] for result in self._results), latest]

    def finish(self) -> list[dict[str, Any]]:
        """The results since the last call."""
        results, self._results = [*self._results, json.loads(self._engine.FinalResult())], []
        return results


class _Lookout:
    def __init__(self, stream: _Stream) -> None:
        self._stream = stream

    def glance(self, samples: Samples, paused: bool) -> str:
        self._stream.feed(samples)
        # Partial results lag behind the sound, and only finishing gets at the last word.
        parts = [result["text"] for result in self._stream.finish()] if paused else self._stream.partial()
        return " ".join(_sentence(parts).split()[-GLANCE_WORDS:])


class _Transcription:
    def __init__(self, model: vosk.Model, expected: Expectation) -> None:
        self._model, self._expected = model, expected
        self._words, self._lists = _Stream(model), _Stream(model, ALTERNATIVES)
        self._samples: list[Samples] = []
        self._finished_words: list[dict[str, Any]] = []
        self._finished_lists: list[list[dict[str, Any]]] = []
        self._fresh = False

    def feed(self, samples: Samples) -> None:
        self._words.feed(samples)
        self._lists.feed(samples)
        self._samples.append(samples)
        self._fresh = True

    @property
    def partial(self) -> str:
        finished = [word["word"] for word in self._finished_words]
        return _sentence([*finished, *(self._words.partial() if self._fresh else [])])

    def draft(self) -> str:
        return self.partial

    def readings(self) -> list[Reading]:
        if self._fresh:
            self._finished_words += _words_of(self._words.finish())
            self._finished_lists += [each["alternatives"] for each in self._lists.finish() if each.get("alternatives")]
            self._fresh = False
        first = _reading(self._finished_words)
        if not first.text or first.probability < MIN_WORD_CONFIDENCE ** len(self._finished_words):
            return []
        best = [each[0]["text"] for each in self._finished_lists]
        # An alternative's "confidence" is its log-likelihood.
        odds = {
            _sentence([*best[:index], other["text"], *best[index + 1 :]]): math.exp(
                other["confidence"] - alternatives[0]["confidence"]
            )
            for index, alternatives in enumerate(self._finished_lists)
            for other in alternatives
        }
        total = sum(odds.values())
        return [first, *(Reading(text, odds[text] / total) for text in odds if text not in ("", first.text))]

    def search(self, judge: Judge) -> list[Reading]:
        stream = _Stream(self._model, grammar=_grammar(self._model, self._expected))
        stream.feed(np.concatenate(self._samples))
        held = _reading(_words_of(stream.finish()))
        free = [each.text for each in self.readings()]
        alike = any(ratio(held.text, text, processor=letters) >= HELD_LIKENESS for text in free[:1])
        if _UNKNOWN in held.text or held.text in free or not alike:
            return []
        return [Reading(held.text, HELD_PROBABILITY * held.probability)]


def _words_of(results: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    return [word for result in results for word in result.get("result", [])]


def _reading(words: list[dict[str, Any]]) -> Reading:
    return Reading(_sentence(word["word"] for word in words), math.prod(min(word["conf"], 1) for word in words))


def _sentence(parts: Iterable[str]) -> str:
    return " ".join(" ".join(parts).split())


def _spelled(model: vosk.Model, name: str) -> str | None:
    """The name in the model's words, as written or as said: "Lab-2" is "lab two". None if it lacks one of them."""
    for words in (name.lower().replace("\u2019", "'").split(), said_as(name)):
        if words and all(model.vosk_model_find_word(word) >= 0 for word in words):
            return " ".join(words)
    return None


def said_as(name: str) -> list[str]:
    return [word for token in name_key(name).split() for word in _said(token)]


def _said(token: str) -> list[str]:
    if not token.isdecimal():
        return [token]
    number = int(token)
    parts = [number] if number in _NUMBER_WORDS else [number - number % 10, number % 10] if number < 100 else token
    return [_NUMBER_WORDS[int(part)] for part in parts]


@lru_cache(maxsize=2)
def _grammar(model: vosk.Model, expected: Expectation) -> str:
    phrases = (_spelled(model, phrase) for phrase in [expected.wake_word, *expected.names, *sorted(expected.words)])
    return json.dumps([*filter(None, phrases), _UNKNOWN], ensure_ascii=False)
