"""`deixis check-controller`."""

from typing import Annotated

import typer

from agent.cli.options import JsonOption

app = typer.Typer()


@app.command()
def check_controller(
    url: Annotated[str, typer.Argument(help="The controller's ws:// or wss:// URL.")],
    to: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="X Y", help="Drive there and back. Default: only turn on the spot."),
    ] = None,
    move: Annotated[
        bool | None, typer.Option("--move/--no-move", help="Run the checks that move the robot. Default: ask.")
    ] = None,
    json: JsonOption = False,
) -> None:
    """Test your controller against the protocol. It asks before it moves anything, and exits 1 if a check fails."""
    from agent.cli.check_controller import run

    raise typer.Exit(0 if run(url, to, move, json) else 1)
