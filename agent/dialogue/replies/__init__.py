"""Everything that the robot says is in the YAML files beside this one."""

from collections.abc import Sequence

from lexicon.names import singular
from lexicon.source import load_folder

REPLIES = {key: text for file in load_folder("agent.dialogue", "replies", dict[str, str]) for key, text in file.items()}


def phrase(key: str, /, **values: object) -> str:
    """A reply writes {is} for the verb that agrees with its {thing}."""
    noun = str(values.get("thing", "")).lower()
    verb = "are" if noun.startswith("the ") and " of " not in noun and singular(noun) != noun else "is"
    return " ".join(REPLIES[key].format(**values, **{"is": verb}).split()).replace(" .", ".")


def reply(key: str, /, **values: object) -> str:
    text = phrase(key, **values)
    return text[:1].upper() + text[1:]


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
