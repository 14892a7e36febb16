"""A skill that is a Python function."""

import inspect
import runpy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from agent.dialogue.replies import reply
from agent.errors import SkillError
from agent.files.documents import first_mistake
from agent.robot.actions import Action
from agent.skills.definition import Call, Plan, Refusal, Remark, Request, Skill
from agent.skills.entries import SkillEntry, approach

Result = str | Mapping[str, Any] | None
"""Something to say, an action to send, or nothing."""
Function = Callable[..., Result | Sequence[Result]]

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)


def skill(*phrasings: str, sends: str | None = None, **entry: Any) -> Callable[[Function], Skill]:
    """Makes a skill of a function, which is called once for each command, with the slots that were said.

    `entry` takes the keys of a skill in YAML: `slots`, `ask`, `confirm`, `go_to` and `name`. `sends` is the type of
    the actions that the function returns, if it is not a standard one.
    """

    def define(function: Function) -> Skill:
        fields = {"name": function.__name__, "phrasings": list(phrasings), "say": "", **entry}
        try:
            checked = SkillEntry.model_validate(fields)
            inspect.signature(function).bind(**dict.fromkeys(checked.slots))
        except ValidationError as error:
            raise SkillError(f"the skill {function.__name__}: {first_mistake(error, fields)}") from None
        except TypeError as error:
            raise SkillError(f"the skill {function.__name__} must take its slots by name: {error}") from None
        return replace(checked.to_skill(), plan=partial(_plan, checked, function), sends=sends)

    return define


def read_skills(path: Path) -> list[Skill]:
    """Runs a Python file, and gives the skills that it defines."""
    try:
        names = runpy.run_path(str(path))
    except Exception as error:
        raise SkillError(f"{path}: {getattr(error, 'strerror', None) or f'{type(error).__name__}: {error}'}") from None
    if skills := [value for value in names.values() if isinstance(value, Skill)]:
        return skills
    raise SkillError(f"{path}: it defines no skill; put @skill(...) on a function")


def _plan(entry: SkillEntry, function: Function, request: Request) -> Plan | Refusal:
    errand, summary = approach(entry, request)
    return errand.do(Call(partial(_call, function, request.slots))).plan(summary, "")


def _call(function: Function, slots: Mapping[str, Any]) -> list[Action | Remark]:
    returned = function(**slots)
    results = returned if isinstance(returned, list | tuple) else [returned]
    try:
        deeds = [Remark(it) if isinstance(it, str) else _ACTION.validate_python(it) for it in results if it is not None]
    except ValidationError as error:
        raise SkillError(f"it returned no valid action: {first_mistake(error)}") from None
    return deeds if deeds and isinstance(deeds[-1], Remark) else [*deeds, Remark(reply("done"))]
