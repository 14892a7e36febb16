"""What the page can ask for, and how much of it. Binary messages are its microphone, as 16-bit mono samples."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from agent.console.gate import MAX_TOKEN
from agent.entries import MAX_CORNERS, Metres, Name
from grammar.cascade import MAX_CHARACTERS

MAX_MESSAGE_BYTES = 65_536
"""Enough for an outline with `MAX_CORNERS`."""
MESSAGES_A_SECOND = 10
"""More than a person types and clicks."""
MAX_SAMPLE_RATE = 192_000
BLOCKS_A_SECOND = 50
"""Of audio. The page sends about 16."""
BURST = 10.0
"""Seconds' worth of messages that may come at once, as they do after a gap in the network."""

Spot = tuple[Metres, Metres]


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Hello(_Message):
    type: Literal["hello"]
    token: Annotated[str, Field(max_length=MAX_TOKEN)] = ""


class Stop(_Message):
    type: Literal["stop"]


class Utter(_Message):
    type: Literal["say"]
    text: Annotated[str, Field(min_length=1, max_length=MAX_CHARACTERS)]


class PointAt(_Message):
    type: Literal["point"]
    id: Name | None


class Drive(_Message):
    type: Literal["drive"]
    position: Spot


class Drag(_Message):
    type: Literal["drag"]
    id: Name
    position: Spot


class Draw(_Message):
    """One corner is a spot, and three or more are a room."""

    type: Literal["draw"]
    name: Name
    corners: Annotated[tuple[Spot, ...], Field(min_length=1, max_length=MAX_CORNERS)]


class AskTrace(_Message):
    type: Literal["trace"]
    turn: int


class Listen(_Message):
    """The microphone opens, at `rate` hertz, or with none it closes."""

    type: Literal["listen"]
    rate: Annotated[int, Field(ge=8000, le=MAX_SAMPLE_RATE)] | None


class Deafen(_Message):
    """The microphone has failed, so what was being said is incomplete."""

    type: Literal["deafen"]


class WantVoice(_Message):
    type: Literal["voice"]
    on: bool


Message = Stop | Utter | PointAt | Drive | Drag | Draw | AskTrace | Listen | Deafen | WantVoice
MESSAGES: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


class Allowance:
    """A token bucket that holds `BURST` seconds."""

    def __init__(self, a_second: float, now: float) -> None:
        self._rate, self._left, self._then = a_second, a_second * BURST, now

    def spend(self, now: float, amount: float = 1.0) -> bool:
        self._left = min(self._left + (now - self._then) * self._rate, self._rate * BURST) - amount
        self._then = now
        return self._left >= 0
