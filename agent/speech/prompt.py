"""The text that Whisper is told it has just heard, which makes it favour the words in it."""

from collections.abc import Callable, Sequence

PROMPT_TOKENS = 223
"""Whisper was trained with at most half of its 448 positions as earlier text, one of them a marker."""

COMMANDS = (
    "Robot, go to the one in front of the other. Bring me the one left of the other. Pick up the one right of the "
    "other. Put the one behind it on the other. Turn on the first. Turn off the second. Take it to, find, follow me, "
    "show, point, open, close. Where is it? How many are there?"
)
"""Whisper copies phrases as well as words. No thing is named, or it would be heard in place of the world's own."""

ANSWERS = "The one left of the other. The one right of the other. Left of, right of. Yes. No. Stop."
"""These come last, where the prompt weighs most, because a short answer has little context to help it."""


def build_prompt(names: Sequence[str], encode: Callable[[str], list[int]]) -> list[int]:
    """The tokens of the commands, of as many of the first names as fit, and of the answers."""
    commands, answers = encode(f" {COMMANDS}"), encode(f" {ANSWERS}")
    room = PROMPT_TOKENS - len(commands) - len(answers)
    listed: list[int] = []
    for name in dict.fromkeys(" ".join(name.split()) for name in names):
        tokens = encode(f" {name},")
        if not name or len(tokens) > room:
            continue
        if len(listed) + len(tokens) > room:
            break
        listed += tokens
    return commands + listed + answers
