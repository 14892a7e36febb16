"""`deixis resolve`: ranked objects for each line."""

from dataclasses import replace
from pathlib import Path

from agent.cli.lines import input_lines, print_json
from agent.files.world import DEMO_HOME, read_world
from agent.learning import recalled
from agent.memory import Memory
from grammar.cascade import Grammar
from grounding.references import Grounder
from grounding.viewpoint import Viewpoint

MAX_CANDIDATES = 20


def resolve_lines(world: Path | None, memory: Path | None) -> None:
    setting = read_world(world or DEMO_HOME)
    scene = replace(setting.scene, world=recalled(setting.scene.world, Memory.of(setting, None, memory)))
    grammar, viewpoint = Grammar(()), Viewpoint(scene)
    for line in input_lines():
        ranking = Grounder(scene, viewpoint).rank(grammar.descriptions(line, scene.world.index))[:MAX_CANDIDATES]
        candidates = [{"id": found.entity.id, "probability": round(found.probability, 4)} for found in ranking]
        print_json({"text": line, "candidates": candidates})
