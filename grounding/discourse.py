"""What the conversation has made it possible to refer to without a name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Discourse:
    """By id: what was last spoken of, and what is pointed at."""

    thing: str | None = None
    person: str | None = None
    place: str | None = None
    pointed: str | None = None
    options: tuple[str, ...] = ()
    """What the last question offered: "the red one" is one of these."""
