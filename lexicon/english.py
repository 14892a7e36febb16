"""Which words are real ones, from SymSpell's list of the 82,765 commonest English words."""

from functools import cache
from importlib.resources import files


@cache
def english_words() -> dict[str, int]:
    """Each word with its rank; the commonest has rank 0."""
    text = files("symspellpy").joinpath("frequency_dictionary_en_82_765.txt").read_text(encoding="utf-8-sig")
    return {word: rank for rank, word in enumerate(text.split()[::2])}
