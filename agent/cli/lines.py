"""Standard input and output, a line at a time."""

import io
import json
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

from lexicon.stop import says_stop

MAX_LINE_CHARACTERS = 100_000
"""The rest of a longer line is dropped. It is far past what is parsed, but "stop" is heard anywhere in it."""


def input_lines(source: BinaryIO | None = None) -> Iterator[str]:
    stream = io.TextIOWrapper(source or sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    while line := (part := stream.readline(MAX_LINE_CHARACTERS)):
        while part and not part.endswith("\n"):
            part = stream.readline(MAX_LINE_CHARACTERS)
            if says_stop(part) and not says_stop(line):
                line += " stop"
        yield line.strip()


def print_json(record: dict[str, Any]) -> None:
    print(json.dumps(record), flush=True)
