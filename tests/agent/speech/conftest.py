import shutil
from contextlib import ExitStack

import miniaudio
import pytest

from agent import Agent
from agent.dialogue.effects import Say, TurnEnded
from agent.models import ModelStore
from agent.speech import devices
from agent.speech.attention import Attention
from agent.speech.whisper.recognizer import Whisper
from benchmarks.stage import Stage, sound_server
from tests.agent.speech.synthetic import track, words


@pytest.fixture(scope="session")
def whisper():
    return Whisper(ModelStore())


class Scene:
    """An agent in the demo home, on a stage, with a record of what it did."""

    def __init__(self, recognizer, attention, **options):
        self.turns, self.said = [], []
        self.agent = Agent(on_effect=self._note, **options)
        self.stage = Stage(self.agent, recognizer, attention)

    def _note(self, effect):
        if isinstance(effect, TurnEnded):
            self.turns.append(effect.turn)
        elif isinstance(effect, Say):
            self.said.append(effect.text)

    def hears(self, *parts):
        """The words of the turns that these sounds lead to."""
        self.stage.heard.clear()
        heard = self.stage.play(track(*parts))
        self.agent.submit("").result()  # By its end, the dialogue has taken in all that came before.
        self.turns[:] = [turn for turn in self.turns if turn.heard]
        return [words(text) for text in heard]

    @property
    def goals(self):
        return [action.type for turn in self.turns for action in turn.actions]


@pytest.fixture
def scene(whisper):
    """Makes a `Scene`: by default a dry run, with Whisper, in which all speech is for the robot."""
    with ExitStack() as agents:

        def make(wake_word="", push_to_talk=False, recognizer=whisper, **options):
            options.setdefault("dry_run", not options.get("realtime"))
            made = Scene(recognizer, Attention(wake_word, push_to_talk), **options)
            agents.enter_context(made.agent)
            return made

        yield make


@pytest.fixture
def room(monkeypatch):
    """A virtual microphone that hears all that is played."""
    if not shutil.which("pulseaudio"):
        pytest.skip("pulseaudio is not installed")
    monkeypatch.setattr(devices, "_BACKENDS", [miniaudio.Backend.PULSEAUDIO])
    with sound_server() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def no_devices(monkeypatch, tmp_path):
    """A machine with no audio devices, even if this one has some."""
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'nobody'}")
    monkeypatch.setenv("PULSE_COOKIE", str(tmp_path / "cookie"))
    monkeypatch.setattr(devices, "_BACKENDS", [miniaudio.Backend.PULSEAUDIO])
