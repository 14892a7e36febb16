"""`deixis prepositions`."""

from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import JsonOption, MemoryOption, RobotOption, WorldOption

app = typer.Typer()
prepositions = typer.Typer(help="Adapt the built-in prepositions to your own judgements.", no_args_is_help=True)
app.add_typer(prepositions, name="prepositions")


@prepositions.command()
def learn(
    judgements: Annotated[
        Path, typer.Argument(metavar="JUDGEMENTS", help="JSON Lines: preposition, target, landmark, holds.")
    ],
    world: WorldOption = None,
    robot: RobotOption = None,
    memory: MemoryOption = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be learned, and store nothing.")] = False,
    json: JsonOption = False,
) -> None:
    """Train on a file of judgements, keep them in memory, and show how many the model agrees with."""
    from agent.cli.prepositions import learn_prepositions

    learn_prepositions(judgements, world, robot, memory, dry_run, json)
