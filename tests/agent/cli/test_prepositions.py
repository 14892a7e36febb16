import json

import pytest

from agent.errors import FileError
from agent.files.judgements import read_judgements
from agent.files.world import DEMO_HOME, read_world
from tests.command import records

PLATE = {"name": "plate", "position": [0, 0, 0.76], "size": [0.2, 0.2, 0.02]}
SCENE = read_world(DEMO_HOME).scene


def strict_judgements():
    """A user for whom "next to" ends at 15 cm."""
    for step in range(40):
        gap = 0.02 + step / 80
        position = [0.14 + gap, 0, 0.8] if step % 2 else [0, -0.14 - gap, 0.8]
        yield {
            "preposition": "next to",
            "target": {"name": "cup", "position": position},
            "landmark": PLATE,
            "holds": gap < 0.15,
        }


def test_a_file_of_judgements_is_learned_and_kept(tmp_path):
    path = tmp_path / "judgements.jsonl"
    path.write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, strict_judgements())), encoding="utf-8")
    (report,) = records("prepositions", "learn", path, "--json")
    assert report["judgements"] == 40
    assert report["before"] < 25
    assert min(report["after"], report["held_out"]) >= 36
    (found,) = records("resolve", lines=["the white cup next to the kettle"])
    assert not found["candidates"] or found["candidates"][0]["probability"] < 0.8


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"preposition": "abaft"}, "line 1: preposition: 'abaft' is none of"),
        ({"target": "nothing"}, "no object or person with the id 'nothing'"),
        ({"preposition": "between"}, "takes a second landmark"),
        ({"holds": "perhaps"}, "line 1: holds"),
    ],
)
def test_a_mistake_in_the_file_is_named(tmp_path, change, cause):
    path = tmp_path / "judgements.jsonl"
    path.write_text(
        json.dumps({"preposition": "Left of", "target": "apple", "landmark": "plate", "holds": True} | change)
    )
    with pytest.raises(FileError, match=cause):
        read_judgements(path, SCENE)


def test_a_viewer_sets_the_point_of_view(tmp_path):
    path = tmp_path / "judgements.jsonl"
    judgement = {"preposition": "left of", "target": "apple", "landmark": "plate", "holds": True}
    path.write_text("\n".join(json.dumps(judgement | {"viewer": {"position": at}}) for at in ([8.5, 3], [9.8, 3.95])))
    assert [verdict.ahead for verdict in read_judgements(path, SCENE)] == [(0, 1), (-1, 0)]
