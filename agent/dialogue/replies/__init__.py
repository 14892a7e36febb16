"""Everything that the robot says is in the YAML files beside this one."""

from collections.abc import Sequence

from lexicon.source import load_folder

REPLIES = {key: text for file in load_folder("agent.dialogue", "replies", dict[str, str]) for key, text in file.items()}


def phrase(key: str, /, **values: object) -> str:
    return " ".join(REPLIES[key].format(**values).split()).replace(" .", ".")


def reply(key: str, /, **values: object) -> str:
    text = phrase(key, **values)
    return text[:1].upper() + text[1:]


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
