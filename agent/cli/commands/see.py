"""`deixis see` and `deixis nouns`."""

from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import AlwaysJsonOption, DryRunOption, JsonOption, MemoryOption

app = typer.Typer()
nouns = typer.Typer(help="Teach what things look like, from pictures.", no_args_is_help=True)
app.add_typer(nouns, name="nouns")

WorldOption = Annotated[
    Path | None, typer.Option("--world", metavar="FILE", help="The world whose memory holds the nouns. Default: none.")
]


@app.command()
def see(
    color: Annotated[Path, typer.Argument(metavar="COLOR", help="The colour image.")],
    depth: Annotated[Path, typer.Argument(metavar="DEPTH", help="A 16-bit PNG in millimetres, registered to COLOR.")],
    intrinsics: Annotated[tuple[float, float, float, float], typer.Option(metavar="FX FY CX CY", help="In pixels.")],
    pose: Annotated[
        tuple[float, float, float, float, float, float, float] | None,
        typer.Option(metavar="X Y Z QX QY QZ QW", help="Of the camera's optical frame in the map."),
    ] = None,
    depth_unit: Annotated[float, typer.Option(metavar="METRES", help="What a depth of 1 stands for.")] = 0.001,
    mask: Annotated[Path | None, typer.Option(metavar="OUT.png", help="Write each pixel's object number.")] = None,
    picture: Annotated[Path | None, typer.Option(metavar="OUT.png", help="Write an annotated picture.")] = None,
    crops: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each object, cut out, to teach from.")
    ] = None,
    classes: Annotated[bool, typer.Option("--classes", help="Also count the image's ImageNet classes.")] = False,
    world: WorldOption = None,
    memory: MemoryOption = None,
    json: JsonOption = False,
    dry_run: DryRunOption = False,
) -> None:
    """Find and name the objects on the table in an RGB-D frame."""
    from agent.cli.nouns import memory_of
    from agent.cli.see import Outputs, see_frame
    from agent.vision.images import read_color, read_frame

    frame = read_frame(read_color(color), depth, intrinsics, pose, depth_unit)
    outputs = Outputs(mask, picture, crops, color.stem, classes, json)
    outputs.spare(color, depth)
    see_frame(frame, memory_of(world, memory), outputs, dry_run)


@nouns.command()
def learn(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="A folder of pictures named for its noun, or one of such.")
    ],
    name: Annotated[str | None, typer.Option(metavar="NOUN", help="The noun, in place of the folders' names.")] = None,
    world: WorldOption = None,
    memory: MemoryOption = None,
    json: JsonOption = False,
    dry_run: DryRunOption = False,
) -> None:
    """Learn nouns from folders of pictures, each of one object."""
    from agent.cli.nouns import learn_folders, memory_of

    learn_folders(folders, name, memory_of(world, memory), json, dry_run)


@nouns.command()
def name(
    pictures: Annotated[list[Path], typer.Argument(metavar="PICTURE...", help="Each shows one object.")],
    world: WorldOption = None,
    memory: MemoryOption = None,
    json: AlwaysJsonOption = False,
) -> None:
    """Name the object in each picture, as JSON."""
    from agent.cli.nouns import memory_of, name_pictures

    name_pictures(pictures, memory_of(world, memory))


@nouns.command("list")
def list_(world: WorldOption = None, memory: MemoryOption = None, json: JsonOption = False) -> None:
    """List the nouns that were taught."""
    from agent.cli.nouns import list_nouns, memory_of

    list_nouns(memory_of(world, memory), json)


@nouns.command()
def forget(
    noun: Annotated[str, typer.Argument(metavar="NOUN")], world: WorldOption = None, memory: MemoryOption = None
) -> None:
    """Forget every view of a noun."""
    from agent.cli.nouns import forget_noun, memory_of

    forget_noun(noun, memory_of(world, memory))
