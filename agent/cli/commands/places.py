"""`deixis places`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agent.cli.options import AlwaysJsonOption, DryRunOption, JsonOption, MemoryOption

if TYPE_CHECKING:
    from agent.places.atlas import Atlas

app = typer.Typer(name="places", help="Learn places from a tour, and look after them.", no_args_is_help=True)

World = Annotated[Path | None, typer.Option("--world", metavar="FILE", help="The world file. Default: none.")]
Robot = Annotated[
    str | None, typer.Option("--robot", metavar="URL", help="Use what this robot was taught. It is not contacted.")
]
Tour = Annotated[Path, typer.Argument(metavar="TOUR", help="A tour in JSON Lines, or - for standard input.")]


def _atlas(world: Path | None, robot: str | None, memory: Path | None, dry_run: bool = False) -> "Atlas":
    from agent.places.atlas import Atlas

    return Atlas.open(world, robot, memory, dry_run)


@app.command()
def learn(
    tour: Tour,
    sweeps: Annotated[int, typer.Option(min=1, max=10_000, help="Sweeps of the Gibbs sampler.")] = 100,
    depth: Annotated[int | None, typer.Option(min=2, max=5, help="Levels. Default: as the names need.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="Seeds the sampler.")] = 0,
    world: World = None,
    robot: Robot = None,
    memory: MemoryOption = None,
    json: JsonOption = False,
    dry_run: DryRunOption = False,
) -> None:
    """Form place concepts from a tour, and keep them in memory."""
    from agent.cli.places import learn_tour
    from grounding.places.tour import Settings

    learn_tour(_atlas(world, robot, memory, dry_run), tour, Settings(sweeps, depth, seed), json)


@app.command()
def name(
    tour: Tour, world: World = None, robot: Robot = None, memory: MemoryOption = None, json: AlwaysJsonOption = False
) -> None:
    """Name each record's position as JSON, broadest first."""
    from agent.cli.places import name_records

    name_records(_atlas(world, robot, memory), tour)


@app.command("list")
def list_(world: World = None, robot: Robot = None, memory: MemoryOption = None, json: JsonOption = False) -> None:
    """List the places, each under the one that holds it."""
    from agent.cli.places import list_places

    list_places(_atlas(world, robot, memory), json)


@app.command()
def show(
    picture: Annotated[Path, typer.Argument(help="A .png, .svg or .pdf file to write.")] = Path("places.png"),
    world: World = None,
    robot: Robot = None,
    memory: MemoryOption = None,
    json: JsonOption = False,
) -> None:
    """Draw the hierarchy of places on the map."""
    from agent.cli.places import show_places

    show_places(_atlas(world, robot, memory), picture, json)


@app.command()
def forget(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME...", help="Names, or ids from list --json.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Forget every taught place, and the tours.")] = False,
    world: World = None,
    robot: Robot = None,
    memory: MemoryOption = None,
    json: JsonOption = False,
    dry_run: DryRunOption = False,
) -> None:
    """Forget taught places."""
    if bool(names) == everything:
        raise typer.BadParameter("give the names of places, or --all")
    from agent.cli.places import forget_places

    forget_places(_atlas(world, robot, memory, dry_run), names or [], json)


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="The file to write. Default: standard output.")] = Path("-"),
    world: World = None,
    robot: Robot = None,
    memory: MemoryOption = None,
    json: JsonOption = False,
) -> None:
    """Write the taught places and their tour, for `import`."""
    from agent.cli.places import export_places

    export_places(_atlas(world, robot, memory), file, json)


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="What `export` wrote, or - for standard input.")],
    world: World = None,
    robot: Robot = None,
    memory: MemoryOption = None,
    json: JsonOption = False,
    dry_run: DryRunOption = False,
) -> None:
    """Add exported places to the memory."""
    from agent.cli.places import import_places

    import_places(_atlas(world, robot, memory, dry_run), file, json)
