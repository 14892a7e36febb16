"""Each input at a tenth of its limit, just below it and far above it, under a cap on memory and CPU time.

python -m benchmarks.limits [WORD...]

It needs Linux. The words choose inputs by their names. It exits 1 if one is not taken or refused as it should be.
"""

import json
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from dataclasses import dataclass
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path

from PIL import Image
from pydantic import ValidationError

from agent.arena import reading
from agent.arena.writing import world_text
from agent.cases.entries import CaseFile
from agent.cases.stage import Stage
from agent.cli.lines import input_lines
from agent.errors import DeixisError
from agent.files import documents, examples, judgements, lessons, rosmap, syntax, world
from agent.files.tours import read_tour
from agent.places.store import MAX_RECORDS
from agent.robot import protocol
from agent.robot.server import simulator_of
from agent.vision import images
from benchmarks.soak import megabytes
from grammar import cascade
from grammar.markov import Task

CAP_MEGABYTES = 1500
"""Of address space, beyond that of the loaded program."""
CAP_SECONDS = 30

HOME = world.read_world(world.DEMO_HOME)
STAGE = Stage(HOME)
MAP = "{image: map.png, resolution: 0.05, origin: [0, 0, 0], negate: 0, occupied_thresh: 0.65, free_thresh: 0.2}"
CUP = {"name": "cup", "position": [1, 2, 0.1]}


@dataclass(frozen=True)
class Input:
    """`make` gives the text of a file for a size, and `use` raises if it refuses that file."""

    name: str
    limit: int
    make: Callable[[int], str]
    use: Callable[[Path], object]
    suffix: str = ".yaml"
    beyond: int = 10


def things(count: int) -> str:
    return "objects:\n" + "".join(f"- {{name: cup, position: [{n % 300}, {n // 300}]}}\n" for n in range(count))


def nested_places(count: int) -> str:
    inner = (
        f"- {{name: hall {n + 1}, inside: hall {n}, position: [{n % 300}, {n // 300}]}}\n" for n in range(count - 1)
    )
    return "places:\n- {name: hall 0, position: [0, 0]}\n" + "".join(inner)


def skills(count: int) -> str:
    skill = "- {{name: s{0}, phrasings: ['[please] (do|run) job{0} {{it}}'], slots: {{it: thing}}, say: OK}}\n"
    return "skills:\n" + "".join(map(skill.format, range(count)))


def aliases(count: int) -> str:
    return f"objects: [&a {{name: cup, position: [0, 0], aliases: [{'mug, ' * 90}]}}{', *a' * (count // 100 - 2)}]"


def extent(metres: int) -> str:
    return f"places: [{{name: kitchen, position: [{metres}, {metres}]}}]\nobjects: [{json.dumps(CUP)}]"


def map_of(pixels: int) -> str:
    Image.new("L", (int(pixels**0.5),) * 2, 255).save("map.png")
    Path("map.yaml").write_text(MAP)
    return "map: map.yaml\nplaces: [{name: kitchen, position: [9, 9]}]"


def arena(rooms: int, locations: int, rows: int) -> str:
    def table(name: str, count: int) -> str:
        return "| Name |\n|-|\n" + "".join(f"| {name.format(n)} |\n" for n in range(count))

    Path("room_names.md").write_text(table("room {}", rooms))
    Path("location_names.md").write_text(table("table {} (p)", locations))
    Path("objects.md").write_text("# Class toys (toy)\n" + table("toy {}", rows))
    Path("names.md").write_text(table("Ada {}", rows))
    return ""


def lines(record: dict[str, object]) -> Callable[[int], str]:
    return lambda count: f"{json.dumps(record)}\n" * count


def drive(path: Path) -> None:
    simulator_of(setting := world.read_world(path))
    Stage(setting).say("go to the kitchen")


def say(path: Path) -> None:
    if "too long" in STAGE.say(next(input_lines(path.open("rb")))).reply:
        raise DeixisError


def report(path: Path) -> None:
    STAGE.post(protocol.REPORTS.validate_json(path.read_text()))


def detections(count: int) -> str:
    seen = [{"name": "cup", "position": [n % 30 / 3, n // 30 / 3], "score": 0.9} for n in range(count)]
    return json.dumps({"type": "detections", "objects": seen})


INPUTS = [
    Input("file bytes", documents.MAX_MEGABYTES * 2**20, lambda n: "name: a" + "\n#" * (n // 2 - 4), world.read_world),
    Input(
        "nesting",
        syntax.MAX_DEPTH,
        lambda n: f"skills: [{{name: a, phrasings: a, send: {{type: a, b: {'[' * (n - 4)}{']' * (n - 4)} }}}}]",
        world.read_world,
        beyond=100_000,
    ),
    Input("aliased values", syntax.MAX_NODES, aliases, world.read_world),
    Input("objects", world.MAX_ENTRIES, things, world.read_world, beyond=4),
    Input("nested places", world.MAX_ENTRIES, nested_places, world.read_world, beyond=2),
    Input("skills", world.MAX_SKILLS, skills, drive),
    Input("extent in metres", world.MAX_OPEN_SPAN, extent, drive),
    Input("map pixels", rosmap.MAX_PIXELS, map_of, drive, beyond=6),
    Input(
        "arena rooms",
        reading.MAX_ROOMS,
        lambda n: arena(n, n * reading.MAX_LOCATIONS // reading.MAX_ROOMS, reading.MAX_ROWS),
        lambda path: world_text(path.parent, None, None),
    ),
    Input(
        "cases", 10_000, lambda n: "- turns: [{say: hello}]\n" * n, lambda path: documents.read_document(path, CaseFile)
    ),
    Input(
        "examples",
        examples.MAX_EXAMPLES,
        lambda n: json.dumps({task: ["move sink"] * n for task in Task}),
        lambda path: examples.read_example_file(path, HOME.scene.world.index),
        ".json",
    ),
    Input("tour records", MAX_RECORDS, lines({"position": [1, 2], "vision": {"1": 9}, "names": ["den"]}), read_tour),
    Input(
        "lessons",
        lessons.MAX_LESSONS,
        lines({"text": "by the sofa", "position": [1, 2]}),
        lambda path: lessons.read_lessons(path, HOME.scene),
    ),
    Input(
        "judgements",
        judgements.MAX_JUDGEMENTS,
        lines({"preposition": "on", "target": CUP, "landmark": "sofa", "holds": False}),
        lambda path: judgements.read_judgements(path, HOME.scene),
    ),
    Input(
        "words", cascade.MAX_WORDS, lambda n: "point at the cup" + " near the cup" * ((n - 4) // 3), say, beyond=10_000
    ),
    Input("line characters", cascade.MAX_CHARACTERS, lambda n: "a" * n, say, beyond=100_000),
    Input("frame pixels", images.MAX_FRAME_PIXELS, map_of, lambda path: images.read_color(Path("map.png"))),
    Input("photo pixels", images.MAX_PHOTO_PIXELS, map_of, lambda path: images.read_view(Path("map.png")), beyond=2),
    Input("detections", protocol.MAX_DETECTIONS, detections, report, beyond=50),
]


def attempt(input: Input, path: Path, result: Connection) -> None:
    cap, before = int(megabytes("VmSize") + CAP_MEGABYTES) * 2**20, megabytes("VmRSS")
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))
    try:
        input.use(path)
        outcome = "taken"
    except (DeixisError, ValidationError):
        outcome = "refused"
    result.send(f"{outcome} {time.process_time():.2f} s {megabytes('VmHWM') - before:.0f} MB")


def measure(input: Input, size: int) -> str:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        (path := Path(folder, f"input{input.suffix}")).write_text(input.make(size))
        results, result = get_context("fork").Pipe(duplex=False)
        (child := get_context("fork").Process(target=attempt, args=(input, path, result))).start()
        child.join()
        return results.recv() if child.exitcode == 0 else "CRASHED, or over a cap"


def main() -> None:
    STAGE.say("hello there, could you turn left")
    sound = True
    print(f"{'input':18}{'limit':>12}  {'a tenth':26}{'at the limit':26}far above")
    for input in INPUTS:
        if any(word in input.name for word in sys.argv[1:] or [""]):
            found = [
                measure(input, size) for size in (max(input.limit // 10, 5), input.limit, input.limit * input.beyond)
            ]
            sound &= [cell.split()[0] for cell in found] == ["taken", "taken", "refused"]
            print(
                f"{input.name:18}{input.limit:12,}  {found[0]:26}{found[1]:26}{found[2]} ({input.beyond:,} times)",
                flush=True,
            )
    sys.exit(not sound)


if __name__ == "__main__":
    main()
