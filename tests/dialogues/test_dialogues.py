from pathlib import Path

import pytest

from agent.cases.entries import CaseFile
from agent.cases.playing import play
from agent.files.documents import read_document
from agent.files.world import read_world

FLAT = Path(__file__).with_name("flat.yaml")
SETTING = read_world(FLAT)
CASES = [
    case for path in sorted(set(FLAT.parent.glob("*.yaml")) - {FLAT}) for case in read_document(path, CaseFile).cases
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name or case.turns[0].say)
def test_dialogue(case):
    assert play(case, SETTING) == []
