"""What can happen to the dialogue. The controller's reports are events as they are."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from agent.robot.protocol import Report
from agent.skills.definition import Deed, Plan
from grounding.world.model import World


@dataclass(frozen=True)
class Heard:
    """`turn` is the driver's own number for this utterance. `confidence` is the chance that the words are right."""

    turn: int
    text: str
    confidence: float = 1.0
    spoken: bool = False
    clock: datetime = field(default_factory=datetime.now)


@dataclass(frozen=True)
class Ordered:
    """A ready-made plan, such as a click on a map gives. It is a turn of its own, with `words` as what was heard."""

    turn: int
    words: str
    plan: Plan


@dataclass(frozen=True)
class Misheard:
    """Someone spoke to the robot, but no words came of it."""


@dataclass(frozen=True)
class Returned:
    """Answers a `Run`, with what the function wants done, or with the `error` that it raised."""

    turn: int
    deeds: tuple[Deed, ...] = ()
    error: str = ""


@dataclass(frozen=True)
class Stored:
    """Answers a `Store`. `error` is empty if the teaching is on disk."""

    turn: int
    error: str = ""


@dataclass(frozen=True)
class Learned:
    """A learner has a result. `update` is quick, and gets the world as it is by then. `remark` is said aloud."""

    update: Callable[[World], World]
    remark: str = ""


@dataclass(frozen=True)
class LinkLost:
    """The controller's next hello says that the link is back."""


@dataclass(frozen=True)
class Tick:
    """Time has passed."""


@dataclass(frozen=True)
class ConversationEnded:
    """Whatever is under way is stopped, and whoever speaks next starts afresh."""


Event = Heard | Ordered | Misheard | Returned | Stored | Learned | LinkLost | Tick | ConversationEnded | Report
