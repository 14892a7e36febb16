"""A YAML or JSON file to a validated model, or to one line that names the file and the entry."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from agent.errors import FileError

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 20
MAX_NODES = 2_000_000
"""Counted with every alias expanded."""

Model = TypeVar("Model", bound=BaseModel)


class _Loader(yaml.CSafeLoader):
    """Reads scalars as YAML 1.2 does, so that `state: on` stays a word, and refuses a key that is given twice."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        _check_unique(key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode))
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9]{0,17})",
    "float": r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"(?:{_pattern})\Z"), None)


def read_document(path: Path, model: type[Model]) -> Model:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise ValueError(f"it is larger than {MAX_BYTES // 2**20} MB")
        data = json.loads(content, object_pairs_hook=_mapping) if path.suffix.lower() == ".json" else _yaml(content)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        context = f"{error.context} from line {error.context_mark.line + 1}: " if error.context_mark else ""
        raise FileError(f"{path}, line {mark.line + 1 if mark else '?'}: {context}{error.problem}") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise FileError(f"{path}: {str(error).splitlines()[0]}") from None
    try:
        return model.model_validate({} if data is None else data)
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
    mistake = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    where = ""
    for step in mistake["loc"]:
        try:
            data = data[step]
        except (KeyError, IndexError, TypeError):
            data = None
        label = data.get("id", data.get("name")) if isinstance(data, dict) else None
        where += f" {step + 1}{f' ({label})' if label else ''}" if isinstance(step, int) else f", {step}"
    message = {"extra_forbidden": "no such key", "model_type": "should be keys with values"}.get(
        mistake["type"], mistake["msg"].removeprefix("Value error, ")
    )
    if isinstance(mistake["input"], str | int | float) and mistake["type"] != "extra_forbidden":
        message += f" (found {repr(mistake['input'])[:60]})"
    return " ".join((f"{where.lstrip(', ')}: {message}" if where else message).split())


def _yaml(content: bytes) -> Any:
    """The events are counted first, since the loader itself recurses and expands aliases without bound."""
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    nodes = 0
    for event in yaml.parse(content, _Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = nodes - before
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            sizes[event.anchor] = MAX_NODES
        nodes += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH or nodes > MAX_NODES:
            raise ValueError(f"it nests deeper than {MAX_DEPTH} levels, or expands to over {MAX_NODES:,} values")
    return yaml.load(content, _Loader)


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    _check_unique(key for key, _ in pairs)
    return dict(pairs)


def _check_unique(keys: Iterable[str]) -> None:
    seen = set()
    for key in map(str.lower, keys):
        if key in seen:
            raise ValueError(f"the key {key!r} is given twice in one entry")
        seen.add(key)
