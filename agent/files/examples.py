"""A user's own examples for the semantic-symbol classifier: each task with a list of commands in bare words."""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, RootModel, StringConstraints

from agent.entries import at_most
from agent.errors import FileError
from agent.files.documents import read_document
from grammar.markov import Labelled, Task
from grammar.symbols import ExampleError, labelled
from grammar.vocabulary import Names

MAX_EXAMPLES = 10_000
"""Of one task."""

_Task = Annotated[Task, BeforeValidator(lambda task: str(task).lower())]
_Commands = Annotated[list[Annotated[str, StringConstraints(max_length=200)]], at_most(MAX_EXAMPLES)]


def read_example_file(path: Path, names: Names) -> list[Labelled]:
    examples = read_document(path, RootModel[Annotated[dict[_Task, _Commands], at_most(len(Task))]]).root
    if missing := [task for task in Task if not examples.get(task)]:
        raise FileError(f"{path}: there is no example of the task '{missing[0]}'")
    try:
        return list(labelled(examples, names))
    except ExampleError as error:
        raise FileError(f"{path}: {error}") from None
