"""A program that has pyttsx3 write the text on standard input to a sound file: `speak.py FILE RATE [VOICE]`.

It runs once for each sentence, in a process of its own, because a pyttsx3 engine that is used again now and then
loses a sentence or hangs, and because it prints to standard output. It imports nothing of Deixis, to start quickly.
"""

import ctypes
import os
import sys
import threading
from pathlib import Path


def load_espeak() -> None:
    """Load the wheel's eSpeak NG, which pyttsx3 then finds by its soname as if the system had it."""
    import espeakng_loader

    ctypes.CDLL(espeakng_loader.get_library_path())
    # eSpeak keeps this path in a short buffer, which a deeply nested installation would overflow.
    os.chdir(Path(espeakng_loader.get_data_path()).parent)
    os.environ["ESPEAK_DATA_PATH"] = "."


def write_speech(text: str, file: str, rate: int, voice: str | None = None) -> None:
    import pyttsx3

    engine = pyttsx3.init()
    engine.setProperty("rate", rate)
    if voice:
        engine.setProperty("voice", voice)
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.save_to_file(text, file)
    engine.runAndWait()
    finished.wait()  # runAndWait can return before the file is written.


if __name__ == "__main__":
    if sys.platform == "linux":
        load_espeak()
    write_speech(sys.stdin.buffer.read().decode(), sys.argv[1], int(sys.argv[2]), *sys.argv[3:])
