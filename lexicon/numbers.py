"""Numbers and amounts, in digits or in words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from lexicon.words import WORDS

_DIGITS = re.compile(r"\d{1,9}(\.\d+)?|\.\d+")
_UNITS = {word: unit for unit in WORDS.units for word in unit.words}
_SPOKEN_COUNTS = {"a": 1, "an": 1, "half a": 0.5, "half an": 0.5, "a half": 0.5, "half": 0.5, "a couple of": 2}
_MEASURES = {
    "ounce": "oz",
    "litre": "l liter liters",
    "millilitre": "ml milliliter milliliters",
    "gram": "g",
    "kilo": "kg",
}
_PLAIN = {word: str(number) for word, number in WORDS.numbers.items()} | {
    word: measure for measure, others in _MEASURES.items() for word in (*others.split(), f"{measure}s")
}


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: Literal["m", "rad"] | None = None


def plain_keyword(word: str) -> str:
    """One spelling for numbers and measures, so that "12 oz" matches "twelve ounce"."""
    return _PLAIN.get(word, word)


def read_number(words: Sequence[str]) -> float | None:
    """The number that all of these words say, from zero up."""
    match list(words):
        case [word] if _DIGITS.fullmatch(word):
            return float(word)
        case [word]:
            return WORDS.numbers.get(word)
        case [tens, ones] if WORDS.numbers.get(tens, 0) >= 20 and 0 < WORDS.numbers.get(ones, 0) < 10:
            return WORDS.numbers[tens] + WORDS.numbers[ones]
        case [*whole, "and", "a", "half"]:
            number = read_number(whole)
            return None if number is None else number + 0.5
        case [first, "hundred", *rest]:
            hundreds = 1 if first == "a" else read_number([first])
            remainder = read_number(rest[rest[0] == "and" :]) if rest else 0
            return None if hundreds is None or remainder is None else 100 * hundreds + remainder
    return None


def read_quantity(words: Sequence[str]) -> Quantity | None:
    """An amount such as "half a metre" or "60 degrees", in metres or radians, or a bare number."""
    unit = _UNITS.get(words[-1])
    if unit is None:
        number = read_number(words)
        return None if number is None else Quantity(number)
    said = " ".join(words[:-1])
    number = _SPOKEN_COUNTS.get(said) or read_number(words[:-1])
    return None if number is None else Quantity(number * unit.scale, unit.unit)
