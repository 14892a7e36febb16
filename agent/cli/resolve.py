"""`deixis resolve`: ranked objects for each line."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from agent.cli.lines import input_lines, print_json
from agent.files.world import DEMO_HOME, read_world
from agent.learning import recalled
from agent.memory import Memory
from grammar.cascade import Grammar
from grammar.prose import ProseReader
from grounding.references import Grounder
from grounding.results import ACT_THRESHOLD, Absent, Ambiguous, Unknown
from grounding.scene import Scene
from grounding.viewpoint import Viewpoint

MAX_CANDIDATES = 20


class Resolver:
    """Tidy words in a declared world are taken as a dialogue takes them. Anything else is read as prose.

    So is everything in a scan, whose labels and boxes are too rough to call a description false.
    """

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._viewpoint = Viewpoint(scene)
        self._grammar = None if self._viewpoint.rooms.scanned else Grammar(())
        self._prose = ProseReader()

    def resolve(self, text: str) -> dict[str, Any]:
        names, literal = self._scene.world.index, Grounder(self._scene, self._viewpoint)
        readings = self._grammar.descriptions(text, names) if self._grammar else ()
        if readings and not literal.unknown_word(readings[0]):
            ranking = literal.rank(readings)
        else:
            readings = self._prose.read(text, names)
            ranking = replace(literal, prose=True).rank(readings)
        candidates = [
            {"id": found.entity.id, "probability": round(found.probability, 4)} for found in ranking[:MAX_CANDIDATES]
        ]
        result = {"text": text, "candidates": candidates}
        if not readings:
            return result | {"problem": "no description was understood"}
        match None if ranking and ranking[0].probability >= ACT_THRESHOLD else literal.one(readings):
            case Unknown(word):
                return result | {"problem": f'unknown word "{word}"'}
            case Absent(description) | Ambiguous(description, ()):
                return result | {"problem": f'nothing fits "{description.text}"'}
        return result


def resolve_lines(world: Path | None, memory: Path | None) -> None:
    setting = read_world(world or DEMO_HOME)
    resolver = Resolver(replace(setting.scene, world=recalled(setting.scene.world, Memory.of(setting, None, memory))))
    for line in input_lines():
        print_json(resolver.resolve(line))
