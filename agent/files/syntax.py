"""YAML and JSON text to plain data, within limits, and with no key given twice."""

import json
import re
from collections.abc import Iterable
from typing import Any, ClassVar

import yaml

MAX_DEPTH = 20
MAX_NODES = 2_000_000
"""Counted with every alias expanded."""
NODE_CHARACTERS = 100
"""A long text counts as one more value for each so many, since an alias repeats it too."""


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


def yaml_mistake(error: yaml.MarkedYAMLError, text: str) -> str:
    """The parser's own words do not help with a space that looks like any other."""
    number = error.problem_mark.line + 1 if error.problem_mark else 1
    for at, line in list(enumerate(text.split("\n", number)[:number], 1))[-2:]:
        if re.match(r" *\t", line):
            return f"line {at}: it is indented with a tab, and YAML takes only spaces"
        if re.search(r"(^ *-?|:)\xa0", line):
            return f"line {at}: it has a no-break space where YAML needs a plain one"
    context = f"{error.context} from line {error.context_mark.line + 1}: " if error.context_mark else ""
    return f"line {number}: {context}{error.problem}"


def parse_yaml(content: str) -> Any:
    """The events are counted first, since the loader itself recurses and expands aliases without bound."""
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    nodes = 0
    for event in yaml.parse(content, _Loader):
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            line = event.start_mark.line + 1 if event.start_mark else "?"
            raise ValueError(f"line {line}: put a value that begins with ! in quotes")
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // NODE_CHARACTERS
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = nodes - before
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            sizes[event.anchor] = MAX_NODES
            nodes += 1
        if isinstance(event, yaml.AliasEvent | yaml.ScalarEvent):
            nodes += sizes.get(event.anchor, 1)
        if len(opened) > MAX_DEPTH or nodes > MAX_NODES:
            raise ValueError(f"it nests deeper than {MAX_DEPTH} levels, or expands to over {MAX_NODES:,} values")
    return yaml.load(content, _Loader)


def parse_json(content: str) -> Any:
    return json.loads(content, object_pairs_hook=_mapping)


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    _check_unique(key for key, _ in pairs)
    return dict(pairs)


def _check_unique(keys: Iterable[str]) -> None:
    seen = set()
    for key in map(str.lower, keys):
        if key in seen:
            raise ValueError(f"the key {key!r} is given twice in one entry")
        seen.add(key)
