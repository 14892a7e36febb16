"""`deixis test`: one line for each case, and one for each way in which it fell short."""

from dataclasses import replace
from pathlib import Path

from agent.cases.entries import CaseFile
from agent.cases.playing import play
from agent.cli.lines import print_json
from agent.errors import FileError
from agent.files.documents import read_document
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
            try:
                name, shortfalls = case.name or case.turns[0].say, play(case, setting)
            except ValueError as error:
                raise FileError(f"{setting.path}: {error}") from None
            results.append(not shortfalls)
            if json:
                print_json({"file": str(path), "case": name, "passed": not shortfalls, "shortfalls": shortfalls})
            else:
                print(f"{'FAIL' if shortfalls else 'ok  '} {name}", *shortfalls, sep="\n       ", flush=True)
    if not json:
        print(f"{sum(results)} of {len(results)} cases passed.")
    return all(results)
