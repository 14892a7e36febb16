"""`deixis words`."""

from pathlib import Path
from typing import Annotated

import typer

from agent.cli.options import JsonOption, MemoryOption, RobotOption, WorldOption

app = typer.Typer()
words = typer.Typer(help="Teach spatial words from a file, and list them.", no_args_is_help=True)
app.add_typer(words, name="words")


@words.command()
def learn(
    lessons: Annotated[Path, typer.Argument(metavar="LESSONS", help="JSON Lines: text, position, speaker, objects.")],
    world: WorldOption = None,
    robot: RobotOption = None,
    memory: MemoryOption = None,
    unsegmented: Annotated[bool, typer.Option("--unsegmented", help="Ignore spaces, and discover the words.")] = False,
    seed: Annotated[int, typer.Option(min=0, help="For the samplers.")] = 0,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be learned, and store nothing.")] = False,
    json: JsonOption = False,
) -> None:
    """Find the concepts, coordinate systems and words in a file of lessons, and keep them in memory."""
    from agent.cli.words import learn_words

    learn_words(lessons, world, robot, memory, unsegmented, seed, dry_run, json)


@words.command(name="list")
def list_(
    world: WorldOption = None, robot: RobotOption = None, memory: MemoryOption = None, json: JsonOption = False
) -> None:
    """Show each taught word, and the probability of each coordinate system for it."""
    from agent.cli.words import list_words

    list_words(world, robot, memory, json)
