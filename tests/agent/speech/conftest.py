import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import miniaudio
import pytest

from agent.models import ModelStore
from agent.speech import devices
from agent.speech.whisper import Whisper

NAMES = ["kitchen", "bedroom", "office", "table", "cup", "kettle", "plate", "apple", "lamp", "book", "desk", "Tom"]


@pytest.fixture(scope="session")
def loaded_whisper() -> Whisper:
    return Whisper(ModelStore())


@pytest.fixture
def whisper(loaded_whisper: Whisper) -> Whisper:
    loaded_whisper.expect(NAMES)
    return loaded_whisper


@pytest.fixture
def room(monkeypatch: pytest.MonkeyPatch) -> Iterator[subprocess.Popen[bytes]]:
    """A private PulseAudio server whose microphone hears all that is played, at 44.1 kHz in stereo."""
    if not shutil.which("pulseaudio"):
        pytest.skip("pulseaudio is not installed")
    with tempfile.TemporaryDirectory() as folder:  # pytest's own folders are too deep for a socket's name.
        socket = Path(folder, "socket")
        modules = [
            "module-null-sink sink_name=room norewinds=1 rate=44100 channels=2",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        ]
        server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"--load={each}" for each in modules)],
            env={"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder},
            stderr=subprocess.DEVNULL,
        )
        try:
            while not socket.exists():
                assert server.poll() is None, "pulseaudio did not start"
                time.sleep(0.02)
            monkeypatch.setenv("PULSE_SERVER", f"unix:{socket}")
            monkeypatch.setenv("PULSE_COOKIE", str(Path(folder, "cookie")))
            yield server
        finally:
            server.kill()
            server.wait()


@pytest.fixture
def no_devices(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    """A machine with no audio devices, even if this one has some."""
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'nobody'}")
    monkeypatch.setenv("PULSE_COOKIE", str(tmp_path / "cookie"))
    monkeypatch.setitem(devices._OPTIONS, "backends", [miniaudio.Backend.PULSEAUDIO])
