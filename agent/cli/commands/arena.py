"""`deixis import`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command("import")
def import_arena(
    arena: Annotated[Path, typer.Argument(metavar="FOLDER", help="It holds the arena's markdown files.")],
    map: Annotated[Path | None, typer.Option(metavar="FILE", help="A ROS map's YAML. Default: an open floor.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A new file. Default: standard output.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Another seed makes up another layout.")] = 0,
) -> None:
    """Make a world file of a RoboCup@Home arena."""
    from agent.arena.writing import world_text
    from agent.files.documents import write_new

    text = world_text(arena, map, output.parent if output else None, seed)
    if output is None:
        sys.stdout.buffer.write(text.encode())
    else:
        write_new(output, text)
        print(f"Wrote {output}. Try it with: deixis chat --world {output}", file=sys.stderr)
