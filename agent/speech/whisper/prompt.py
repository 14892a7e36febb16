"""The text that Whisper is told it has just heard, which makes it favour the words in it."""

from collections.abc import Callable, Sequence

from rapidfuzz import fuzz, process

from agent.speech.recognizer import Expectation, letters

PROMPT_TOKENS = 223
"""Whisper was trained with at most half of its 448 positions as earlier text, one of them a marker."""

COMMANDS = (
    "Go to the one in front of us.",
    "Bring me the one behind it.",
    "Pick up the other one and put it down.",
    "Take the first one to him.",
    "Switch on the second one.",
    "Fetch the one left of the other.",
    "Turn to it and point at it.",
    "Follow me and look for it.",
)
"""Whisper copies phrases as well as words, so none is a whole command that it could make of a scrap of speech.

Only every other one gets the wake word, or Whisper would hear that where it was not said.
"""

DESCRIPTIONS = "The one left of the other. The one right of the other. The one on it. In there."
"""They take the place of half of the commands while a question is open."""

ANSWERS = "Yes. No. Stop."
"""These come last, where the prompt weighs most, because a short answer has little context to help it."""

ALIKE = 20
"""How many names are moved to the front for looking like what was heard. So many always fit."""


def build_prompt(expected: Expectation, encode: Callable[[str], list[int]]) -> list[int]:
    """The tokens of as many of the first names as fit, of the commands and of the answers."""
    names, wake_word = expected.names, expected.wake_word
    call = f"{wake_word[:1].upper()}{wake_word[1:]}, "
    commands = [
        call + text[0].lower() + text[1:] if wake_word and index % 2 else text for index, text in enumerate(COMMANDS)
    ]
    sentences = [*commands[: len(commands) // 2], DESCRIPTIONS] if expected.asking else commands
    ending = encode(f" {' '.join(sentences)} {ANSWERS}")
    room = PROMPT_TOKENS - len(ending)
    listed = _first_that_fit(names, room, encode)
    # After "the", a noun is expected where commands have it, which is worth a token each if there is room.
    nouns = "".join(f" the {name}," if name.islower() else f" {name}," for name in listed)
    fuller = encode(nouns)
    return [*(fuller if len(fuller) <= room else encode("".join(f" {name}," for name in listed))), *ending]


def _first_that_fit(names: Sequence[str], room: int, encode: Callable[[str], list[int]]) -> list[str]:
    """Without those whose words have all been listed."""
    listed, seen, left = [], set[str](), room
    for words in map(str.split, names):
        if seen.issuperset(words) or (size := len(encode(f" {' '.join(words)},"))) > room:
            continue
        if size > left:
            break
        listed.append(" ".join(words))
        seen.update(words)
        left -= size
    return listed


def alike_first(names: Sequence[str], heard: str) -> tuple[str, ...]:
    """With those that resemble a part of `heard` in front, so that a name far down the list gets into the prompt."""

    def likeness(text: str, name: str, **_: object) -> float:
        return fuzz.partial_ratio(text, name) * len(name) / (len(name) + 1)  # A short name is found in any text.

    alike = process.extract(heard, names, scorer=likeness, processor=letters, limit=ALIKE)
    return (*(name for name, _, _ in alike), *names)
