"""`deixis places`: what each command reads and prints."""

import io
import logging
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rich.console import Console
from rich.progress import track

from agent.cli.lines import input_lines, print_json
from agent.errors import DeixisError, FileError
from agent.files.jsonlines import record_of
from agent.files.text import STANDARD_STREAM
from agent.files.tours import TourEntry, export_lines, read_export, read_tour
from agent.places.atlas import Atlas
from agent.places.store import Material
from agent.teachings.places import MAX_PLACES, PlaceEntry
from grounding.places.editing import map_digest, namesakes
from grounding.places.hierarchy import Branch, hierarchy
from grounding.places.namesakes import named_places
from grounding.places.tour import Record, Settings
from grounding.world.entities import Place
from lexicon.names import name_key

PICTURE_FORMATS = (".png", ".svg", ".pdf")

log = logging.getLogger(__name__)


def learn_tour(atlas: Atlas, path: Path, settings: Settings, json: bool) -> None:
    tour = read_tour(path)
    if not tour:
        raise FileError(f"{path}: it has no records")
    if len({name_key(name) for record in tour for name in record.names}) > MAX_PLACES:
        raise FileError(f"{path}: it has more than {MAX_PLACES:,} names")
    entries = [PlaceEntry.of(replace(place, map=map_digest(atlas.world.map))) for place in named_places(tour)]
    if not entries:
        log.warning("%s names no place; its records count once one is taught", path)
    _report(atlas.given(entries, tour, settings, _progress), entries, tour, json)


def import_places(atlas: Atlas, path: Path, json: bool) -> None:
    entries, tour = read_export(path)
    _report(atlas.given(entries, tour, None, _progress), entries, tour, json)


def name_records(atlas: Atlas, path: Path) -> None:
    records = _records_as_they_come() if path == STANDARD_STREAM else read_tour(path)
    name = atlas.learned(_progress).namer()
    if not atlas.world.places:
        log.warning("no places are known: see `deixis places learn`")
    for record in records:
        print_json({"names": [place.name for place in name(record)] if record else []})


def list_places(atlas: Atlas, json: bool) -> None:
    branches = hierarchy(atlas.learned(_progress).world)
    if json:
        for branch in branches:
            print_json(_described(branch))
    else:
        print("\n".join(map(_line, branches)) or "No places are known.")


def show_places(atlas: Atlas, path: Path, json: bool) -> None:
    if path.suffix.lower() not in PICTURE_FORMATS:
        raise FileError(f"{path}: the picture should end in one of {', '.join(PICTURE_FORMATS)}")
    if not atlas.world.places:
        raise DeixisError("no places are known, so there is nothing to draw")
    from agent.places.picture import picture

    atlas = atlas.learned(_progress)
    with _replacing(path) as file:
        picture(atlas.world, atlas.concepts).savefig(file, format=path.suffix[1:].lower())
    _tell(json, f"Drew {len(atlas.world.places)} places in {path}.", picture=str(path))


def forget_places(atlas: Atlas, names: Sequence[str], json: bool) -> None:
    """Without names, all of them."""
    world = atlas.world
    if len(names) > 1 and namesakes(world, " ".join(names)):
        names = [" ".join(names)]
    chosen = [] if names else [(place.name, place) for place in world.places if place.taught]
    for name in names:
        found = [(place.name, place) for place in world.places if place.id == name]
        found = found or [(name, place) for place in namesakes(world, name)]
        if not found:
            raise DeixisError(f"no place is called {name!r}: see `deixis places list`")
        if any(not place.taught and name_key(said) == name_key(place.name) for said, place in found):
            raise DeixisError(f"{name!r} is declared in the world file, and can only be removed there")
        chosen += found
    chosen = list(dict.fromkeys(chosen))
    atlas.forget(chosen, tours=not names)
    forgotten = [name for name, _ in chosen]
    _tell(
        json,
        f"{'Would forget' if atlas.dry_run else 'Forgot'} {', '.join(forgotten) or 'nothing'}.",
        forgotten=forgotten,
    )


def export_places(atlas: Atlas, path: Path, json: bool) -> None:
    entries = [PlaceEntry.of(place) for place in atlas.world.places if place.taught]
    tour = Material.of(atlas.world, atlas.memory).records()
    content = "".join(f"{line}\n" for line in export_lines(entries, tour)).encode()
    if path == STANDARD_STREAM:
        sys.stdout.buffer.write(content)
        return
    if path.resolve() == atlas.memory.path.resolve():
        raise FileError(f"{path} is the memory itself")
    with _replacing(path) as file:
        file.write(content)
    _tell(
        json,
        f"Wrote {len(entries)} places and {len(tour):,} records to {path}.",
        places=len(entries),
        records=len(tour),
    )


def _records_as_they_come() -> Iterator[Record | None]:
    """None for a blank line, so that each line has its answer."""
    for number, line in enumerate(input_lines(), 1):
        yield record_of(line, TourEntry, f"standard input, line {number}").to_record() if line else None


def _progress(sweeps: range) -> Iterable[int]:
    console = Console(stderr=True)
    return track(sweeps, "Learning places", console=console, transient=True, disable=not console.is_terminal)


def _report(atlas: Atlas, entries: Sequence[PlaceEntry], tour: Sequence[Record], json: bool) -> None:
    branches = hierarchy(atlas.world)
    done = f"{'Would learn' if atlas.dry_run else 'Learned'} {len(entries)} places from {len(tour):,} records."
    text = "\n".join([done, *map(_line, branches)])
    _tell(json, text, records=len(tour), places=[_described(branch) for branch in branches])


def _tell(json: bool, text: str, **fields: object) -> None:
    if json:
        print_json(fields)
    else:
        print(text)


def _source(place: Place) -> str:
    return "shown" if place.visits else "given" if place.taught else "declared"


def _line(branch: Branch) -> str:
    place = branch.place
    x, y = place.position or place.box.position
    notes = [f"at {x:.1f}, {y:.1f}", f"named {len(place.visits)}x" if place.visits else _source(place)]
    notes += [f"also {alias}" for alias in place.aliases] + ["taught on another map"] * place.doubted
    return f"{'  ' * branch.level}{place.name}  ({'; '.join(notes)})"


def _described(branch: Branch) -> dict[str, Any]:
    place = branch.place
    return {
        "name": place.name,
        "id": place.id,
        "level": branch.level,
        "inside": branch.wider and branch.wider.name,
        "aliases": place.aliases,
        "source": _source(place),
        "mentions": len(place.visits),
        "doubted": place.doubted,
        "position": place.position or place.box.position,
        "outline": place.outline or place.extent,
    }


@contextmanager
def _replacing(path: Path) -> Iterator[io.BytesIO]:
    """An earlier file stays as it is until the new one is whole."""
    yield (content := io.BytesIO())
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content.getvalue())
            return
        with TemporaryDirectory(dir=path.resolve().parent) as folder:
            (draft := Path(folder, "draft")).write_bytes(content.getvalue())
            draft.replace(path.resolve())
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
