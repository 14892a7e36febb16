"""A JSON Lines file to validated records, or to one line that names the file and the line."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path

from pydantic import ValidationError

from agent.errors import FileError
from agent.files.documents import Model, first_mistake

STANDARD_STREAM = Path("-")


def read_records(path: Path, model: type[Model], max_records: int, max_megabytes: int) -> list[Model]:
    """Blank lines are passed over. A path of "-" is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_STREAM else path.open("rb") as file:
            content = file.read(max_megabytes * 2**20 + 1)
        if len(content) > max_megabytes * 2**20:
            raise FileError(f"{path}: it is larger than {max_megabytes} MB")
        text = content.decode(json.detect_encoding(content))
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise FileError(f"{path}: it is not UTF-8 text") from None
    rows = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = [(number, line) for number, line in enumerate(rows, 1) if line.strip()]
    if len(lines) > max_records:
        raise FileError(f"{path}: it has more than {max_records:,} records")
    return [record_of(line, model, f"{path}, line {number}") for number, line in lines]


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
