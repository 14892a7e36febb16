"""Voice activity: a stream of samples to utterances, by Silero's network and a pause that ends them."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from faster_whisper.vad import get_vad_model

from agent.speech.recognizer import SAMPLE_RATE, Samples

FRAME = 512
"""Samples that Silero judges at a time."""

CONTEXT = 64
"""Samples of the previous frame that Silero wants in front of each frame."""

SPEECH_BEGINS, SPEECH_GOES_ON = 0.5, 0.35
"""Probabilities of speech, Silero's own defaults. The gap keeps a soft syllable from ending an utterance."""

END_PAUSE = 0.7
"""Seconds of silence that end an utterance: longer than a comma, shorter than the pause between two turns."""

MARGIN = 0.3
"""Seconds kept on either side of the speech, because Silero misses soft consonants at its edges."""

MIN_SPEECH = 0.15
"""Seconds. A brisk "no" is longer; a click is shorter."""

MAX_UTTERANCE = 28.0
"""Seconds. With its margins this fits Whisper's window, and longer talk without a pause is no command."""

_FRAME_SECONDS = FRAME / SAMPLE_RATE
_MARGIN_FRAMES = round(MARGIN / _FRAME_SECONDS)


@dataclass(frozen=True, eq=False)
class Utterance:
    """Speech from `start` to `end`, in seconds since the stream began. `samples` includes the margins."""

    samples: Samples
    start: float
    end: float

    def since(self, time: float) -> Samples:
        """The samples from `time` on."""
        return self.samples[-round((self.end + MARGIN - time) * SAMPLE_RATE) :]


class Silero:
    """The probability of speech in each frame of one stream. faster-whisper's wheel carries the network."""

    def __init__(self) -> None:
        # The wrapper around this session forgets the network's state between calls, so it cannot follow a stream.
        self._session = get_vad_model().session
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)
        self._context: Samples = np.zeros(CONTEXT, np.float32)

    def __call__(self, frame: Samples) -> float:
        inputs = {"input": np.concatenate([self._context, frame])[None], "h": self._hidden, "c": self._cell}
        probability, self._hidden, self._cell = self._session.run(None, inputs)
        self._context = frame[-CONTEXT:]
        return float(probability.item())


class Segmenter:
    """Feed it a stream in blocks of any size, and it returns each utterance once its pause has passed."""

    def __init__(self) -> None:
        self._silero = Silero()
        self._rest: Samples = np.zeros(0, np.float32)
        self._frames: deque[Samples] = deque(maxlen=round((MARGIN + MAX_UTTERANCE + END_PAUSE) / _FRAME_SECONDS) + 2)
        self._now = 0
        self._voiced = 0
        self._start = self._end = 0

    @property
    def in_speech(self) -> bool:
        """Whether an utterance is under way."""
        return self._voiced * _FRAME_SECONDS >= MIN_SPEECH

    def feed(self, samples: Samples) -> list[Utterance]:
        stream = np.concatenate([self._rest, samples])
        whole = len(stream) - len(stream) % FRAME
        self._rest = stream[whole:]
        return [utterance for frame in stream[:whole].reshape(-1, FRAME) if (utterance := self._step(frame))]

    def finish(self) -> list[Utterance]:
        """The utterance that the end of the stream cut short, if any."""
        return self.feed(np.zeros(round(2 * END_PAUSE * SAMPLE_RATE), np.float32))

    def _step(self, frame: Samples) -> Utterance | None:
        self._frames.append(frame)
        self._now += 1
        if self._silero(frame) >= (SPEECH_GOES_ON if self._voiced else SPEECH_BEGINS):
            if not self._voiced:
                self._start = self._now - 1
            self._voiced += 1
            self._end = self._now
        elif self._voiced and (self._now - self._end) * _FRAME_SECONDS >= END_PAUSE:
            return self._close()
        return None

    def _close(self) -> Utterance | None:
        start, end = self._start * _FRAME_SECONDS, self._end * _FRAME_SECONDS
        worth_hearing = self.in_speech and end - start <= MAX_UTTERANCE
        self._voiced = 0
        if not worth_hearing:
            return None
        frames = list(self._frames)[self._start - _MARGIN_FRAMES - self._now : self._end + _MARGIN_FRAMES - self._now]
        return Utterance(np.concatenate(frames), start, end)
