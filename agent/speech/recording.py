"""Sound files as streams of samples."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from agent.errors import AudioError
from agent.speech.recognizer import SAMPLE_RATE, Samples

BLOCK = 1.0
"""Seconds of stereo read at a time, which bounds the memory that a recording of any length takes."""

END_SLACK = 0.15
"""Seconds that may be missing from the length that a file claims."""

UNKNOWN_LENGTH = 0x7FFF0000
"""Bytes. A recorder that writes to a pipe cannot know the length, and claims one of at least this."""

_WRONG_LENGTH = re.compile(r"^\s*(?:data|SSND)\s*: (\d+) \(should be (\d+)\)", re.MULTILINE)


def read_recording(path: Path) -> Iterator[Samples]:
    """The recording in blocks, mixed to mono and resampled."""
    with _opened(path) as file:
        resampler = soxr.ResampleStream(file.samplerate, SAMPLE_RATE, 1)
        frames = max(round(BLOCK * file.samplerate) * 2 // max(file.channels, 2), 1)
        while len(block := file.read(frames, dtype="float32", always_2d=True)):
            # A file of floats can hold any value, which the resampler would spread.
            yield resampler.resample_chunk(np.nan_to_num(block).clip(-1, 1).mean(axis=1))
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def check_recording(path: Path) -> None:
    """Raise the AudioError that starting to hear this file would."""
    with _opened(path) as file:
        file.read(1)


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    try:
        # Python tries first, because libsndfile reports every fault of the file system as "System error".
        with path.open("rb") as stream:
            empty = not stream.read(1)
        if not empty:
            with soundfile.SoundFile(path) as file:
                if file.frames:
                    _check_whole(file, path)
                    yield file
                    return
        raise AudioError(f"the recording {path} is empty")
    except OSError as error:
        raise AudioError(f"cannot read the recording {path}: {error.strerror or error}") from error
    except TypeError as error:  # soundfile wants to be told the rate of a file named *.raw.
        raise AudioError(f"cannot read the recording {path}: it has no header") from error
    except soundfile.LibsndfileError as error:
        raise AudioError(f"cannot read the recording {path}: {error.error_string}") from error


def _check_whole(file: soundfile.SoundFile, path: Path) -> None:
    """Half a command may mean something else than the whole. libsndfile reads on, and only notes such damage."""
    lengths = _WRONG_LENGTH.findall(file.extra_info)
    cut = any(int(found) < int(claimed) < UNKNOWN_LENGTH for claimed, found in lengths)
    cut |= "end-of-stream" in file.extra_info.lower()
    try:
        # An MP3's length may be a guess, so the last frame itself cannot be asked for.
        file.seek(max(file.frames - round(END_SLACK * file.samplerate), 0))
        cut |= not len(file.read(1))
        file.seek(0)
    except soundfile.LibsndfileError:
        cut = True
    if cut:
        raise AudioError(f"the recording {path} is cut short")
