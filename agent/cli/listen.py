"""`deixis listen`: from recordings or from the microphone."""

import sys
from pathlib import Path

from agent.cli.session import Options, Session
from agent.models import ModelStore
from agent.speech.listening import check_microphone, check_recording, hear_file, hear_microphone
from agent.speech.whisper import Whisper
from grounding.scene import Scene
from grounding.world.entities import Entity


def run(options: Options, files: list[str], model: str | None) -> None:
    for file in files:
        check_recording(Path(file))
    if not files:
        check_microphone()
    with Session(options, realtime=not files, speak_by_default=True) as session:
        recognizer, agent = Whisper(ModelStore(), model), session.agent
        recognizer.expect(_names(agent.scene))
        for session.file in files:
            for hearing in hear_file(Path(session.file), recognizer):
                session.echo(hearing.text)
                agent.say(hearing.text, hearing.confidence, spoken=True)
                recognizer.expect(_names(agent.scene))
            agent.end_conversation()
        if not files:
            print('Listening. "Stop" halts the robot, and Ctrl-C leaves.', file=sys.stderr, flush=True)
            for hearing in hear_microphone(recognizer, session.voice):
                session.echo(hearing.text)
                turn = agent.submit(hearing.text, hearing.confidence, spoken=True)
                turn.add_done_callback(lambda _: recognizer.expect(_names(agent.scene)))


def _names(scene: Scene) -> list[str]:
    """Those that a recogniser is least likely to know come first."""
    world = scene.world
    taught = [place for place in world.places if place.taught]
    entities: list[Entity] = [*taught, *world.people, *world.things, *world.places]
    return list(dict.fromkeys(name for entity in entities for name in (entity.name, *entity.aliases)))
