"""The arena's markdown files, as the league's command generator lays them out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from agent.entries import Name
from agent.errors import FileError
from agent.files.documents import first_mistake
from agent.files.text import read_text
from lexicon.names import name_key, singular

MAX_MEGABYTES = 1
MAX_LINE_CHARACTERS = 1000
MAX_ROWS = 500
"""In one file."""
MAX_ROOMS = 20
MAX_LOCATIONS = 100
"""Setting each down takes a pass over the floor of all rooms. The league's arenas have 5 rooms and 30 locations."""

_FILES = ("room_names.md", "location_names.md", "objects.md", "names.md", "questions.md")
_NAME = TypeAdapter[str](Name)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_MARKUP = re.compile(r"[_*`]")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_CLASS = re.compile(r"#+\s*class\s+(?P<plural>[^(]+?)\s*(?:\((?P<singular>[^)]*)\))?\s*", re.IGNORECASE)
_PLACEABLE = re.compile(r"\s*\(p\)", re.IGNORECASE)
_QUIZ = re.compile(r"[-*\s]*(?P<side>[QA])\**\s*:\**\s*(?P<text>.+)", re.IGNORECASE)


@dataclass(frozen=True)
class Location:
    """`category` is that of the objects which belong there, in the singular."""

    name: str
    placeable: bool
    category: str | None


@dataclass(frozen=True)
class Arena:
    """`objects` gives each object's category."""

    rooms: tuple[str, ...]
    locations: tuple[Location, ...]
    objects: dict[str, str]
    names: tuple[str, ...]
    answers: dict[str, str]


def read_arena(folder: Path) -> Arena:
    """The files may be in the folder or one below it. Only those of the rooms and the locations must be there."""
    if not folder.is_dir():
        raise FileError(f"{folder}: there is no such folder")
    found = {name: _find(folder, name) for name in _FILES}
    if missing := [name for name in _FILES[:2] if found[name] is None]:
        raise FileError(f"{folder}: there is no {missing[0]} in it, nor one folder below")
    rooms, locations, objects, names, questions = found.values()
    categories = {name: category for category, name in _objects(objects)}
    singulars = {_key(category): category for category in categories.values()}
    return Arena(
        rooms=_once_each(row["name"] for _, row in _rows(rooms, MAX_ROOMS)),
        locations=tuple({_key(it.name): it for it in _locations(locations, singulars)}.values()),
        objects=categories,
        names=_once_each(row["name"] for _, row in _rows(names)),
        answers=dict(_answers(questions)),
    )


def _find(folder: Path, name: str) -> Path | None:
    paths = sorted(path for pattern in ("*", "*/*") for path in folder.glob(pattern) if path.name.lower() == name)
    if len(paths) > 1:
        raise FileError(f"{folder}: there are two files {name}: {paths[0]} and {paths[1]}")
    return next(iter(paths), None)


def _lines(path: Path | None) -> list[str]:
    lines = [" ".join(line.split()) for line in read_text(path, MAX_MEGABYTES).split("\n")] if path else []
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_CHARACTERS or _CONTROL.search(line):
            raise FileError(
                f"{path}, line {number}: it has a control character, or over {MAX_LINE_CHARACTERS:,} in all"
            )
    return lines


def _rows(path: Path | None, most: int = MAX_ROWS) -> list[tuple[str, dict[str, str]]]:
    """Each table row that has a name, with the heading above it. Its cells are "name" and, if any, "category"."""
    lines = [line for line in _lines(path) if line]
    rows, heading, columns = [], "", list[str]()
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        cells = [" ".join(_MARKUP.sub(" ", cell).split()) for cell in line.removeprefix("|").split("|")]
        if line.startswith("#"):
            heading = line
        elif "|" in line and _RULE.fullmatch(following) and not _RULE.fullmatch(line):
            columns = [next((key for key in ("category", "name") if key in cell.lower()), "") for cell in cells]
        elif "|" in line and not _RULE.fullmatch(line) and (row := dict(zip(columns, cells, strict=False))).get("name"):
            _check_name(path, _PLACEABLE.sub("", row["name"]))
            rows.append((heading, row))
    if path and not 0 < len(rows) <= most:
        raise FileError(f"{path}: it needs a table with a Name column, and 1 to {most} rows")
    return rows


def _locations(path: Path | None, singulars: dict[str, str]) -> Iterator[Location]:
    for _, row in _rows(path, MAX_LOCATIONS):
        name, marks = _PLACEABLE.subn("", row["name"])
        yield Location(name, marks > 0, singulars.get(_key(row.get("category", ""))))


def _objects(path: Path | None) -> Iterator[tuple[str, str]]:
    for heading, row in _rows(path):
        if not (kind := _CLASS.fullmatch(heading)):
            raise FileError(f"{path}: '{row['name']}' is under no heading such as '# Class drinks (drink)'")
        category = (kind["singular"] or singular(kind["plural"])).replace("_", " ").strip()
        _check_name(path, category)
        yield category, row["name"]


def _answers(path: Path | None) -> Iterator[tuple[str, str]]:
    question = None
    for number, line in enumerate(_lines(path), 1):
        if said := _QUIZ.fullmatch(line):
            if (said["side"].upper() == "Q") != (question is None):
                raise FileError(f"{path}, line {number}: each Q: needs one A: after it")
            if question is not None:
                yield question, said["text"]
            question = None if question else said["text"]
    if question:
        raise FileError(f"{path}: its last Q: has no A:")


def _check_name(path: Path | None, name: str) -> None:
    """What a world file could not hold is refused here, where the message can name the file that has it."""
    try:
        _NAME.validate_python(name)
    except ValidationError as error:
        raise FileError(f"{path}: a name: {first_mistake(error)}") from None


def _key(name: str) -> str:
    return singular(name_key(name))


def _once_each(names: Iterator[str]) -> tuple[str, ...]:
    return tuple({name_key(name): name for name in names}.values())
