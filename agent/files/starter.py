"""What a new user begins a world file from: a commented example, and the schema for an editor."""

import os
import re
from pathlib import Path
from typing import Any

import yaml
from pydantic.json_schema import GenerateJsonSchema

from agent.files.rosmap import read_map
from agent.files.world import WorldFile

_PLACED = re.compile(r"^(?:robot|speaker|places|objects|people):.*\n(?:  .*\n)*", re.MULTILINE)


def starter_world(path: Path, map: Path | None) -> str:
    """On a map, the example's positions would be wrong, so its entries are commented out."""
    text = Path(__file__).with_name("starter.yaml").read_text(encoding="utf-8")
    name = path.resolve().parent.name if path.stem == "world" else path.stem
    text = text.replace("name: my world\n", yaml.safe_dump({"name": name or "my world"}))
    if map is None:
        return text
    read_map(map)
    text = _PLACED.sub(lambda section: re.sub(r"(?m)^(?=.)", "# ", section[0]), text)
    return text.replace("# map: map.yaml\n", yaml.safe_dump({"map": os.path.relpath(map, path.parent)}))


class _Schema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def world_schema() -> dict[str, Any]:
    schema = WorldFile.model_json_schema(schema_generator=_Schema)
    return {"$schema": _Schema.schema_dialect, **schema, "title": "A Deixis world file"}
