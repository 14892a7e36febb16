"""`deixis test` plays cases, and `deixis log` makes them of past turns."""

from dataclasses import replace
from pathlib import Path

import yaml

from agent.cases.entries import CaseFile
from agent.cases.journal import as_case, journal_path, read_journal
from agent.cases.playing import play
from agent.cli.lines import print_json
from agent.errors import FileError
from agent.files.documents import read_document, write_new
from agent.files.world import DEMO_HOME, read_world
from agent.learning import recalled
from agent.memory import Memory
from agent.skills.functions import read_skills


def run(paths: list[Path], world: Path | None, memory: Path | None, skills: Path | None, json: bool) -> bool:
    """Whether all passed. Teachings are read only from a `memory` that is named, so that a run can be repeated."""
    files = [(path, read_document(path, CaseFile)) for path in paths]
    own, results = read_skills(skills) if skills else [], []
    for path, file in files:
        setting = read_world(world or (path.parent / file.world if file.world else DEMO_HOME))
        known = recalled(setting.scene.world, Memory.of(setting, None, memory)) if memory else setting.scene.world
        setting = replace(setting, scene=replace(setting.scene, world=known), skills=(*own, *setting.skills))
        for case in file.cases:
            name, shortfalls = case.name or case.turns[0].say, play(case, setting)
            results.append(not shortfalls)
            if json:
                print_json({"file": str(path), "case": name, "passed": not shortfalls, "shortfalls": shortfalls})
            else:
                print(f"{'FAIL' if shortfalls else 'ok  '} {name}", *shortfalls, sep="\n       ", flush=True)
    if not json:
        print(f"{sum(results)} of {len(results)} cases passed.")
    return all(results)


def show_log(number: int, save: Path | None, last: int) -> None:
    path = journal_path()
    turns = read_journal(path) if path else []
    if save is None:
        for age, turn in reversed(list(enumerate(turns[: -last - 1 : -1], 1))):
            print(f"{age:3} {turn.heard_at:%Y-%m-%d %H:%M} {turn.status:8} {turn.say} -> {turn.reply}")
    elif number > len(turns):
        raise FileError(f"there is no turn {number}: the log holds {len(turns)}")
    else:
        case = as_case(turns[: len(turns) - number + 1])
        write_new(save, yaml.safe_dump(case, default_flow_style=None, sort_keys=False, allow_unicode=True))
