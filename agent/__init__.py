"""Deixis: everything that touches the outside. `Agent` is the way in for programs.

The names are imported on first use, so that `deixis --help` loads none of the numerics.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from agent.dialogue.turn import Status, Turn
    from agent.errors import DeixisError
    from agent.runtime import Agent
    from agent.skills.functions import skill

__all__ = ["Agent", "DeixisError", "Status", "Turn", "skill"]

_HOMES = {
    "Agent": "runtime",
    "DeixisError": "errors",
    "Status": "dialogue.turn",
    "Turn": "dialogue.turn",
    "skill": "skills.functions",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'agent' has no attribute {name!r}")
    return getattr(importlib.import_module(f"agent.{_HOMES[name]}"), name)
