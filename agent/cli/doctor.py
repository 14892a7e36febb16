"""`deixis doctor` checks each part and says how to mend it, and `deixis download` gets the models."""

import os
import tempfile
import threading
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from agent.cli.lines import print_json
from agent.errors import AudioError, DeixisError, ModelError, StorageError
from agent.files.world import DEMO_HOME, Setting, read_world
from agent.learning import similarity
from agent.memory import Memory
from agent.models import ModelStore
from agent.runtime import Agent
from agent.speech.devices import PERIOD, Loudspeaker, capture
from agent.speech.engines import Engine
from agent.speech.synthesis import synthesize
from agent.vision.recognizer import prepare
from grounding.scene import Scene
from grounding.stances import stance_near
from grounding.world.model import World

LISTENING_TIME = 0.5
"""Seconds."""
MAX_CHECKED = 200
"""Places and things of a world for which a way is sought."""


@dataclass(frozen=True)
class Finding:
    """`fix` is empty if all is well."""

    part: str
    detail: str
    fix: str = ""


class _Downloaded(ModelStore):
    """A store that only has what it has."""

    def once(self, name: str, fill: Callable[[Path], None]) -> Path:
        if not (self.root / name).is_dir():
            raise ModelError(f"it is not in {self.root}")
        return self.root / name


def download(engine: Engine, model: str | None) -> None:
    store = ModelStore()
    for part, get in _models(engine, model).items():
        get(store)
        print(f"{part}: ready", flush=True)
    print(f"Deixis now needs no network. For another machine, copy {store.root} and set DEIXIS_MODELS to it.")


def examine(
    world: Path | None, robot: str | None, memory: Path | None, engine: Engine, model: str | None
) -> list[Finding]:
    path = world or (None if robot else DEMO_HOME)

    def setting() -> Setting:
        return read_world(path, guesses=robot is None) if path else Setting(Scene(World()))

    getting = (
        "deixis download"
        + (f" --recognizer {engine}" if engine is not Engine.WHISPER else "")
        + (f" --model {model}" if model else "")
    )
    findings = [
        _check(part, partial(_model, get), f"With a network, run: {getting}")
        for part, get in _models(engine, model).items()
    ]
    findings += [
        _check(
            "microphone", _microphone, "Plug one in and unmute it; `deixis devices` lists them. Typing works without."
        ),
        _check(
            "voice", _voice, "Connect a loudspeaker, and check that a sound server runs. Replies are printed without."
        ),
        _check("world", lambda: _world(setting()), "Mend that entry of the world file."),
    ]
    if not findings[-1].fix:
        own = Memory.of(setting(), robot, memory)
        findings.append(_check("memory", lambda: _memory(own), "Give --memory a folder that you can write to."))
        starting = "Start the controller or rosbridge, and check its host, its port and DEIXIS_TOKEN."
        findings.append(_check("link", lambda: _link(world, robot), starting))
    return findings


def show(findings: list[Finding], json: bool) -> None:
    for finding in findings:
        if json:
            print_json(asdict(finding) | {"ok": not finding.fix})
        else:
            print(f"{'FAIL' if finding.fix else 'ok':4} {finding.part}: {finding.detail}")
            print(f"     {finding.fix}\n" if finding.fix else "", end="")


def _models(engine: Engine, model: str | None) -> dict[str, Callable[[ModelStore], object]]:
    return {
        "speech model": lambda store: engine.load(model, store),
        "word model": lambda store: store.fetch(similarity.MODEL, similarity.FILES),
        "image model": prepare,
    }


def _check(part: str, look: Callable[[], str], fix: str) -> Finding:
    try:
        return Finding(part, look())
    except DeixisError as error:
        return Finding(part, str(error), fix)


def _model(get: Callable[[ModelStore], object]) -> str:
    get(_Downloaded())
    return "ready"


def _microphone() -> str:
    with closing(capture()) as blocks:
        peak = max(
            float(np.abs(samples).max(initial=0)) for samples, _ in islice(blocks, round(LISTENING_TIME / PERIOD))
        )
    if peak == 0:
        raise AudioError("it gives pure silence")
    return f"it peaks at {20 * np.log10(peak):.0f} dB"


def _voice() -> str:
    Loudspeaker(synthesize("The voice works.")).play(threading.Event())
    return "it has just spoken"


def _world(setting: Setting) -> str:
    scene, world = setting.scene, setting.scene.world
    counts = f"{len(world.places)} places, {len(world.things)} objects, {len(world.people)} people"
    entities = islice(world.entities.values(), MAX_CHECKED if scene.pose else 0)
    if lost := [entity.name for entity in entities if stance_near(scene, entity) is None]:
        raise DeixisError(f"from its start the robot has no way to: {', '.join(lost[:10])}")
    return f"{counts}, {len(setting.skills)} skills, {'a map' if world.map else 'no map'}"


def _memory(memory: Memory) -> str:
    count = len(memory.teachings())
    nearest = next(path for path in (memory.path, *memory.path.absolute().parents) if path.exists())
    if not os.access(nearest, os.W_OK):
        raise StorageError(f"{nearest} cannot be written")
    return f"{count} teachings in {memory.path}"


def _link(world: Path | None, robot: str | None) -> str:
    """A dry run, so it sends no goal and no cancel."""
    with tempfile.TemporaryDirectory() as scratch, Agent(world, robot=robot, memory=scratch, dry_run=True) as agent:
        pose = agent.scene.pose
    if pose is None:
        raise DeixisError("it is connected, but the robot reports no pose; is it localised?")
    return f"{'the robot' if robot else 'the simulator'} is at x {pose.position[0]:.1f}, y {pose.position[1]:.1f}"
