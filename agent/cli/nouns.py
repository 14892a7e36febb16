"""`deixis nouns`: teaches, lists and forgets nouns, and names pictures."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

from agent.cli.lines import print_json
from agent.errors import DeixisError, FileError
from agent.files.world import Setting, read_world
from agent.memory import Memory
from agent.teachings import Undo
from agent.teachings.nouns import UNKNOWN, NamedViews, StoredView, may_be_a_noun
from agent.vision.images import FORMATS, read_view
from agent.vision.recognizer import Recognizer, likely_nouns
from grounding.scene import Scene
from grounding.vision.classifier import Naming
from grounding.world.model import World
from lexicon.names import name_key

MAX_PICTURES = 4000
"""In one call: the paper's 80 views of 50 objects. Each takes about a tenth of a second."""


def memory_of(world: Path | None, folder: Path | None) -> Memory:
    """Pictures show real things, so what they teach is there for the simulator and for a real robot alike."""
    setting = read_world(world) if world else Setting(Scene(World()))
    return replace(Memory.of(setting, None, folder), simulated=None, shared=True)


def taught_nouns(memory: Memory) -> list[NamedViews]:
    return [teaching for teaching in memory.teachings() if isinstance(teaching, NamedViews)]


def naming_record(naming: Naming) -> dict[str, Any]:
    nearest = {"nearest": naming.nouns[0][0]} if naming.nouns else {}
    return {"name": naming.name or UNKNOWN, **nearest, "classes": likely_nouns(naming)}


def learn_folders(folders: list[Path], name: str | None, memory: Memory, json: bool, dry_run: bool) -> None:
    """Nothing is stored unless every picture can be read. A picture that a noun already has is not added again."""
    lessons = [(_noun(name or folder.resolve().name), paths) for top in folders for folder, paths in _albums(top)]
    if (count := sum(len(paths) for _, paths in lessons)) > MAX_PICTURES:
        raise FileError(f"there are {count} pictures, and at most {MAX_PICTURES} are learned at a time")
    known = taught_nouns(memory)
    have = {(name_key(teaching.name), view) for teaching in known for view in teaching.views}
    teachings = []
    for noun, paths in lessons:
        views = dict.fromkeys(StoredView.of(read_view(path)) for path in paths)
        if new := tuple(view for view in views if (name_key(noun), view) not in have):
            have.update((name_key(noun), view) for view in new)
            teachings.append(NamedViews(name=noun, views=new))
    if teachings and not dry_run:
        Recognizer(memory).examples([view for teaching in teachings for view in teaching.views])
        memory.store(*teachings)
    learned = {name_key(noun) for noun, _ in lessons}
    _print_counts((teaching for teaching in [*known, *teachings] if name_key(teaching.name) in learned), json)


def name_pictures(pictures: list[Path], memory: Memory) -> None:
    if not (teachings := taught_nouns(memory)):
        raise DeixisError("no noun has been taught in this memory: run `deixis nouns learn` first")
    recognizer = Recognizer(memory)
    recognizer.learn(teachings)
    for path in pictures:
        print_json({"file": str(path), **naming_record(recognizer.name(read_view(path)))})


def list_nouns(memory: Memory, json: bool) -> None:
    _print_counts(taught_nouns(memory), json)


def forget_noun(noun: str, memory: Memory) -> None:
    undone = [Undo(teaching=it) for it in taught_nouns(memory) if name_key(it.name) == name_key(noun)]
    if not undone:
        raise DeixisError(f"the noun {noun!r} was never taught in this memory")
    memory.store(*undone)


def _albums(top: Path) -> Iterator[tuple[Path, list[Path]]]:
    """The folders in `top` that hold pictures, or else `top` itself."""
    suffixes = {suffix for suffix, kind in Image.registered_extensions().items() if kind in FORMATS}

    def entries(folder: Path) -> list[Path]:
        try:
            return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        except OSError as error:
            raise FileError(f"cannot read the folder {folder}: {error.strerror}") from None

    def pictures(folder: Path) -> list[Path]:
        return [path for path in entries(folder) if path.suffix.lower() in suffixes and path.is_file()]

    inner = [(folder, paths) for folder in entries(top) if folder.is_dir() and (paths := pictures(folder))]
    if bool(inner) == bool(own := pictures(top)):
        problem = "both pictures and folders of them" if own else f"no pictures ({', '.join(FORMATS)})"
        raise FileError(f"{top} holds {problem}: give each noun a folder of its own")
    yield from inner or [(top, own)]


def _noun(written: str) -> str:
    noun = " ".join(written.replace("_", " ").split())
    if not may_be_a_noun(noun):
        raise FileError(f"{written!r} cannot be a noun: rename the folder, or give --name")
    return noun


def _print_counts(teachings: Iterable[NamedViews], json: bool) -> None:
    counts, spellings = Counter[str](), {}
    for teaching in teachings:
        counts[key := name_key(teaching.name)] += len(teaching.views)
        spellings[key] = teaching.name
    for key, count in counts.items():
        if json:
            print_json({"name": spellings[key], "views": count})
        else:
            print(f"{spellings[key]}: {count} view{'s' * (count != 1)}")
