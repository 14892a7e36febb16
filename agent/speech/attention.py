"""Whether words were said to the robot."""

import math
import re
from dataclasses import dataclass

from agent.errors import AudioError
from agent.speech.recognizer import letters

ATTENTION_LASTS = 8.0
"""Seconds after a push, or after the wake word alone, within which the command must begin."""

MAX_WAKE_WORD = 40
"""Characters. It stands in Whisper's prompt four times."""


@dataclass(frozen=True)
class Call:
    """What was said to the robot by name."""

    words: str
    after_talk: bool = False
    """Whether other talk led up to the wake word, in which case the speaker may be quoting."""


class Attention:
    """With a `wake_word`, speech must begin or end with it. With `push_to_talk`, only `push` makes the robot listen.

    With neither, or with `always`, all speech is for the robot. Times are those of the audio, which `now` follows.
    """

    def __init__(self, wake_word: str = "", push_to_talk: bool = False, always: bool = False) -> None:
        self.wake_word, self.push_to_talk = " ".join(wake_word.split()), push_to_talk
        if self.wake_word and not (letters(wake_word) and len(self.wake_word) <= MAX_WAKE_WORD):
            raise AudioError(f"the wake word must be a word or phrase of at most {MAX_WAKE_WORD} characters")
        name = r"[\W_]*".join(map(re.escape, letters(wake_word))) + r"(?!['\u2019]?\w)"
        self._opening = re.compile(rf"(^|[.?!]\s)\W*((hey|hi|hello|ok|okay)\W+)?({name}[\s,.?!:;]*)+", re.IGNORECASE)
        self._closing = re.compile(rf",\s*{name}\W*$", re.IGNORECASE)
        self._always = always or not (self.wake_word or push_to_talk)
        self.now = 0.0
        self._pushed = -math.inf

    def push(self) -> None:
        """The next utterance is for the robot. Any thread may call this."""
        self._pushed = self.now

    def relax(self, end: float) -> None:
        """The utterance that ended then has used up any push before it."""
        if self._pushed <= end:
            self._pushed = -math.inf

    def is_open(self, start: float, end: float) -> bool:
        """Whether speech between these times needs no wake word."""
        return self._always or start - ATTENTION_LASTS <= self._pushed <= end

    def call(self, text: str) -> Call | None:
        """The words without the wake word, if it was used to address the robot. A second call replaces the first."""
        if not self.wake_word:
            return None
        if openings := list(self._opening.finditer(text)):
            rest = text[openings[-1].end() :]
            if rest or openings[-1].start() == 0:
                return Call(rest, after_talk=openings[0].start() > 0)
        closing = self._closing.search(text)
        return Call(text[: closing.start()]) if closing else None
