"""What the dialogue wants done, in order. A `Goal` or a `Cancel` is for the controller."""

from dataclasses import dataclass

from agent.dialogue.turn import Turn
from agent.robot.protocol import Cancel, Goal
from agent.skills.definition import Call
from agent.teachings import Teaching


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Hush:
    """Cut short what is being said."""


@dataclass(frozen=True)
class Store:
    """Write a teaching to disk, and answer with `Stored`."""

    turn: int
    teaching: Teaching


@dataclass(frozen=True)
class Run:
    """Call a user's function, off this thread, and answer with `Returned`."""

    turn: int
    call: Call


@dataclass(frozen=True)
class TurnEnded:
    id: int
    turn: Turn


Effect = Say | Hush | Store | Run | TurnEnded | Goal | Cancel
