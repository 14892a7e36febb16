import json
import re

import pytest
import yaml

from agent.errors import FileError
from agent.files.world import DEMO_HOME, read_world

CLEAN = """\
name: den
robot: {position: [1, 1], yaw: 0.5}
places:
  - {name: den, outline: [[0, 0], [4, 0], [4, 4], [0, 4]]}
objects:
  - {id: lamp, name: lamp, state: "on", color: red, position: [3, 3, 0.5], size: [0.3, 0.3, 1]}
people:
  - {name: Zoë, position: [2, 3]}
"""


def read(tmp_path, content, name="world.yaml", **options):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_world(path, **options)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('"on"', "On"),
        CLEAN.replace("objects:", "Objects:\n  -\n").replace("color: red", "Colour: RED"),
        f"# A title\n---\n\n{CLEAN}\nskills:\n",
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, content):
    clean, saved = read(tmp_path, CLEAN).scene, read(tmp_path, content).scene
    assert (saved.world.entities, saved.pose) == (clean.world.entities, clean.pose)


def test_json_reads_as_yaml_does(tmp_path):
    from_json = read(tmp_path, json.dumps(yaml.safe_load(CLEAN), indent="\t"), "world.json")
    assert from_json.scene.world.entities == read(tmp_path, CLEAN).scene.world.entities


def test_what_is_left_out_comes_from_the_lexicon_and_the_size(tmp_path):
    names = ["bowl", "sofa", "widget", "widget"]
    entries = [{"name": name, "position": [index, 0]} for index, name in enumerate(names)]
    entries[-1]["size"] = [2, 1, 1]
    things = read(tmp_path, yaml.dump({"objects": entries})).scene.world.things
    assert [(thing.graspable, thing.container) for thing in things] == [(1, 1), (0, 0), (1, 0), (0, 0)]
    assert len({thing.id for thing in things}) == 4
    assert all(thing.box.bottom == 0 for thing in things)


def test_a_colour_in_numbers_gets_its_word(tmp_path):
    (thing,) = read(tmp_path, "objects: [{name: cup, position: [0, 0], color: [20, 40, 200]}]").scene.world.things
    assert (thing.color, thing.rgb) == ("blue", (20, 40, 200))


def test_a_real_robot_is_not_given_guesses(tmp_path):
    guessed = CLEAN.replace("id: lamp,", "id: lamp, guessed: true,")
    assert read(tmp_path, guessed).scene.world.thing("lamp")
    assert read(tmp_path, guessed, guesses=False).scene.world.things == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("objects: [{name: cup, positon: [0, 0]}]", "objects 1 (cup), positon: no such key"),
        ("objects: [{name: cup, position: [0, .nan]}]", "objects 1 (cup), position 2"),
        ("objects: [{name: cup, position: [0, 0], size: [1, -1, 1]}]", "size 2"),
        ("objects: [{id: a, name: cup, position: [0, 0]}, {id: a, name: mug, position: [1, 0]}]", "'a' is there twice"),
        ("objects: [{id: robot, name: cup, position: [0, 0]}]", "reserved"),
        ("places: [{name: hall}]", "needs an outline or a position"),
        ("places: [{name: hall, position: [0, 0], inside: attic}]", "'attic', which is no place"),
        ("places: [{name: a, position: [0, 0], inside: b}, {name: b, position: [0, 0], inside: a}]", "inside itself"),
        ("places: [{name: Lab 2, position: [0, 0]}, {name: lab two, position: [1, 0]}]", "there twice"),
        ("name: a\nname: b", "given twice"),
        ("objects:\n  - {name: cup\n", "line 3"),
        ("- just a list", "should be keys with values"),
        ("map: nowhere.yaml", "there is no file"),
        ("name: " + "[" * 50, "nests deeper"),
        ("a: &a [x, x]\n" + "".join(f"a{n}: &a [*a, *a]\n" for n in range(40)), "expands to over"),
        ("name: !!python/object/apply:os.getcwd []", "begins with ! in quotes"),
        ("name: !!bool maybe", "begins with ! in quotes"),
        ("objects: [{name: cup, position: [0, 0], color:red}]", "color:red: no such key"),
        ("objects: [{name: cup, position: [0, 0]}, {name: mug, position: [3400, 800]}]", "positions in metres?"),
        ("# nothing yet", "it is empty"),
        ("robot:\n\tposition: [0, 0]", "line 2: it is indented with a tab"),
        ("name:\xa0den\nmap: map.yaml", "line 1: it has a no-break space"),
        (b"name: \xff\xfe\xfd", "world.yaml"),
    ],
)
def test_a_mistake_is_one_line_that_names_it(tmp_path, content, cause):
    with pytest.raises(FileError, match=re.escape(cause)) as raised:
        read(tmp_path, content)
    assert "\n" not in str(raised.value)
    assert str(tmp_path) in str(raised.value)


def test_the_demo_home_has_a_bit_of_everything():
    world = read_world(DEMO_HOME).scene.world
    assert world.map is not None and world.places and world.people
    assert all(world.support(thing) for thing in world.things if thing.graspable)


def test_an_alias_of_a_long_text_counts_for_its_length(tmp_path):
    with pytest.raises(FileError, match="expands to over"):
        read(tmp_path, f"people: [{{position: [0, 0], clothes: [&a {'x' * 100_000}{', *a' * 3000}]}}]")


def test_any_space_in_a_name_is_a_plain_one(tmp_path):
    setting = read(tmp_path, "places: [{name: window\xa0 seat, position: [0, 0]}]")
    assert [place.name for place in setting.scene.world.places] == ["window seat"]
