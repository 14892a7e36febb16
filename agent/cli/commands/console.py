"""`deixis console`."""

from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import (
    DryRunOption,
    JsonOption,
    MemoryOption,
    RobotOption,
    SaveSpeechOption,
    SkillsOption,
    WorldOption,
)
from agent.cli.sensing import BlindOption, SensesOption
from agent.speech.engines import Engine

DEFAULT_PORT = 8770

app = typer.Typer()


@app.command()
def console(
    world: WorldOption = None,
    robot: RobotOption = None,
    memory: MemoryOption = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"0 takes a free one. Default: {DEFAULT_PORT} if it is free.")
    ] = None,
    browser: Annotated[bool, typer.Option("--browser/--no-browser", help="Open the page.")] = True,
    host: Annotated[str, typer.Option(help="Beyond loopback, the page needs the token that is printed.")] = "127.0.0.1",
    certificate: Annotated[Path | None, typer.Option(metavar="PEM", help="Serve HTTPS with this certificate.")] = None,
    key: Annotated[Path | None, typer.Option(metavar="PEM", help="The key of that certificate.")] = None,
    json: JsonOption = False,
    dry_run: DryRunOption = False,
    speak: Annotated[
        bool | None,
        typer.Option(
            "--speak/--no-speak", help="Speak through this computer, or not at all. Default: the page speaks."
        ),
    ] = None,
    save_speech: SaveSpeechOption = None,
    recognizer: Annotated[Engine, typer.Option(case_sensitive=False, help="The speech engine.")] = Engine.WHISPER,
    model: Annotated[str | None, typer.Option(metavar="NAME_OR_DIR", help="The engine's model, as for listen.")] = None,
    skills: SkillsOption = None,
    senses: SensesOption = None,
    blind: BlindOption = False,
) -> None:
    """Open the web page with the map, the chat and the microphone. This is what bare `deixis` does."""
    from agent.cli.console import run
    from agent.cli.session import Options
    from agent.console.gate import PageDoor, token_for

    door = PageDoor(host, DEFAULT_PORT if port is None else port, certificate, key, token_for(host))
    options = Options(world, robot, memory, json, dry_run, speak, save_speech, skills, senses, blind)
    run(options, door, port is None, browser, recognizer, model)
