import numpy as np
import pytest
from PIL import Image

from tests.agent.vision.files import write_frame
from tests.command import complaint, records, run
from tests.grounding.vision.scenes import GREEN, TOP, WALL, Block, Can, pose_of, render


def test_see_needs_no_model_and_writes_what_was_asked(frame_files, tmp_path, monkeypatch):
    monkeypatch.setenv("DEIXIS_RESNET", "not a model")
    monkeypatch.setenv("DEIXIS_DINO", "not a model")
    outputs = ["--mask", tmp_path / "mask.png", "--picture", tmp_path / "new" / "picture.png"]
    (seen,) = records("see", *frame_files, "--pose", *pose_of(), "--json", *outputs)
    box, can = seen["objects"]
    assert (seen["frame"], box["name"], box["color"], can["color"]) == ("map", "unknown", "red", "blue")
    assert box["position"] == pytest.approx([0.7, 0.15, TOP + 0.06], abs=0.01)
    mask = Image.open(tmp_path / "mask.png")
    assert (mask.mode, np.unique(mask).tolist()) == ("L", [0, 1, 2])
    changed = (np.asarray(Image.open(outputs[3])) != np.asarray(Image.open(frame_files[0]))).any(axis=2)
    assert changed[np.asarray(mask) > 0].all() and changed.mean() < 0.2


def test_nouns_are_learned_from_crops_seen_again_and_forgotten(frame_files, tmp_path):
    assert run("see", *frame_files, "--crops", tmp_path / "crops").stdout.startswith("1. unknown (red), ")
    for number, folder in ((1, "tea_box"), (2, "can")):
        (tmp_path / "views" / folder).mkdir(parents=True)
        (tmp_path / "crops" / f"color-{number}.png").rename(tmp_path / "views" / folder / "A.PNG")
    (tmp_path / "views" / "can" / "Thumbs.db").write_text("no picture")
    counts = [{"name": "can", "views": 1}, {"name": "tea box", "views": 1}]
    assert records("nouns", "learn", tmp_path / "views", "--json") == counts
    assert records("nouns", "learn", tmp_path / "views" / "can", "--json") == counts[:1]

    others = [Can((0.75, 0.2, 0), 0.04, 0.11), Block((0.72, 0, 0), (0.08, 0.14, 0.12), yaw=0.2)]
    frame, _ = render([*others, Block((0.65, -0.22, 0), (0.15, 0.1, 0.03), GREEN)], seed=1)
    (seen,) = records("see", *write_frame(frame, tmp_path), "--json", "--classes")
    assert [found["name"] for found in seen["objects"]] == ["can", "tea box", "unknown"]
    assert seen["objects"][0]["classes"]["can"] > 0.9
    assert 20 < sum(seen["vision"].values()) <= 110
    assert records("nouns", "name", tmp_path / "views" / "can" / "A.PNG")[0]["name"] == "can"

    assert run("nouns", "forget", "Tea-Box").returncode == 0
    assert records("nouns", "list", "--json") == counts[:1]


def test_a_frame_with_no_table_says_so(tmp_path):
    frame, _ = render([], (WALL,), pose_of(pitch=0))
    assert "no table is in view" in complaint("see", *write_frame(frame, tmp_path))


def test_an_input_is_not_overwritten(frame_files):
    assert "would be overwritten" in complaint("see", *frame_files, "--mask", frame_files[1])
