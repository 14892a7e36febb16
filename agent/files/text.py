"""A file's text, within a limit of size."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path

from agent.errors import FileError

STANDARD_STREAM = Path("-")


def read_text(path: Path, max_megabytes: int) -> str:
    """UTF-8, or UTF-16 as Windows saves it, with every line ending as "\\n". A path of "-" is standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_STREAM else path.open("rb") as file:
            content = file.read(max_megabytes * 2**20 + 1)
        if len(content) > max_megabytes * 2**20:
            raise FileError(f"{path}: it is larger than {max_megabytes} MB")
        return content.decode(json.detect_encoding(content)).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise FileError(f"{path}: it is not UTF-8 text") from None
    except (OSError, ValueError) as error:
        raise FileError(f"{path}: {getattr(error, 'strerror', error)}") from None
