"""The trees of the chart parser.

A sentence is a row of clauses. Each word of a clause is tagged with the clause's act, and the words between clauses
(politeness, "and then") with `NO_ACT`. A clause holds roles, and a role holds a row of NP, PP and REL.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from lexicon.tokens import Token

NO_ACT = "-"


class Label(StrEnum):
    S = "S"
    VP = "VP"
    """A clause."""
    OBJ = "OBJ"
    DST = "DST"
    LOC = "LOC"
    """More about the object, apart from it: "search {the bedroom} for my phone"."""
    MSG = "MSG"
    AMT = "AMT"
    NP = "NP"
    """A noun with the words before it."""
    PP = "PP"
    REL = "REL"
    """A narrowing with no landmark: "that is red"."""


SPAN_LABELS = [label for label in Label if label is not Label.S]
DESCRIBING = (Label.OBJ, Label.DST, Label.LOC)


@dataclass(frozen=True)
class Tree:
    """A node over the words from `start` up to `end`. Only a clause has an `act`."""

    label: Label
    start: int
    end: int
    children: tuple["Tree", ...] = ()
    act: str = ""

    def walk(self) -> Iterator["Tree"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def own_words(self) -> list[int]:
        """The positions that no child covers."""
        covered = {index for child in self.children for index in range(child.start, child.end)}
        return [index for index in range(self.start, self.end) if index not in covered]


def leaves(tokens: Sequence[Token]) -> list[str]:
    """The words as the encoder reads them. A pause is a comma on the next word, so it is seen but is no leaf."""
    return ["," * (token.after_pause and index > 0) + token.word for index, token in enumerate(tokens)]
