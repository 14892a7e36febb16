"""`deixis sim`."""

from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import JsonOption, SkillsOption, WorldOption
from agent.cli.sensing import SensesOption
from agent.robot.faults import Fault

app = typer.Typer()


@app.command()
def sim(
    world: WorldOption = None,
    skills: SkillsOption = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="0 takes a free one. Default: 8765, or 9090 with --rosbridge.")
    ] = None,
    instant: Annotated[bool, typer.Option("--instant", help="Skip the travel time.")] = False,
    senses: SensesOption = None,
    rosbridge: Annotated[bool, typer.Option("--rosbridge", help="Speak rosbridge, as a Nav2 robot does.")] = False,
    fault: Annotated[
        list[Fault] | None, typer.Option(metavar="NAME", help=f"Act out a fault; repeat for more: {', '.join(Fault)}.")
    ] = None,
    host: Annotated[str, typer.Option(help="Beyond loopback it needs --certificate and $DEIXIS_TOKEN.")] = "127.0.0.1",
    certificate: Annotated[Path | None, typer.Option(metavar="PEM", help="Serve TLS with this certificate.")] = None,
    key: Annotated[Path | None, typer.Option(metavar="PEM", help="The certificate's private key.")] = None,
    json: JsonOption = False,
) -> None:
    """Run the simulated robot alone, as a websocket controller."""
    from agent.cli.sim import run
    from agent.robot.address import token
    from agent.robot.listener import Door

    door = Door(host, (9090 if rosbridge else 8765) if port is None else port, certificate, key, token())
    run(world, skills, door, instant, senses, rosbridge, fault or (), json)
