"""Recordings and the microphone as streams of hearings."""

from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

from agent.speech.activity import Segmenter, Utterance
from agent.speech.devices import capture, check_microphone
from agent.speech.recognizer import Hearing, Recognizer
from agent.speech.recording import check_recording, read_recording
from agent.speech.room import RoomListener
from agent.speech.voice import Voice

__all__ = ["check_microphone", "check_recording", "hear_file", "hear_microphone"]


def hear_file(path: Path, recognizer: Recognizer) -> Iterator[Hearing]:
    """One hearing for each utterance in a recording. Each is recognised only when it is asked for."""
    for utterance in _utterances(path):
        if hearing := recognizer.transcribe(utterance.samples):
            yield hearing


def hear_microphone(recognizer: Recognizer, voice: Voice | None = None) -> Generator[Hearing, None, None]:
    """One hearing for each utterance of a person, and none for those of `voice`, until the generator is closed."""
    listener = RoomListener(recognizer)
    with closing(capture()) as blocks:
        for block in blocks:
            yield from listener.feed(block, voice.played() if voice else [])


def _utterances(path: Path) -> Iterator[Utterance]:
    segmenter = Segmenter()
    for block in read_recording(path):
        yield from segmenter.feed(block)
    yield from segmenter.finish()
