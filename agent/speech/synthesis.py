"""Text to samples."""

import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from agent.errors import AudioError
from agent.speech.recognizer import SAMPLE_RATE, Samples

WORDS_PER_MINUTE = 175
"""eSpeak's own default; pyttsx3's 200 is hard to follow across a room."""

ENGINE_TIMEOUT = 30.0
"""Seconds after which the engine counts as hung. A sentence takes a fraction of one."""

_ENGINE = Path(__file__).with_name("speak.py")
_MARKUP = "<>[]"  # SSML and SAPI tags; eSpeak's and macOS's [[commands]].


@dataclass(frozen=True, eq=False)
class Sound:
    """Mono audio at the rate that the engine chose."""

    samples: NDArray[np.float32]
    rate: int

    def resampled(self) -> Samples:
        """The sound at the rate of hearing."""
        return np.asarray(soxr.resample(self.samples, self.rate, SAMPLE_RATE), np.float32)


def synthesize(text: str, voice: str | None = None, words_per_minute: int = WORDS_PER_MINUTE) -> Sound:
    """Speak `text` into memory, with no silence at its end. Nothing in it is taken as a command to the engine."""
    plain = "".join(letter if letter.isprintable() and letter not in _MARKUP else " " for letter in text)
    try:
        with tempfile.TemporaryDirectory(prefix="deixis-") as scratch:
            file = Path(scratch, "speech.wav")
            subprocess.run(
                [sys.executable, "-P", _ENGINE, file, str(words_per_minute), *([voice] if voice else [])],
                input=f"{plain} ".encode(),  # pyttsx3 never finishes an empty text.
                capture_output=True,
                check=True,
                timeout=ENGINE_TIMEOUT,
                start_new_session=True,  # Ctrl-C is for the parent to handle.
            )
            samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
    except subprocess.CalledProcessError as error:
        last_line = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise AudioError(f"the speech engine failed: {last_line or f'exit status {error.returncode}'}") from error
    except subprocess.TimeoutExpired as error:
        raise AudioError(f"the speech engine gave no sound in {ENGINE_TIMEOUT:g} s") from error
    except (OSError, soundfile.SoundFileError) as error:
        raise AudioError(f"the speech engine failed: {error}") from error
    return Sound(np.trim_zeros(samples.mean(axis=1), "b"), rate)
