"""A YAML or JSON file to a validated model, or to one line that names the file and the entry."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from agent.errors import FileError
from agent.files.syntax import parse_json, parse_yaml, yaml_mistake
from agent.files.text import read_text

MAX_MEGABYTES = 16
Model = TypeVar("Model", bound=BaseModel)


def read_document(path: Path, model: type[Model]) -> Model:
    text = read_text(path, MAX_MEGABYTES)
    try:
        data = parse_json(text) if path.suffix.lower() == ".json" else parse_yaml(text)
    except yaml.MarkedYAMLError as error:
        raise FileError(f"{path}, {yaml_mistake(error, text)}") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise FileError(f"{path}: {str(error).splitlines()[0]}") from None
    if data is None:
        raise FileError(f"{path}: it is empty")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise FileError(f"{path}: {first_mistake(error, data)}") from None


def write_new(path: Path, text: str) -> None:
    """It never overwrites a file."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}") from None


def first_mistake(error: ValidationError, data: Any = None) -> str:
    """Such as `objects 3 (cup), position: ...`. A misspelt key comes first, since it explains a missing one."""
    mistake = min(error.errors(include_url=False), key=lambda found: found["type"] != "extra_forbidden")
    where = ""
    for step in (step for step in mistake["loc"] if not str(step).startswith("function-")):
        try:
            data = data[step]
        except (KeyError, IndexError, TypeError):
            data = None
        label = data.get("id", data.get("name")) if isinstance(data, dict) else None
        label = str(label) if isinstance(label, str | int) else None
        where += f" {step + 1}{f' ({label:.100})' if label else ''}" if isinstance(step, int) else f", {step:.100}"
    message = {"extra_forbidden": "no such key", "model_type": "should be keys with values"}.get(
        mistake["type"], mistake["msg"].removeprefix("Value error, ")
    )
    if isinstance(mistake["input"], str | int | float) and mistake["type"] != "extra_forbidden":
        message += f" (found {repr(mistake['input'])[:60]})"
    line = " ".join((f"{where.lstrip(', ')}: {message}" if where else message).split())
    return "".join(filter(str.isprintable, line[:1000]))
