import json
import math

import pytest

from agent.errors import FileError
from agent.files.lessons import MAX_LESSONS, read_lessons
from agent.files.world import DEMO_HOME, read_world
from grounding.rascam.glossary import glossary
from grounding.rascam.systems import Frame
from tests.command import complaint, records

SCENE = read_world(DEMO_HOME).scene
LESSONS = [
    {"text": "you are portside of the sofa", "position": [0.5, 3.9]},
    {"text": "You're port side of the bed.", "position": [9.9, 5.0]},
    {"text": "you are now on the port sighed of the desk", "position": [3.0, 7.5], "speaker": [4, 5]},
    {
        "text": "you are pork side of the armchair",
        "position": [2.0, 6.0],
        "objects": [{"name": "armchair", "position": [3, 6], "size": [0.8, 0.8, 0.9], "front": [0, 1]}],
    },
    {"text": "this is the snug", "position": [3.0, 2.0]},
    {"text": "you are in the snug", "position": [3.4, 2.2]},
    {"text": "you are in front of the sofa", "position": [1.6, 2.2]},
    {"text": "you are in front of the desk", "position": [1.6, 6.6]},
]


@pytest.fixture
def write(tmp_path):
    def written(lessons, encoding="utf-8", newline="\n"):
        lines = (lesson if isinstance(lesson, str) else json.dumps(lesson) for lesson in lessons)
        (tmp_path / "lessons.jsonl").write_bytes(newline.join(lines).encode(encoding))
        return tmp_path / "lessons.jsonl"

    return written


def test_what_a_file_teaches_works_in_chat(write):
    portside, snug, front = records("words", "learn", write(LESSONS), "--json")
    assert (portside["word"], portside["frame"]) == ("portside", "intrinsic")
    assert portside["landmarks"] == ["sofa", "bed", "desk", "armchair"]
    assert (snug["frame"], snug["position"], front["kept"]) == ("absolute", [3.2, 2.1], False)

    (listed,) = records("words", "list", "--json")
    assert listed["spellings"] == ["portside", "port side", "port sighed", "pork side"]
    assert listed["readings"][0]["probability"] > 0.9

    fridge, place = records("chat", "--json", lines=["go portside of the bed", "go to the snug"])
    assert math.dist(fridge["actions"][0]["position"], (9.9, 5.0)) < 0.35
    assert math.dist(place["actions"][0]["position"], (3.2, 2.1)) < 0.2


def test_a_dry_run_and_a_bad_file_store_nothing(write):
    assert records("words", "learn", write(LESSONS), "--json", "--dry-run")
    assert "line 9: position" in complaint("words", "learn", write([*LESSONS, {"text": "hm", "position": [1]}]))
    assert records("words", "list", "--json") == []


def test_a_file_as_windows_saves_it_reads_the_same(write):
    plain = read_lessons(write(LESSONS), SCENE)
    assert read_lessons(write(["", *LESSONS, " ", ""], "utf-8-sig", "\r\n"), SCENE) == plain


def test_a_lesson_may_move_a_thing_of_the_world(write):
    moved = {"text": "x", "position": [3, 6], "objects": [{"name": "sofa", "position": [3, 5], "front": [0, 1]}]}
    (lesson,) = read_lessons(write([moved]), SCENE)
    (sofa,) = (mark for mark in lesson.landmarks if mark.kinds[0][0] == "sofa")
    assert (sofa.position, sofa.size, sofa.front) == ((3, 5), (0.9, 2.1), (0, 1))


@pytest.mark.parametrize(
    ("lessons", "cause"),
    [
        ([], "no lessons"),
        ([{"text": "?!", "position": [0, 0]}], "should be words"),
        ([{"text": "a" * 500, "position": [0, 0]}], "200 characters"),
        (['{"text": "here", "position": [NaN, 0]}'], "position"),
        ([LESSONS[0]] * (MAX_LESSONS + 1), "more than"),
    ],
)
def test_mistakes_are_named(write, lessons, cause):
    with pytest.raises(FileError, match=cause):
        read_lessons(write(lessons), SCENE)


def test_a_name_that_the_lessons_leave_open_has_rivals(write):
    lessons = [{"text": "koko wa genkan", "position": [5.9, 0.7 + step / 10]} for step in range(3)]
    (gloss,) = glossary(read_lessons(write(lessons), SCENE))
    assert gloss.frame is Frame.ABSOLUTE
    assert {gloss.word, *gloss.rivals} == {"koko", "wa", "genkan"}
