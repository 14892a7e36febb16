"""`deixis parse`."""

from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import AlwaysJsonOption

app = typer.Typer()


@app.command()
def parse(
    world: Annotated[Path | None, typer.Option(metavar="FILE", help="Also know this world's names and skills.")] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Draw each tree on standard error, and say which stage decided and why.")
    ] = False,
    examples: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Train the semantic-symbol classifier on these examples.")
    ] = None,
    pointing: Annotated[str, typer.Option(metavar="NAME", help="The speaker points at something of this name.")] = "",
    json: AlwaysJsonOption = False,
) -> None:
    """Turn each line of standard input into its meaning, as JSON."""
    from agent.cli.parse import parse_lines

    parse_lines(world, examples, pointing, explain)
