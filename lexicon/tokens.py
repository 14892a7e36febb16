"""Splits text into words. Sentences and names both pass through here, so they always split alike."""

import re
import unicodedata
from dataclasses import dataclass

from lexicon.words import WORDS, by_phrase

_CONTRACTIONS = by_phrase(WORDS.contractions)
_PLAIN_MARKS = str.maketrans("\u2018\u2019\u02bc`\u00b4\u201c\u201d\u00ab\u00bb", "'''''\"\"\"\"")
_PIECE = re.compile(
    r"""(?P<word>(?:[^\W\d_][\u0300-\u036f]*)+(?:'[^\W\d_]+)*)
      | (?P<number>(?:(?<!\w)-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+))
      | (?P<pause>[.,;:!?()\u2026\u2013\u2014])
      | (?P<symbol>[^\s\-_'"\ufeff\u200b])""",
    re.VERBOSE,
)
_QUOTATION = re.compile(r""""[^"]*"?|(?<!\w)'(?:[^']|'(?=\w))*'?""")


@dataclass(frozen=True, slots=True)
class Token:
    """A word in plain lower case, and where it stands in the text."""

    word: str
    start: int
    end: int
    after_pause: bool
    quoted: bool


def tokenize(text: str) -> list[Token]:
    text = text.translate(_PLAIN_MARKS)
    quoted = {index for match in _QUOTATION.finditer(text) for index in range(*match.span())}
    tokens: list[Token] = []
    pause = False
    for piece in _PIECE.finditer(text):
        if piece.lastgroup == "pause":
            pause = True
            continue
        said = _plain(piece.group())
        for word in _CONTRACTIONS.get(said, said.replace("'", "")).split():
            tokens.append(Token(word, *piece.span(), after_pause=pause, quoted=piece.start() in quoted))
            pause = False
    return tokens


def _plain(word: str) -> str:
    """Without case or accents: "Café" is "cafe"."""
    return "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))
