"""`deixis fetch-similarity`."""

import typer

app = typer.Typer()


@app.command(name="fetch-similarity")
def fetch_similarity() -> None:
    """Download the model (23 MB) with which an unknown word is matched to the things that it may mean."""
    from agent.learning.similarity import FILES, MODEL
    from agent.models import ModelStore

    print(f"The model is in {ModelStore().fetch(MODEL, FILES)}")
