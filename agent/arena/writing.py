"""An arena as the text of a world file."""

import os
from pathlib import Path

import yaml

from agent.arena.layout import lay_out
from agent.arena.reading import read_arena
from agent.files.rosmap import read_map

HEADER = """\
# The arena's files hold no positions, so every entry marked `guessed` was made up for the simulator.
# A real robot (--robot) knows only the names of those entries. Show it each place ("this is the kitchen"),
# or write the true position here and delete `guessed`.
# Add your team's name, country and affiliation under `answers`, as in "your team's name: We are ...".
"""


def world_text(folder: Path, map: Path | None, beside: Path | None, seed: int = 0) -> str:
    """`beside` is the folder that the file is for, which the map's path is then relative to."""
    arena = read_arena(folder)
    world = {"name": folder.resolve().name}
    if map:
        world["map"] = os.path.relpath(map, beside) if beside else str(map.resolve())
    sections = lay_out(arena, read_map(map) if map else None, seed)
    text = HEADER + _dumped(world, flow=False)
    for section, content in (sections | {"names": list(arena.names)}).items():
        if isinstance(content, list) and section != "names":
            text += f"\n{section}:\n" + "".join(f"  - {_dumped(entry, flow=True)}" for entry in content)
        else:
            text += f"\n{section}: {_dumped(content, flow=True)}"
    return f"{text}\n{_dumped({'answers': arena.answers}, flow=False)}"


def _dumped(data: object, flow: bool) -> str:
    return yaml.safe_dump(data, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=1000)
