"""`deixis listen`."""

from typing import Annotated

import typer

from agent.cli.options import (
    DryRunOption,
    JsonOption,
    MemoryOption,
    RobotOption,
    SaveSpeechOption,
    SpeakOption,
    WorldOption,
)
from agent.errors import DeixisError

app = typer.Typer()


@app.command()
def listen(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE]...", help="Recordings. Default: the microphone.")
    ] = None,
    world: WorldOption = None,
    robot: RobotOption = None,
    memory: MemoryOption = None,
    json: JsonOption = False,
    dry_run: DryRunOption = False,
    recognizer: Annotated[str, typer.Option(metavar="whisper", help="The speech engine.")] = "whisper",
    model: Annotated[str | None, typer.Option(metavar="NAME_OR_DIR", help="Default: openai/whisper-base.")] = None,
    speak: SpeakOption = None,
    save_speech: SaveSpeechOption = None,
) -> None:
    """Talk to the robot by microphone, or play recordings to it."""
    if recognizer != "whisper":
        raise DeixisError(f"there is no recognizer {recognizer!r}; use whisper")
    from agent.cli.listen import run
    from agent.cli.session import Options

    run(Options(world, robot, memory, json, dry_run, speak, save_speech), files or [], model)
