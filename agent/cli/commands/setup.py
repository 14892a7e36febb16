"""The commands of a first day: `init`, `schema`, `download` and `doctor`."""

import json as json_module
import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()

ModelOption = Annotated[str | None, typer.Option(metavar="NAME_OR_DIR", help="The speech model, as for listen.")]
RecognizerOption = Annotated[str, typer.Option(metavar="whisper|vosk", help="The speech engine, as for listen.")]


@app.command()
def init(
    file: Annotated[Path, typer.Argument(help="It must not exist yet.")] = Path("world.yaml"),
    map: Annotated[Path | None, typer.Option(metavar="FILE", help="Your ROS map's YAML.")] = None,
) -> None:
    """Write a commented world file to start from."""
    from agent.files.documents import write_new
    from agent.files.starter import starter_world

    write_new(file, starter_world(file, map))
    print(f"Wrote {file}. Try it with: deixis --world {file}", file=sys.stderr)


@app.command()
def schema() -> None:
    """Print the JSON Schema of world files."""
    from agent.files.starter import world_schema

    print(json_module.dumps(world_schema(), indent=1))
