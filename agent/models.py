"""The one store of downloaded models.

Each folder in the store is filled under another name and renamed when it is whole. A folder that exists is therefore
complete, and using it takes no network call, no lock and no right to write.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Callable, Sequence
from fnmatch import fnmatch
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from agent.errors import ModelError

HUB_TIMEOUT = 10.0
"""Seconds to wait for the hub's first answer, so that a network which drops packets fails soon."""

_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)


class ModelStore:
    """Models by hub name or folder, and what is built from them.

    The store lies in `root`, else in `$DEIXIS_MODELS`, else in the user's cache directory.
    """

    def __init__(self, root: Path | None = None) -> None:
        chosen = root or os.environ.get("DEIXIS_MODELS") or user_cache_path("deixis", appauthor=False) / "models"
        self.root = Path(chosen).expanduser().absolute()

    def fetch(self, model: str, files: Sequence[str]) -> Path:
        """The folder that holds a model: `model` itself if it is one, else a download from the Hugging Face hub.

        `files` are glob patterns for the files to download. A pattern may match nothing.
        """
        folder = Path(model).expanduser()
        if model and folder.is_dir():
            return folder.resolve()
        if not _HUB_NAME.fullmatch(model):
            raise ModelError(f"the model {model!r} is neither a folder nor a hub name such as openai/whisper-base")
        return self.once(_folder_name(model, files), lambda partial: _download(model, files, partial))

    def stored(self, model: str, files: Sequence[str]) -> Path | None:
        """What `fetch` gave for a hub name, if it ever ran. It makes no network call."""
        folder = self.root / _folder_name(model, files)
        return folder if folder.is_dir() else None

    def derive(self, source: Path, recipe: str, build: Callable[[Path], None]) -> Path:
        """The folder that `build` fills from the model in `source`, once for each `recipe` name.

        A user's own folder may be edited, so what comes from it is built again when its files change.
        """
        downloaded = source.parent == self.root
        origin = source.name if downloaded else f"{source.name}-{_fingerprint(source)}"

        def build_afresh(partial: Path) -> None:
            shutil.rmtree(partial)
            partial.mkdir()
            build(partial)

        return self.once(f"{origin}.{recipe}", build_afresh)

    def once(self, name: str, fill: Callable[[Path], None]) -> Path:
        """The folder `name` in the store, which `fill` fills the first time.

        `fill` finds whatever an interrupted attempt left behind, so that a download can go on from there.
        """
        folder, partial = self.root / name, self.root / f"{name}.partial"
        try:
            if not folder.is_dir():
                self.root.mkdir(parents=True, exist_ok=True)
                with FileLock(self.root / f"{name}.lock"):
                    if not folder.is_dir():
                        partial.mkdir(exist_ok=True)
                        fill(partial)
                        partial.rename(folder)
        except OSError as error:
            raise ModelError(f"cannot keep models in {self.root}: {cause(error)}") from error
        return folder


def cause(error: Exception) -> str:
    """A library's error in one line."""
    return str(error).strip().partition("\n")[0] or type(error).__name__


def _folder_name(model: str, files: Sequence[str]) -> str:
    return f"{model.replace('/', '--')}-{_digest(sorted(files))}"


def _download(model: str, files: Sequence[str], folder: Path) -> None:
    # Imported here because it is slow to import, and only a first run needs it.
    from huggingface_hub import model_info, snapshot_download
    from huggingface_hub.errors import RepositoryNotFoundError

    try:
        listing = model_info(model, timeout=HUB_TIMEOUT)
        offered = [file.rfilename for file in listing.siblings or []]
        wanted = [name for name in offered if any(fnmatch(name, pattern) for pattern in files)]
        if wanted:
            snapshot_download(model, revision=listing.sha, allow_patterns=wanted, local_dir=folder)
    except RepositoryNotFoundError as error:
        raise ModelError(f"the model {model} is neither a folder nor a public model on the hub") from error
    except Exception as error:  # The hub's client lets through the errors of whichever HTTP library it uses.
        raise ModelError(f"cannot download the model {model}: {cause(error)}") from error
    if not wanted:
        raise ModelError(f"the model {model} has none of the files {', '.join(files)}")
    # When the link is lost, the hub's client may return a half-filled folder without an error.
    if missing := [name for name in wanted if not (folder / name).is_file()]:
        raise ModelError(f"cannot download the model {model}: {missing[0]} did not arrive")


def _fingerprint(folder: Path) -> str:
    try:
        files = {path.name: path.stat() for path in folder.iterdir() if path.is_file()}
    except OSError as error:
        raise ModelError(f"cannot read the model in {folder}: {cause(error)}") from error
    return _digest([str(folder), *sorted(f"{name} {stat.st_size} {stat.st_mtime_ns}" for name, stat in files.items())])


def _digest(lines: Sequence[str]) -> str:
    return hashlib.sha256(os.fsencode("\n".join(lines))).hexdigest()[:10]
