"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

WorldOption = Annotated[
    Path | None, typer.Option("--world", metavar="FILE", help="The world file. Default: the demo home, unless --robot.")
]
RobotOption = Annotated[
    str | None,
    typer.Option(
        "--robot",
        metavar="URL",
        help="ws:// or wss:// for a controller, rosbridge:// for ROS 2. Default: the simulator.",
    ),
]
MemoryOption = Annotated[
    Path | None,
    typer.Option(
        "--memory", metavar="DIR", help="Where teachings are kept. Default: $DEIXIS_MEMORY, else your data folder."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
AlwaysJsonOption = Annotated[bool, typer.Option("--json", help="The output is JSON in any case.")]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Plan, but send nothing and store nothing.")]
SpeakOption = Annotated[
    bool | None,
    typer.Option("--speak/--no-speak", help="Speak the replies. Default: yes, but not in a script or dry run."),
]
SaveSpeechOption = Annotated[
    Path | None, typer.Option("--save-speech", metavar="DIR", help="Also write each spoken reply there as a WAV file.")
]
SkillsOption = Annotated[
    Path | None,
    typer.Option("--skills", metavar="FILE", help="A Python file whose @skill functions to add. It is run."),
]
