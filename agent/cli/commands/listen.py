"""`deixis listen` and `deixis devices`."""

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
from agent.speech.engines import Engine

app = typer.Typer()

_DEVICE = "Its number or a part of its name, from `deixis devices`. Default: the system's."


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
    recognizer: Annotated[Engine, typer.Option(case_sensitive=False, help="The speech engine.")] = Engine.WHISPER,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME_OR_DIR", help="Default: openai/whisper-base, or vosk-model-small-en-us-0.15."),
    ] = None,
    wake_word: Annotated[
        str, typer.Option(metavar="WORDS", help='What commands begin with. With "", all speech is for the robot.')
    ] = "robot",
    push_to_talk: Annotated[
        bool, typer.Option("--push-to-talk", help='Hear only "stop" until Enter is pressed.')
    ] = False,
    microphone: Annotated[str | None, typer.Option(metavar="DEVICE", help=_DEVICE)] = None,
    loudspeaker: Annotated[str | None, typer.Option(metavar="DEVICE", help=_DEVICE)] = None,
    speak: SpeakOption = None,
    save_speech: SaveSpeechOption = None,
    skills: SkillsOption = None,
    senses: SensesOption = None,
    blind: BlindOption = False,
) -> None:
    """Talk to the robot by microphone, or play recordings to it."""
    from agent.cli.listen import Listening, run
    from agent.cli.session import Options

    how = Listening(recognizer, model, wake_word, push_to_talk, microphone, loudspeaker)
    run(Options(world, robot, memory, json, dry_run, speak, save_speech, skills, senses, blind), files or [], how)


@app.command()
def devices(
    meter: Annotated[bool, typer.Option("--meter", help="Show the microphone's level until Ctrl-C.")] = False,
    microphone: Annotated[str | None, typer.Option(metavar="DEVICE", help=_DEVICE)] = None,
    json: JsonOption = False,
) -> None:
    """List the microphones and loudspeakers, or show a microphone's level."""
    from agent.cli.devices import show_devices, show_level

    if meter or microphone:
        show_level(microphone, json)
    else:
        show_devices(json)
