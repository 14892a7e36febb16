"""Tours, and the file that `deixis places export` writes. Both are JSON Lines."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from agent.entries import Entry, Names, PoseEntry, at_most
from agent.errors import FileError
from agent.files.jsonlines import read_records
from agent.places.store import MAX_RECORDS
from agent.teachings.places import MAX_PLACES, PlaceEntry
from grounding.places.tour import Record

MAX_MEGABYTES = 64
MAX_NAMES_AT_ONCE = 20
MAX_CLASS = 9999
MAX_VIEW_COUNT = 1000
"""Of all classes of one record together. The paper's are probabilities in percent."""


def _view(counts: dict[int, int]) -> dict[int, int]:
    if sum(counts.values()) > MAX_VIEW_COUNT:
        raise ValueError(f"its counts add up to more than {MAX_VIEW_COUNT:,}")
    return {index: count for index, count in counts.items() if count}


_Counts = dict[Annotated[int, Field(ge=0, le=MAX_CLASS)], Annotated[int, Field(ge=0)]]


class TourEntry(PoseEntry, extra="ignore"):
    """A recorder may add fields of its own, such as a time."""

    vision: Annotated[_Counts, at_most(MAX_CLASS + 1), AfterValidator(_view)] = Field(default_factory=dict)
    names: Annotated[Names, Field(max_length=MAX_NAMES_AT_ONCE)] = ()

    @model_validator(mode="before")
    @classmethod
    def _keeps_its_names(cls, data: object) -> object:
        if isinstance(data, dict) and "name" in data and "names" not in data:
            raise ValueError('it has "name" where it should have "names"')
        return data

    def to_record(self) -> Record:
        return Record(self.point, self.yaw, self.vision, self.names)


class _Header(Entry):
    """The counts show a file that was cut short."""

    version: Literal[1] = 1
    places: int
    records: int


class _Line(Entry):
    deixis_places: _Header | None = None
    place: PlaceEntry | None = None
    record: TourEntry | None = None

    @model_validator(mode="before")
    @classmethod
    def _is_no_tour(cls, data: object) -> object:
        if isinstance(data, dict) and "position" in data:
            raise ValueError("this is a tour, which `deixis places learn` reads")
        return data

    @model_validator(mode="after")
    def _holds_one(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise ValueError("should hold one of deixis_places, place and record")
        return self


def read_tour(path: Path) -> list[Record]:
    return [entry.to_record() for entry in read_records(path, TourEntry, MAX_RECORDS, MAX_MEGABYTES)]


def export_lines(places: Sequence[PlaceEntry], tour: Sequence[Record]) -> Iterator[str]:
    yield _Line(deixis_places=_Header(places=len(places), records=len(tour))).model_dump_json(exclude_none=True)
    for place in places:
        yield _Line(place=place).model_dump_json(exclude_defaults=True)
    for record in tour:
        yield _Line(record=TourEntry.model_validate(vars(record))).model_dump_json(exclude_defaults=True)


def read_export(path: Path) -> tuple[list[PlaceEntry], list[Record]]:
    lines = read_records(path, _Line, 1 + MAX_PLACES + MAX_RECORDS, 2 * MAX_MEGABYTES)
    places = [line.place for line in lines if line.place]
    tour = [line.record.to_record() for line in lines if line.record]
    if not lines or (header := lines[0].deixis_places) is None:
        raise FileError(f"{path}: it does not begin as the files of `deixis places export` do")
    if len(places) < header.places or len(tour) < header.records:
        raise FileError(
            f"{path}: it is cut short: it has {len(places)} of {header.places} places"
            f" and {len(tour)} of {header.records} records"
        )
    return places, tour
