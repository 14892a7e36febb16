"""`deixis test` and `deixis log`."""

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


@app.command()
def log(
    turn: Annotated[int, typer.Option(min=1, help="With --save: which turn. The latest is 1.")] = 1,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a turn to a new file, as a case.")] = None,
    last: Annotated[int, typer.Option(min=1, help="How many turns to list.")] = 20,
) -> None:
    """List the latest turns, or save one as a case for `deixis test`."""
    from agent.cli.testing import show_log

    show_log(turn, save, last)
