"""`deixis resolve`."""

import typer

from agent.cli.options import AlwaysJsonOption, MemoryOption, WorldOption

app = typer.Typer()


@app.command()
def resolve(world: WorldOption = None, memory: MemoryOption = None, json: AlwaysJsonOption = False) -> None:
    """Rank the objects that each line of standard input describes, as JSON."""
    from agent.cli.resolve import resolve_lines

    resolve_lines(world, memory)
