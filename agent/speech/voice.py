"""The robot's voice: a queue of sentences, and a thread that speaks them."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Protocol, Self

import soundfile

from agent.errors import AudioError
from agent.speech.devices import MAX_BACKLOG, Loudspeaker
from agent.speech.playback import Playback
from agent.speech.recognizer import SAMPLE_RATE
from agent.speech.synthesis import Sound, synthesize

logger = logging.getLogger(__name__)


class Output(Protocol):
    """A loudspeaker that has been opened for one sound."""

    def play(self, cut: threading.Event) -> None:
        """Returns when the sound has ended or `cut` is set."""


class Voice:
    """Speaks sentences in order, aloud if `play`, and into numbered WAV files in the folder `save_to`.

    Any thread may call it. A part that fails (loudspeaker, folder or engine) gives one warning, and the text goes on.
    """

    def __init__(self, save_to: Path | None = None, play: bool = True) -> None:
        self._save_to, self._play = save_to, play
        self.open_loudspeaker: Callable[[Sound], Output] = Loudspeaker
        """Called for each sentence. Set it to play elsewhere than on the system's default device."""
        self._numbers = count(1 if save_to is None else _prepare_folder(save_to))
        self._changed = threading.Condition()
        self._queue: deque[tuple[str, threading.Event]] = deque()  # A sentence leaves it once it has been spoken.
        self._played: list[Playback] = []
        self._closed = self._mute = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    def say(self, text: str) -> None:
        """Queue a sentence and return at once. A closed voice says nothing."""
        with self._changed:
            if text.strip() and self._in_use and not self._closed:
                self._queue.append((text, threading.Event()))
                self._changed.notify_all()

    def cut(self) -> None:
        """Silence what is playing and what is queued. It is still saved, so the files match the replies."""
        with self._changed:
            for _, cut in self._queue:
                cut.set()

    @property
    def speaking(self) -> bool:
        """Whether a sentence that has not been cut is playing or queued."""
        with self._changed:
            return any(not cut.is_set() for _, cut in self._queue)

    def played(self) -> list[Playback]:
        """What has lately gone to the loudspeaker, oldest first, so that a listener can tell it from a person."""
        with self._changed:
            return list(self._played)

    def wait(self) -> None:
        """Return when the queue is empty."""
        with self._changed:
            self._changed.wait_for(lambda: not self._queue)

    def close(self) -> None:
        """Finish the queue and end the thread."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        try:
            self._thread.join()
        except KeyboardInterrupt:
            self.cut()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is not None:
            self.cut()
        self.close()

    @property
    def _in_use(self) -> bool:
        return self._play or self._save_to is not None

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closed)
                if not self._queue:
                    return
                text, cut = self._queue[0]
            try:
                self._speak(text, cut)
            except Exception as error:  # Whatever it was, the thread must live on, or `wait` would never return.
                self._play, self._save_to = False, None
                logger.warning("Replies will not be spoken: %s", error)
            with self._changed:
                self._queue.popleft()
                self._changed.notify_all()

    def _speak(self, text: str, cut: threading.Event) -> None:
        if self._save_to is None and (cut.is_set() or not self._play):
            return
        sound = synthesize(text)
        if self._save_to is not None:
            try:
                self._save(sound, self._save_to)
            except (OSError, soundfile.SoundFileError) as error:
                logger.warning("Speech will no longer be saved in %s: %s", self._save_to, error)
                self._save_to = None
        if self._play and not cut.is_set():
            try:
                self._play_aloud(text, sound, cut)
            except AudioError as error:
                # A loudspeaker that has worked may be plugged in again.
                self._play = bool(self._played)
                if not self._mute:
                    logger.warning("Replies will not be spoken aloud: %s", error)
                self._mute = True
            else:
                self._mute = False

    def _save(self, sound: Sound, folder: Path) -> None:
        for number in self._numbers:
            path = folder / f"{number:04}.wav"
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                continue
            soundfile.write(path, sound.samples, sound.rate, "PCM_16")
            return

    def _play_aloud(self, text: str, sound: Sound, cut: threading.Event) -> None:
        samples = sound.resampled()
        loudspeaker = self.open_loudspeaker(sound)
        playback = Playback(text, samples, time.monotonic())
        with self._changed:
            self._played = [each for each in self._played if each.end > playback.start - 2 * MAX_BACKLOG] + [playback]
        try:
            loudspeaker.play(cut)
        finally:
            sounded = round((time.monotonic() - playback.start) * SAMPLE_RATE)
            with self._changed:
                self._played[-1] = replace(playback, samples=samples[:sounded])


def _prepare_folder(folder: Path) -> int:
    """Make the folder, and return the number that follows those of an earlier run."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return 1 + max((int(path.stem) for path in folder.glob("*.wav") if path.stem.isdecimal()), default=0)
    except OSError as error:
        raise AudioError(f"cannot save speech in {folder}: {error.strerror or error}") from error
