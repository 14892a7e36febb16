"""The commands of a first day: `init`, `schema`, `download` and `doctor`."""

import json as json_module
import sys
from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import JsonOption, MemoryOption, RobotOption, WorldOption
from agent.speech.engines import Engine

app = typer.Typer()

ModelOption = Annotated[str | None, typer.Option(metavar="NAME_OR_DIR", help="The speech model, as for listen.")]
RecognizerOption = Annotated[Engine, typer.Option(help="The speech engine, as for listen.")]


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


@app.command()
def download(recognizer: RecognizerOption = Engine.WHISPER, model: ModelOption = None) -> None:
    """Get every model now, so that the robot needs no network later."""
    from agent.cli import doctor

    doctor.download(recognizer, model)


@app.command()
def doctor(
    world: WorldOption = None,
    robot: RobotOption = None,
    memory: MemoryOption = None,
    recognizer: RecognizerOption = Engine.WHISPER,
    model: ModelOption = None,
    json: JsonOption = False,
) -> None:
    """Check the models, microphone, voice, world, memory and link. Nothing moves."""
    from agent.cli.doctor import examine, show

    show(findings := examine(world, robot, memory, recognizer, model), json)
    raise typer.Exit(1 if any(finding.fix for finding in findings) else 0)
