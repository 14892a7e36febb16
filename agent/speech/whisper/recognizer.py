"""Whisper as a streaming recogniser.

Whisper reads whole clips, so it drafts at each pause. A draft of several seconds is then settled, and only what
follows it is read again, which keeps the wait after a long command as short as after a brief one.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from agent.models import ModelStore
from agent.speech.recognizer import GLANCE, SAMPLE_RATE, Expectation, Judge, Reading, Samples, letters
from agent.speech.whisper.alternatives import readings_of
from agent.speech.whisper.network import THREADS, Decoded, Encoded, Network
from agent.speech.whisper.prompt import ANSWERS, PROMPT_TOKENS, alike_first, build_prompt

DEFAULT_MODEL = "openai/whisper-base"

WINDOW, GLANCE_WINDOW = 7, 3
"""Seconds. Whisper was trained on 30; under 7 it hears worse, but still well enough to find one word."""

WIDE_WINDOW = 12
"""Seconds, for a second look at one word."""

GLANCE_TOKENS = 8
"""As many as the quickest speech has in a glance."""

GLANCED_WORD = 0.35
"""The probability under which a lone word in a glance is the prompt's "stop", recited over a scrap of echo."""

SETTLED = 4.0
"""Seconds of speech from which a draft is kept. A shorter piece has too little context to stand alone."""

CONTEXT_TOKENS = 20
"""Of a settled piece, added to the prompt so that the next piece goes on from it."""

SPARE_TOKENS = 10
"""A prompt with less room than this has had to leave names out."""

SURE = 0.75
"""The probability from which words are believed although Whisper half suspects noise."""

GUESS = 0.1
"""The probability under which words need a second opinion on whether there was speech at all."""

NO_SPEECH_UNSURE, NO_SPEECH_SURE = 0.3, 0.6
"""Probabilities of no speech above which unsure and sure words are noise. The second is OpenAI's own threshold."""

MIN_TOKEN_PROBABILITY = 0.3
"""The geometric mean below which a text is Whisper's invention."""

OTHER_WORD, NOT_THE_WAKE_WORD = 0.5, 0.05
"""Without a prompt, another first word this likely and a wake word this unlikely mean "Robert" and not "robot"."""

SAME_FIT = 0.1
"""Plausibilities this close are left to the sound to decide between."""

MAX_SCORED = 2
"""Of a search's texts, since each takes a pass of its own."""

_MARKS = "don't I'd I'm it's what's s, s. s? a-"


class Whisper:
    """A `Recognizer` for English. `model` is a hub name or a folder."""

    def __init__(self, store: ModelStore, model: str | None = None, threads: int = THREADS) -> None:
        self._network = Network(store, model or DEFAULT_MODEL, threads)

    def begin(self, expected: Expectation) -> "_Transcription":
        return _Transcription(self._network, expected)

    def lookout(self, wake_word: str) -> "_Lookout":
        return _Lookout(self._network, wake_word)

    def cannot_hear(self, names: Iterable[str]) -> list[str]:
        """Whisper spells any word, but in English it writes no other alphabet."""
        return [name for name in names if re.search(r"[^\W\x00-\u024f\u1e00-\u1eff]", name) or not letters(name)]


class _Lookout:
    def __init__(self, network: Network, wake_word: str) -> None:
        self._network = network
        # With "stop" right after the wake word, Whisper would add it to any word that begins alike.
        self._prompt = network.tokens(f" {wake_word.capitalize() or 'Please'}, go. {ANSWERS}")
        self._samples: Samples = np.zeros(0, np.float32)

    def glance(self, samples: Samples, paused: bool) -> str:
        self._samples = np.concatenate([self._samples, samples])[-round(GLANCE * SAMPLE_RATE) :]
        audio = self._network.encode(self._samples, GLANCE_WINDOW)
        decoded = self._network.decode(audio, self._prompt, limit=GLANCE_TOKENS)
        reading = readings_of(decoded.steps)[0]
        recited = " " not in reading.text and reading.probability < GLANCED_WORD
        return reading.text if _is_speech(decoded, reading) and not recited else ""


class _Transcription:
    def __init__(self, network: Network, expected: Expectation) -> None:
        self._network, self._expected = network, expected
        self._samples: Samples = np.zeros(0, np.float32)
        self._settled: list[Reading] = []
        self._settled_samples = 0
        self._draft: tuple[Encoded, list[Reading]] | None = None
        self.partial = ""

    def feed(self, samples: Samples) -> None:
        if self._draft and self._draft[1] and self._draft[0].seconds >= SETTLED:
            self._settled, self._settled_samples = self._draft[1], len(self._samples)
        self._samples, self._draft = np.concatenate([self._samples, samples]), None

    def draft(self) -> str:
        self.readings()
        return self.partial

    def readings(self) -> list[Reading]:
        if self._draft is None:
            audio = self._network.encode(self._samples[self._settled_samples :], WINDOW)
            self._draft = audio, _joined(self._settled, self._read(audio))
            self.partial = self._draft[1][0].text if self._draft[1] else ""
        return self._draft[1]

    def search(self, judge: Judge) -> list[Reading]:
        network, expected, heard = self._network, self._expected, self.draft()
        if len(heard.split()) == 1:  # A lone word has no context to search by, but a wider window may read it better.
            return self._read(network.encode(self._samples, WIDE_WINDOW))
        audio = self._draft[0] if self._draft and not self._settled else network.encode(self._samples, WINDOW)
        prompt = _prompt(network, expected)
        if len(prompt) > PROMPT_TOKENS - SPARE_TOKENS:
            prompt = build_prompt(replace(expected, names=alike_first(expected.names, heard)), network.tokens)
        texts = {letters(text): text for text in reversed(network.search(audio, prompt, _allowed(network, expected)))}
        fits = {text: judge(text) for key, text in reversed(texts.items()) if key and key != letters(heard)}
        best = [text for text in fits if fits[text] and fits[text] >= max(judge(heard), *fits.values()) - SAME_FIT]
        # A search gives away the probability of the words that it bans, so its own scores would flatter any noise.
        return [readings_of(network.score(audio, prompt, text))[0] for text in best[:MAX_SCORED]]

    def _read(self, audio: Encoded) -> list[Reading]:
        network, prompt = self._network, _prompt(self._network, self._expected)
        if self._settled:
            prompt = [*prompt, *network.tokens(f" {self._settled[0].text.rstrip('.')}")[-CONTEXT_TOKENS:]]
        decoded = network.decode(audio, prompt[-PROMPT_TOKENS:])
        if not self._settled and (other := self._instead_of_wake_word(audio, decoded)):
            decoded = network.decode(audio, prompt, other)
        readings = readings_of(decoded.steps)
        if not decoded.ended or not _is_speech(decoded, readings[0]):
            return []
        # A prompt makes Whisper expect speech, and in noise it then recites from the prompt.
        if readings[0].probability < GUESS and network.decode(audio, [], limit=1).no_speech > NO_SPEECH_UNSURE:
            return []
        return [Reading(each.text, each.probability * (1 - decoded.no_speech)) for each in readings]

    def _instead_of_wake_word(self, audio: Encoded, decoded: Decoded) -> str | None:
        """The prompt makes the wake word of all that resembles it. A pass without one can check a common word."""
        wake_word = letters(self._expected.wake_word)
        if not wake_word or letters(decoded.steps[0].written) != wake_word:
            return None
        first = self._network.decode(audio, [], limit=1).steps[0]
        shares = dict(first.candidates)
        for_it = sum(share for token, share in first.candidates if letters(token) == wake_word)
        return first.written if shares[first.written] >= OTHER_WORD and for_it < NOT_THE_WAKE_WORD else None


def _is_speech(decoded: Decoded, reading: Reading) -> bool:
    likely = reading.probability >= MIN_TOKEN_PROBABILITY ** len(decoded.steps)
    limit = NO_SPEECH_SURE if reading.probability >= SURE else NO_SPEECH_UNSURE
    return bool(letters(reading.text)) and likely and decoded.no_speech <= limit


def _joined(first: list[Reading], second: list[Reading]) -> list[Reading]:
    """The best of each piece with every reading of the other."""
    if not first or not second:
        return first or second
    pairs = [*((first[0], each) for each in second), *((each, second[0]) for each in first[1:])]
    return [Reading(f"{a.text.rstrip('.,?!')}, {b.text}", a.probability * b.probability) for a, b in pairs]


@lru_cache(maxsize=2)
def _prompt(network: Network, expected: Expectation) -> list[int]:
    return build_prompt(expected, network.tokens)


@lru_cache(maxsize=2)
def _allowed(network: Network, expected: Expectation) -> frozenset[int]:
    """The tokens of the expected words. Capitals that take several tokens stay out, or their pieces spell anything."""
    names = [*expected.names, expected.wake_word.capitalize()]
    words = sorted({*expected.words, *" ".join(names).lower().split(), *map(str, range(101))})
    capitals = [tokens[0] for word in words if len(tokens := network.tokens(f" {word.capitalize()}")) == 1]
    return frozenset([*network.tokens(" ".join(["", _MARKS, *names, *words])), *capitals])
