"""What `chat`, `listen` and `console` share: an agent whose replies are printed and spoken."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from agent.cases.journal import Journal, journal_path
from agent.cli.lines import print_json
from agent.dialogue.effects import Effect, Hush, Say, TurnEnded
from agent.dialogue.events import Event
from agent.runtime import Agent
from agent.skills.functions import read_skills
from grounding.scene import Scene

if TYPE_CHECKING:
    from agent.speech.voice import Voice


@dataclass(frozen=True)
class Options:
    world: Path | None
    robot: str | None
    memory: Path | None
    json: bool
    dry_run: bool
    speak: bool | None
    save_speech: Path | None
    skills: Path | None = None
    senses: str | None = None
    blind: bool = False


class Witness(Protocol):
    """Follows the dialogue from its first event. It is called on the dialogue's thread, and so must be quick."""

    def on_event(self, event: Event, scene: Scene) -> None: ...

    def on_effect(self, effect: Effect) -> None: ...


class Session(ExitStack):
    """`file` is added to each JSON turn while it is set."""

    def __init__(
        self, options: Options, realtime: bool, speak_by_default: bool, witness: Witness | None = None
    ) -> None:
        super().__init__()
        self._options, self._witness = options, witness
        self.file: str | None = None
        self.voice: Voice | None = None
        self._journal: Journal | None = None
        speak = speak_by_default and not options.dry_run if options.speak is None else options.speak
        with ExitStack() as opened:
            if (path := journal_path()) and not options.dry_run:
                self._journal = Journal(path, options.world)
                opened.callback(self._journal.close)
            if speak or options.save_speech:
                from agent.speech import voice

                self.voice = opened.enter_context(voice.Voice(options.save_speech, play=speak))
            self.agent = opened.enter_context(
                Agent(
                    options.world,
                    robot=options.robot,
                    memory=options.memory,
                    dry_run=options.dry_run,
                    realtime=realtime,
                    skills=read_skills(options.skills) if options.skills else (),
                    senses=options.senses,
                    blind=options.blind,
                    on_effect=self._show,
                    on_event=witness.on_event if witness else lambda event, scene: None,
                )
            )
            self.push(opened.pop_all())

    def echo(self, heard: str) -> None:
        """Shows what was heard, where the user has not typed it on the screen."""
        if not self._options.json:
            print(f"you> {heard}", flush=True)

    def _show(self, effect: Effect) -> None:
        if self._witness:
            self._witness.on_effect(effect)
        match effect:
            case Say(text):
                if self.voice:
                    self.voice.say(text)
                if not self._options.json:
                    print(f"robot> {text}", flush=True)
            case Hush() if self.voice:
                self.voice.cut()
            case TurnEnded(_, turn):
                if self._options.json:
                    print_json(turn.to_json() | ({} if self.file is None else {"file": self.file}))
                if self._journal:
                    self._journal.write(turn, self.agent.scene)
