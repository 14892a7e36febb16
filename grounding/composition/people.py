"""Whether a pose, a gesture or clothes that were said are a person's, where both are free text."""

import re
from functools import lru_cache

from grounding.world.entities import Person
from lexicon.names import name_key, singular
from lexicon.words import COLORS, WORDS

WEARING = "wearing"
_PEOPLE = WORDS.people


def attribute(person: Person, said: str) -> bool | None:
    """None where nobody has reported that about the person. Someone with no gesture is making none.

    All the words must be in one item: a "blue shirt and red jacket" is no "blue jacket".
    """
    wanted = _words(said)
    if said.startswith(WEARING):
        return any(wanted <= item for item in _items(person.clothes)) if person.clothes else None
    if any(wanted <= item for text in (person.pose, person.gesture, person.clothes) for item in _items(text)):
        return True
    return None if person.pose is None and wanted <= _PEOPLE.poses else False


def is_personal(said: str) -> bool:
    first = said.partition(" ")[0]
    return first == WEARING or first in _PEOPLE.poses or first in _PEOPLE.gestures


@lru_cache(maxsize=4096)
def _items(text: str | None) -> list[frozenset[str]]:
    """In "a blue and white shirt" both colours are the shirt's."""
    items, colors = [], frozenset[str]()
    for part in re.split(r"[,;&/]|\b(?:and|with|over|under)\b", (text or "").replace("_", " "), flags=re.IGNORECASE):
        words = colors | _words(part)
        colors = words if words <= WORDS.colors.keys() else frozenset()
        items.append(words)
    return items


def _words(text: str) -> frozenset[str]:
    plain = (
        _PEOPLE.same.get(word) or _PEOPLE.same.get(singular(word), singular(word)) for word in name_key(text).split()
    )
    words = {COLORS.get(word, word) for same in plain for word in same.split()} - _PEOPLE.fillers - {WEARING}
    if {"arm", "up"} <= words:
        words.add("raising")
    return frozenset(words - {"up", "down"} if words & {"raising", *_PEOPLE.poses} else words)
