"""Seeded damage to valid texts and messages. `DEIXIS_FUZZ=50` tries fifty times as many."""

import copy
import os
import random
from contextlib import contextmanager

ROUNDS = float(os.environ.get("DEIXIS_FUZZ", "1"))

SCRAPS = [
    *"[]{}()<>|:,;#&*!?%@`'\"\\/-_.=$\n\t\r\0 0",
    *("\xa0", "\u2028", "\ufeff", "\u202e", "é", "ß", "İ", "²", "½", "٣", "杯", "🤖", "\x1b[0m"),
    *("<<: ", "&a ", "*a", "!!set ", "? ", "---\n", "null", "1e999", "-1", "9" * 30, "{x}", "[]", "(p)", "Q:", "# "),
]
VALUES = [
    *(None, True, 0, -1, 1, 0.5, 1e-300, 1e7, -1e7, 1e300, 2**70, float("nan")),
    *("", " ", "x", "robot", "speaker", "cup", "kitchen", "place:kitchen", "#zzzzzz", "{", "\0", "\ud800", "x" * 2000),
    *(
        [],
        [[]],
        [None],
        [0, 0],
        [0, 0, 0],
        [1e7, -1e7],
        [1e7, 1e7, 1e7],
        [1e308, 1e308],
        [1000, 1000, 1000],
        ["a", "a"],
    ),
    *({}, {"": None}, {"type": []}, {"name": "x", "position": [0, 0]}),
]


def chances(count):
    return map(random.Random, range(round(count * ROUNDS)))


@contextmanager
def showing(given):
    try:
        yield
    except BaseException as error:
        error.add_note(f"given: {given!a:.1500}")
        raise


def damaged_text(text, chance):
    for _ in range(chance.choice([1, 1, 2, 4])):
        at, other = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
        put = chance.choice(["", chance.choice(SCRAPS), chance.choice(SCRAPS), text[other : other + 12]])
        text = text[:at] + put + text[at + chance.choice([0, 0, 1, 5]) :]
    return text


def damaged_data(data, chance):
    """With one or two values dropped, or replaced by an odd one or by another of its own."""
    data = copy.deepcopy(data)
    for _ in range(chance.choice([1, 1, 2])):
        if spots := list(_spots(data)):
            (holder, key), (source, source_key) = chance.choice(spots), chance.choice(spots)
            holder[key] = copy.deepcopy(source[source_key] if chance.random() < 0.25 else chance.choice(VALUES))
            if chance.random() < 0.1:
                del holder[key]
    return data


def _spots(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from _spots(data[key])
