import json

import pytest

from agent.errors import FileError
from agent.files.examples import read_example_file
from grammar.vocabulary import NO_NAMES
from tests.command import records, run

EXAMPLES = (
    "go: [kitchen]\nFetch: [cup me]\ncarry: [cup sink]\nshow: [cup, apple]\nswitch: [lamp]\nreceive: [grasp sink]\n"
)


def test_each_line_gets_a_meaning_and_an_explanation():
    lines = ["go to the kitchen", "would you mind fetching me the [red]cup by the kettle", "cup", "", "go " * 10_000]
    done = run("parse", "--explain", lines=lines)
    meanings = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(m["stage"], len(m["steps"])) for m in meanings[:3]] == [("template", 1), ("parser", 1), ("symbols", 1)]
    assert [(m["steps"], m.get("too_long")) for m in meanings[3:]] == [([], None), ([], True)]
    assert meanings[2]["why"][-1].startswith("symbols: the symbols graspable are the task fetch")
    for drawn in ("VP bring", "P near", "[red]cup", "decided by the parser stage", "not understood"):
        assert drawn in done.stderr


def test_a_users_examples_retrain_the_classifier(tmp_path):
    file = tmp_path / "examples.yaml"
    file.write_bytes(b"\xef\xbb\xbf" + EXAMPLES.replace("\n", "\r\n").encode())
    meanings = records("parse", "--examples", file, "--pointing", "lamp", lines=["book", "that"])
    assert [meaning["steps"][0]["action"] for meaning in meanings] == ["show", "switch"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (EXAMPLES.replace("lamp", "lamp wibble"), 'switch: "lamp wibble" has a word that is no symbol'),
        (EXAMPLES.replace("go: [kitchen]", ""), "no example of the task 'go'"),
        (EXAMPLES + "dance: [cup]", "dance"),
    ],
)
def test_a_mistake_in_the_examples_is_named(tmp_path, text, complaint):
    file = tmp_path / "examples.yaml"
    file.write_text(text)
    with pytest.raises(FileError, match=complaint):
        read_example_file(file, NO_NAMES)
