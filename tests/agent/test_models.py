import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from agent.errors import ModelError
from agent.models import ModelStore

MODEL = "openai/whisper-tiny"


def fetch_without_a_hub(root: Path) -> str:
    """What a new process gets from the store when the hub's address is a port of ours that refuses connections."""
    program = f"""
from agent.errors import ModelError
from agent.models import ModelStore
try:
    print(ModelStore().fetch({MODEL!r}, ["config.json"]), "huggingface_hub" in __import__("sys").modules)
except ModelError as error:
    print(error)
"""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{closed.getsockname()[1]}"
        env = os.environ | {"HF_ENDPOINT": hub, "DEIXIS_MODELS": str(root), "no_proxy": "127.0.0.1"}
        return subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True).stdout


def test_a_model_downloads_once_and_then_needs_no_hub(tmp_path, capfd):
    folder = ModelStore(tmp_path).fetch(MODEL, ["config.json"])
    assert [path.name for path in folder.iterdir() if path.is_file()] == ["config.json"]
    assert capfd.readouterr().out == ""
    assert fetch_without_a_hub(tmp_path) == f"{folder} False\n"


def test_no_network_and_no_model_is_one_line(tmp_path):
    (line,) = fetch_without_a_hub(tmp_path).splitlines()
    assert line.startswith(f"cannot download the model {MODEL}: ")


def test_a_model_without_the_files_is_not_kept(tmp_path):
    for _ in range(2):
        with pytest.raises(ModelError, match=r"none of the files \*\.onnx"):
            ModelStore(tmp_path).fetch(MODEL, ["*.onnx"])


def test_a_folder_is_used_where_it_lies(tmp_path):
    assert ModelStore(tmp_path / "store").fetch(str(tmp_path), ["*"]) == tmp_path.resolve()
    assert not (tmp_path / "store").exists()


@pytest.mark.parametrize("name", ["", "base", "./missing", "../missing", "/no/such/folder", "two words/model"])
def test_a_name_that_cannot_be_a_model_is_refused(tmp_path, name):
    with pytest.raises(ModelError, match="neither a folder nor a hub name"):
        ModelStore(tmp_path).fetch(name, ["*"])


def test_a_store_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ModelError, match=r"cannot keep models in .*file"):
        ModelStore(tmp_path / "file").fetch(MODEL, ["config.json"])


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    (folder / "weights").write_text("1")
    return folder


def test_an_interrupted_build_leaves_nothing_behind(tmp_path, source):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    store = ModelStore(tmp_path / "store")
    with pytest.raises(KeyboardInterrupt):
        store.derive(source, "copy", interrupted)
    folder = store.derive(source, "copy", lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_stores_that_ask_at_once_share_one_build(tmp_path, source):
    builds = []
    together = threading.Barrier(4)

    def build(folder):
        builds.append(folder)
        threading.Event().wait(0.2)
        (folder / "whole").touch()

    def ask(_):
        together.wait()
        return (ModelStore(tmp_path / "store").derive(source, "copy", build) / "whole").exists()

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(ask, range(4)))
    assert len(builds) == 1


def test_an_edited_folder_is_built_again(tmp_path, source):
    def copy(folder):
        (folder / "copy").write_text((source / "weights").read_text())

    store = ModelStore(tmp_path / "store")
    assert (store.derive(source, "copy", copy) / "copy").read_text() == "1"
    (source / "weights").write_text("22")
    assert (store.derive(source, "copy", copy) / "copy").read_text() == "22"
