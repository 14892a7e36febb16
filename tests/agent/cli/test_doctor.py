import json
import socket

from tests.command import run


def findings(*arguments):
    done = run("doctor", "--json", *arguments)
    found = {finding["part"]: finding for finding in map(json.loads, done.stdout.splitlines())}
    assert done.returncode == (not all(finding["ok"] for finding in found.values())), done.stderr
    return found


def test_after_a_download_the_models_need_no_network(monkeypatch):
    assert run("download").returncode == 0
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    found = findings()
    assert all(found[part]["ok"] for part in found.keys() - {"microphone", "voice"})
    assert {"speech model", "microphone", "voice", "world", "memory", "link"} <= found.keys()


def test_each_fault_comes_with_its_fix_and_nothing_is_downloaded(tmp_path, monkeypatch):
    monkeypatch.setenv("DEIXIS_MODELS", str(tmp_path / "models"))
    (tmp_path / "file").touch()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        found = findings("--robot", f"ws://127.0.0.1:{deaf.getsockname()[1]}", "--memory", tmp_path / "file")
    assert "deixis download" in found["speech model"]["fix"]
    assert "Start the controller" in found["link"]["fix"]
    assert "--memory" in found["memory"]["fix"]
    assert not (tmp_path / "models").exists()


def test_a_place_that_cannot_be_reached_is_named(tmp_path):
    world = tmp_path / "world.yaml"
    world.write_text(
        "robot: {position: [0, 0]}\nplaces: [{name: vault, position: [6, 6]}]\n"
        "objects: [{name: safe, position: [6, 6], size: [4, 4, 2]}]"
    )
    assert "no way to: vault" in findings("--world", world)["world"]["detail"]
