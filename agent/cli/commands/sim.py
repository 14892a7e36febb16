"""`deixis sim`."""

from typing import Annotated

import typer

from agent.cli.options import JsonOption, WorldOption

app = typer.Typer()


@app.command()
def sim(
    world: WorldOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="On loopback. 0 takes a free one.")] = 8765,
    instant: Annotated[bool, typer.Option("--instant", help="Skip the travel time.")] = False,
    json: JsonOption = False,
) -> None:
    """Run the simulated robot alone, as a websocket controller."""
    from agent.cli.sim import run

    run(world, port, instant, json)
