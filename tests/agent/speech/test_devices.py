import threading
from contextlib import closing

import numpy as np
import pytest

from agent.errors import AudioError
from agent.speech import devices
from agent.speech.devices import Kind, Loudspeaker, capture, capture_for_good, check_microphone, choose, device_names
from agent.speech.recognizer import SAMPLE_RATE
from agent.speech.synthesis import Sound
from tests.agent.speech.synthetic import track


def test_a_missing_microphone_is_an_error(no_devices):
    with pytest.raises(AudioError, match="no microphone"):
        check_microphone()


def test_a_device_is_chosen_by_number_or_by_part_of_its_name(room):
    assert device_names(Kind.LOUDSPEAKER) == ["Room", "Attic"]
    assert choose(Kind.MICROPHONE, "2") == choose(Kind.MICROPHONE, "attic") == "Monitor of Attic"
    with pytest.raises(AudioError, match='more than one microphone is called "monitor"'):
        choose(Kind.MICROPHONE, "monitor")
    with pytest.raises(AudioError, match='no loudspeaker is called "3"; there are "Room", "Attic"'):
        choose(Kind.LOUDSPEAKER, "3")


@pytest.mark.parametrize("device", ["Room", "Attic"], ids=["44.1 kHz stereo", "48 kHz mono"])
def test_a_microphone_of_any_rate_gives_the_same_command(room, scene, device):
    with closing(capture(f"Monitor of {device}")) as blocks:
        next(blocks)
        Loudspeaker(Sound(track("follow me")[:-20_000], SAMPLE_RATE), device).play(threading.Event())
        samples = np.concatenate([next(blocks)[0] for _ in range(60)])
    assert scene().hears(samples) == ["follow me"]


@pytest.mark.timeout(60)
def test_an_unplugged_microphone_is_reported_and_waited_for(room, monkeypatch, caplog):
    monkeypatch.setattr(devices, "DEVICE_TIMEOUT", 1)
    losses = []
    with closing(capture_for_good("Monitor of Room", lambda: losses.append(room.plug_in()))) as blocks:
        next(blocks)
        room.unplug()
        while not losses:
            next(blocks)
    assert len(losses) == 1
    assert "unplugged" in caplog.messages[0]
    assert caplog.messages[1:] == ["the microphone is back"]
