"""The closed classes of words: determiners, pronouns, prepositions, colours, numbers and units."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from lexicon.source import load_data


@dataclass(frozen=True)
class Unit:
    unit: Literal["m", "rad"]
    scale: float
    words: list[str]


@dataclass(frozen=True)
class Regions:
    openers: frozenset[str]
    sides: dict[str, str]
    intensifiers: frozenset[str]
    parts: frozenset[str]


@dataclass(frozen=True)
class People:
    poses: frozenset[str]
    gestures: frozenset[str]
    body: frozenset[str]
    fillers: frozenset[str]
    wearing: list[str]
    naming: list[str]
    same: dict[str, str]


@dataclass(frozen=True)
class Words:
    """Each mapping goes from a meaning to the phrases that say it."""

    contractions: dict[str, list[str]]
    determiners: dict[str, list[str]]
    pronouns: dict[str, list[str]]
    indefinites: dict[str, tuple[str, str]]
    prepositions: dict[str, list[str]]
    relatives: list[str]
    hedges: list[str]
    regions: Regions
    views: dict[str, list[str]]
    having: list[str]
    excepting: list[str]
    whereabouts: dict[str, list[str]]
    people: People
    prose: dict[str, frozenset[str]]
    rewordings: dict[str, list[str]]
    reserved: frozenset[str]
    colors: dict[str, list[str]]
    extremes: dict[str, list[str]]
    unseen: frozenset[str]
    ordinals: list[str]
    numbers: dict[str, int]
    units: list[Unit]
    irregular_plurals: dict[str, str]


def by_phrase(meanings: Mapping[str, list[str]]) -> dict[str, str]:
    return {phrase: meaning for meaning, phrases in meanings.items() for phrase in phrases}


WORDS = load_data("lexicon", "data/words.yaml", Words)
COLORS = by_phrase(WORDS.colors) | {color: color for color in WORDS.colors}
EXTREMES = by_phrase(WORDS.extremes) | {extreme: extreme for extreme in WORDS.extremes}
ADJECTIVES = frozenset({*COLORS, *EXTREMES, *WORDS.unseen, *WORDS.ordinals, "last", "other"})
