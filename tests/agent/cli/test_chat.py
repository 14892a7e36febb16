import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.command import DEIXIS, complaint, records, run

CUP = ["bring me the cup", "the one left of the kettle"]


def test_the_robot_asks_which_cup_and_fetches_it():
    asked, done = records("chat", "--json", lines=CUP)
    assert (asked["status"], asked["actions"]) == ("asked", [])
    assert [action["type"] for action in done["actions"]] == ["navigate", "pick", "navigate", "handover"]
    assert (done["status"], done["actions"][1]["object"]) == ("done", "white-cup")


def test_the_demo_needs_no_downloaded_model_and_does_not_ask_for_one(tmp_path, monkeypatch):
    monkeypatch.setenv("DEIXIS_MODELS", str(tmp_path))
    done = run("chat", lines=CUP)
    assert (done.stderr, done.stdout.splitlines()[-1]) == ("", "robot> Here you are.")


def test_a_script_reads_as_a_dialogue():
    done = run("chat", lines=["\ufeffwhere are the keys\r"])
    assert done.stdout == "you> where are the keys\nrobot> The keys are on the shoe rack in the hallway.\n"


def test_a_dry_run_says_the_same_and_stores_nothing(tmp_path):
    lines = [*CUP, "this is the snug", "go to the study", "go to the snug"]
    dry = records("chat", "--json", "--dry-run", "--memory", tmp_path / "dry", lines=lines)
    assert dry == records("chat", "--json", "--memory", tmp_path / "wet", lines=lines)
    assert not (tmp_path / "dry").exists()


def test_live_input_interrupts():
    going, stop = records("chat", "--json", "--live", lines=["go to the bedroom", "stop"])
    assert (going["status"], stop["status"]) == ("stopped", "stopped")


def test_odd_lines_each_get_a_turn_and_move_nothing():
    lines = ["", "\U0001f600", "geh in die Küche", "go to the kitchen " * 20_000, "go to the flibbet", "\x00\x1b[2J"]
    turns = records("chat", "--json", lines=lines)
    assert [turn["actions"] for turn in turns] == [[]] * len(lines)
    assert "too long" in turns[3]["reply"]
    assert "flibbet" in turns[4]["reply"]


def test_a_broken_world_is_one_line(tmp_path):
    world = tmp_path / "world.yaml"
    assert "No such file" in complaint("chat", "--world", world)
    world.write_text("robot: {position: [0, 0]}\nobjects: [{name: wardrobe, position: [0, 0], size: [3, 3, 2]}]")
    assert "the robot has no room" in complaint("chat", "--world", world)


def test_help_loads_no_numerics():
    code = "import sys, agent.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "spacy", "pydantic"}.intersection(loaded)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_has_history_editing_and_ctrl_c_as_stop():
    keyboard, terminal = os.openpty()
    command = [*DEIXIS, "chat", "--json", "--no-speak"]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE, stderr=terminal) as chat:

        def turn_after(keys):
            screen = b""
            while b"\x1b[?2004h" not in screen:  # A prompt turns bracketed paste on when it begins to read.
                screen += os.read(keyboard, 4096)
            os.write(keyboard, keys)
            return json.loads(chat.stdout.readline())

        try:
            assert turn_after(b"here is the kettle\x01w\r")["heard"] == "where is the kettle"
            assert turn_after(b"\x03")["status"] == "stopped"
            assert turn_after(b"\x10\r")["heard"] == "where is the kettle"
        finally:
            with suppress(ProcessLookupError):
                chat.send_signal(signal.SIGTERM)
    os.close(keyboard)
    os.close(terminal)
