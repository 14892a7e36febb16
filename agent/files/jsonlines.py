"""A JSON Lines file to validated records, or to one line that names the file and the line."""

import json
import re
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from agent.errors import FileError
from agent.files.documents import Model, first_mistake
from agent.files.text import read_text


def read_records(path: Path, model: type[Model], max_records: int, max_megabytes: int) -> list[Model]:
    """Blank lines are passed over."""
    text = read_text(path, max_megabytes)
    lines = list(islice(re.finditer(r"\S.*", text), max_records + 1))
    if len(lines) > max_records:
        raise FileError(f"{path}: it has more than {max_records:,} records")
    records, number, counted = [], 1, 0
    for line in lines:
        number, counted = number + text.count("\n", counted, line.start()), line.start()
        records.append(record_of(line[0], model, f"{path}, line {number}"))
    return records


def record_of(line: str, model: type[Model], where: str) -> Model:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise FileError(
            f"{where}: it is not one JSON object ({getattr(error, 'msg', 'too deep or too long')})"
        ) from None
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise FileError(f"{where}: {first_mistake(error, data)}") from None
