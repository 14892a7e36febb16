"""Reads a package's own YAML data, checked against a type."""

from importlib.resources import files
from typing import TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")


def load_data(package: str, name: str, shape: type[T]) -> T:
    text = files(package).joinpath(name).read_text(encoding="utf-8")
    try:
        return TypeAdapter(shape).validate_python(yaml.load(text, yaml.CSafeLoader))
    except ValidationError as error:
        error.add_note(f"in {package}/{name}")
        raise


def load_folder(package: str, folder: str, shape: type[T]) -> list[T]:
    """Each YAML file of a folder, in the order of their names."""
    names = sorted(file.name for file in files(package).joinpath(folder).iterdir() if file.name.endswith(".yaml"))
    return [load_data(package, f"{folder}/{name}", shape) for name in names]
