"""`deixis test`."""

from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import JsonOption, MemoryOption, SkillsOption

app = typer.Typer()


@app.command()
def test(
    cases: Annotated[list[Path], typer.Argument(metavar="CASES...", help="YAML files of dialogues.")],
    world: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: the one that a file names.")] = None,
    memory: MemoryOption = None,
    skills: SkillsOption = None,
    json: JsonOption = False,
) -> None:
    """Play your own dialogues to a simulated robot, and check them."""
    from agent.cli.testing import run

    raise typer.Exit(0 if run(cases, world, memory, skills, json) else 1)
