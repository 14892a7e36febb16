"""`deixis chat`."""

from typing import Annotated

import typer

from agent.cli.options import (
    DryRunOption,
    JsonOption,
    MemoryOption,
    RobotOption,
    SaveSpeechOption,
    SkillsOption,
    SpeakOption,
    WorldOption,
)
from agent.cli.sensing import BlindOption, SensesOption

app = typer.Typer()


@app.command()
def chat(
    world: WorldOption = None,
    robot: RobotOption = None,
    memory: MemoryOption = None,
    json: JsonOption = False,
    dry_run: DryRunOption = False,
    live: Annotated[bool, typer.Option("--live", help='Take piped lines as they come, so "stop" interrupts.')] = False,
    speak: SpeakOption = None,
    save_speech: SaveSpeechOption = None,
    skills: SkillsOption = None,
    senses: SensesOption = None,
    blind: BlindOption = False,
) -> None:
    """Type to the robot."""
    from agent.cli.chat import run
    from agent.cli.session import Options

    run(Options(world, robot, memory, json, dry_run, speak, save_speech, skills, senses, blind), live)
