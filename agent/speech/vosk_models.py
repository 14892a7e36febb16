"""Vosk's models, which its makers publish as zip files and not on the hub."""

import re
import shutil
import tempfile
from functools import partial
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen
from zipfile import BadZipFile, ZipFile

from rich.console import Console
from rich.progress import wrap_file

from agent.errors import ModelError
from agent.models import HUB_TIMEOUT, ModelStore, cause

DEFAULT_MODEL = "vosk-model-small-en-us-0.15"

SITE = "https://alphacephei.com/vosk/models/"

_NAME = re.compile(r"vosk-model-[\w.-]+", re.ASCII)
_ACOUSTIC_MODELS = ("am/final.mdl", "final.mdl")  # Vosk's present and older layouts.


def folder_of(store: ModelStore, model: str) -> Path:
    """`model` if it is a folder, else the download of that name."""
    folder = Path(model).expanduser()
    if not folder.is_dir():
        if not _NAME.fullmatch(model):
            raise ModelError(f"the model {model!r} is neither a folder nor a Vosk model's name such as {DEFAULT_MODEL}")
        folder = store.once(model, partial(_download, model))
    # Unpacking a zip file often leaves the model one folder down.
    for candidate in (folder, *sorted(folder.glob("vosk-model*"))):
        if any((candidate / file).is_file() for file in _ACOUSTIC_MODELS):
            return candidate
    raise ModelError(f"cannot load the Vosk model in {folder}: it has no {_ACOUSTIC_MODELS[0]}")


def _download(name: str, folder: Path) -> None:
    """Vosk's own download prints to standard output, exits on a wrong name, and keeps a half-unpacked model."""
    try:
        with urlopen(f"{SITE}{name}.zip", timeout=HUB_TIMEOUT) as response, tempfile.TemporaryFile(dir=folder) as file:
            size = int(response.headers.get("Content-Length", 0))
            with wrap_file(response, size, description=name, console=Console(stderr=True), transient=True) as source:
                shutil.copyfileobj(source, file)
            with ZipFile(file) as archive:
                archive.extractall(folder)
    except HTTPError as error:
        raise ModelError(f"cannot download the model {name}: {SITE} answers {error.code} {error.reason}") from error
    except (OSError, HTTPException, BadZipFile) as error:
        raise ModelError(f"cannot download the model {name}: {cause(error)}") from error
