"""`deixis parse`."""

from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import AlwaysJsonOption

app = typer.Typer()


@app.command()
def parse(
    world: Annotated[Path | None, typer.Option(metavar="FILE", help="Also know this world's names and skills.")] = None,
    json: AlwaysJsonOption = False,
) -> None:
    """Turn each line of standard input into its meaning, as JSON."""
    from agent.cli.parse import parse_lines

    parse_lines(world)
