"""A YAML or JSON file to a validated model, or to one line that names the file and the entry."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from agent.errors import FileError
from agent.files.text import read_text

MAX_MEGABYTES = 16
MAX_DEPTH = 20
MAX_NODES = 2_000_000
"""Counted with every alias expanded."""
NODE_CHARACTERS = 100
"""A long text counts as one more value for each so many, since an alias repeats it too."""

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
    text = read_text(path, MAX_MEGABYTES)
    try:
        data = json.loads(text, object_pairs_hook=_mapping) if path.suffix.lower() == ".json" else _yaml(text)
    except yaml.MarkedYAMLError as error:
        raise FileError(f"{path}, {_yaml_mistake(error, text)}") from None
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


def _yaml_mistake(error: yaml.MarkedYAMLError, text: str) -> str:
    """The parser's own words do not help with a space that looks like any other."""
    number = error.problem_mark.line + 1 if error.problem_mark else 1
    for at, line in list(enumerate(text.split("\n", number)[:number], 1))[-2:]:
        if re.match(r" *\t", line):
            return f"line {at}: it is indented with a tab, and YAML takes only spaces"
        if re.search(r"(^ *-?|:)\xa0", line):
            return f"line {at}: it has a no-break space where YAML needs a plain one"
    context = f"{error.context} from line {error.context_mark.line + 1}: " if error.context_mark else ""
    return f"line {number}: {context}{error.problem}"


def _yaml(content: str) -> Any:
    """The events are counted first, since the loader itself recurses and expands aliases without bound."""
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    nodes = 0
    for event in yaml.parse(content, _Loader):
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise yaml.MarkedYAMLError(
                problem="put a value that begins with ! in quotes", problem_mark=event.start_mark
            )
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // NODE_CHARACTERS
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = nodes - before
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            sizes[event.anchor] = MAX_NODES
        nodes += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent | yaml.ScalarEvent) else 1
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
