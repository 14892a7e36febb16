"""`deixis train`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command(hidden=True)
def train(
    folder: Annotated[Path, typer.Argument(help="Where the parser is written. The shipped one is in grammar/model.")],
    encoder: Annotated[str, typer.Option(help="A hub name or a folder.")] = "sentence-transformers/all-MiniLM-L6-v2",
    layers: Annotated[int, typer.Option(min=1, help="How many of the encoder's layers are kept.")] = 4,
    sentences: Annotated[int, typer.Option(min=50, max=10_000_000, help="The size of the treebank.")] = 50_000,
    seed: int = 0,
) -> None:
    """Train the chart parser and export it. This needs the train extra."""
    import logging

    from agent.errors import ModelError
    from agent.models import ModelStore
    from agent.skills.catalog import with_builtins

    try:
        from grammar.training.build import build
    except ModuleNotFoundError as error:
        raise ModelError(f'training needs {error.name}: pip install ".[train]"') from None

    logging.basicConfig(format="%(message)s")
    logging.getLogger("grammar").setLevel(logging.INFO)
    source = ModelStore().fetch(encoder, ["config.json", "model.safetensors", "tokenizer*.json", "vocab.txt"])
    build(folder, [skill.to_phrasings() for skill in with_builtins()], str(source), layers, sentences, seed)
