"""Runs the dialogue core against the outside: a clock, a link, a memory, and whoever is listening."""

import itertools
import logging
import os
import queue
import secrets
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Self

from agent.dialogue.core import Dialogue
from agent.dialogue.effects import Effect, Run, Store, TurnEnded
from agent.dialogue.events import ConversationEnded, Event, Heard, Misheard, Ordered, Stored, Tick
from agent.dialogue.goals import HALT_TIMEOUT
from agent.dialogue.turn import Turn
from agent.errors import DeixisError, StorageError
from agent.files.world import DEMO_HOME, Setting, read_world
from agent.inbox import Inbox
from agent.learning import Surroundings, learners, recalled
from agent.memory import Memory
from agent.robot.brake import Brake
from agent.robot.kinds import open_link
from agent.robot.link import Terminal
from agent.robot.protocol import HEARTBEAT_PERIOD, Heartbeat, Pointing, Result
from agent.robot.server import SimulatorServer, simulator_of
from agent.skills.calls import outcome_of
from agent.skills.catalog import with_builtins
from agent.skills.definition import Plan, Skill
from grammar.decision import Explanation
from grounding.scene import Scene
from grounding.world.model import World
from lexicon.stop import says_stop

TICK = 0.1
"""Seconds without an event after which the dialogue is told that time has passed."""

log = logging.getLogger(__name__)


class Agent:
    """A robot to talk to. Close it, or use it in a `with` block: closing halts the robot.

    `world` is a world file. `robot` is a controller's URL; without one a simulator runs, with the `senses` given, and
    in real time only if `realtime`. With `blind` the agent knows none of the file's things and people until it
    perceives them. On the agent's thread, `on_event` is called with everything that is about to happen to the dialogue,
    and with the scene until then; `on_effect` with everything that the dialogue does.
    """

    def __init__(
        self,
        world: str | os.PathLike[str] | None = None,
        *,
        robot: str | None = None,
        memory: str | os.PathLike[str] | None = None,
        dry_run: bool = False,
        realtime: bool = False,
        senses: str | None = None,
        blind: bool = False,
        skills: Iterable[Skill] = (),
        on_effect: Callable[[Effect], None] = lambda effect: None,
        on_event: Callable[[Event, Scene], None] = lambda event, scene: None,
    ) -> None:
        if robot and senses is not None:
            raise DeixisError("senses are for the built-in simulator; give --senses to deixis sim")
        path = Path(world) if world else None if robot else DEMO_HOME
        setting = read_world(path, guesses=robot is None) if path else Setting(Scene(World()))
        setting = replace(setting, skills=(*skills, *setting.skills))
        self._memory = Memory.of(setting, robot, Path(memory) if memory else None)
        self._events = Inbox()
        self._learners = learners(Surroundings(self._memory, self._events.put, dry_run))
        known = setting.scene.world
        if blind:
            known = known.without(thing.id for thing in known.things).without(person.id for person in known.people)
        # Only the controller says where the robot is.
        scene = replace(setting.scene, world=recalled(known, self._memory, self._learners), pose=None)
        self._dialogue = Dialogue(scene, with_builtins(setting.skills), secrets.token_hex(4), dry_run)
        self._on_effect, self._on_event = on_effect, on_event
        self._turns: dict[int, Future[Turn]] = {}
        self._numbers = itertools.count(1)
        self.utterances = 0
        """How many have been submitted."""
        self._lock = threading.Lock()
        self._closed = False
        self._dry_run = dry_run
        self.simulator: SimulatorServer | None = None
        """The built-in one, unless there is a `robot`."""
        with ExitStack() as resources:
            for learner in self._learners:
                resources.callback(learner.close)
            if not robot:
                self.simulator = resources.enter_context(SimulatorServer(simulator_of(setting, not realtime, senses)))
                robot = self.simulator.url
            self._link = open_link(robot, Terminal(self._events.put, setting, dry_run))
            resources.callback(self._link.close)
            self._brake = Brake(self._link.send)
            for _ in range(self._events.qsize()):
                self._handle(self._events.get() or Tick())
            self._resources = resources.pop_all()
        self._thread = threading.Thread(target=self._run, name="deixis-dialogue", daemon=True)
        self._thread.start()

    @property
    def scene(self) -> Scene:
        """What the agent believes now. It never changes; ask again for a newer one."""
        return self._dialogue.scene

    @property
    def asking(self) -> bool:
        """Whether the robot waits for the answer to a question."""
        return self._dialogue.asking

    @property
    def confirming(self) -> bool:
        """Whether that question wants a yes or a no."""
        return self._dialogue.confirming

    @property
    def busy(self) -> bool:
        """Whether the robot is carrying out a command."""
        return self._dialogue.busy

    def plausibility(self, text: str) -> float:
        """How well the words fit the skills, the world and the open question, from 0 to 1. It changes nothing."""
        return self._dialogue.plausibility(text)

    def vocabulary(self) -> list[str]:
        """The names and words that a recogniser should expect now."""
        return self._dialogue.vocabulary()

    def words(self) -> frozenset[str]:
        """Every word that can stand in a command, apart from those of the `vocabulary`."""
        return self._dialogue.words()

    def answers(self, text: str) -> bool:
        """Whether the words answer the open question. It changes nothing."""
        return self._dialogue.answers(text)

    def examples(self) -> list[str]:
        """Commands that would work now. It changes nothing."""
        return self._dialogue.examples()

    def explain(self, text: str, scene: Scene) -> Explanation:
        """What each stage of the grammar makes of the words in that scene. It changes nothing."""
        return self._dialogue.grammar.explain(text, scene.world.index)[1]

    def point_at(self, id: str | None) -> None:
        """The speaker points at this thing or person, or no longer at any."""
        self._events.put(Pointing(object=id))

    def misheard(self) -> None:
        """Tells the robot that someone spoke, and that the words could not be made out."""
        self._events.put(Misheard())

    def say(self, text: str, confidence: float = 1.0, spoken: bool = False) -> Turn:
        """Says something to the robot, and waits until the turn has ended.

        `confidence` is the chance that the words are right, and `spoken` tells that a recogniser spelt them.
        """
        return self.submit(text, confidence, spoken).result()

    def submit(self, text: str, confidence: float = 1.0, spoken: bool = False) -> Future[Turn]:
        """As `say`, but returns at once, so that a later "stop" can interrupt. Any thread may call it."""
        with self._lock:
            number, future = self._open_turn()
            self.utterances += 1
            heard = Heard(number, text, confidence, spoken)
            if says_stop(text):
                # At rest, only the dialogue can tell "please stop" from "this is the bus stop".
                self._interrupt(heard, len(text.split()) == 1 or len(self._turns) > 1)
            else:
                self._events.put(heard)
        return future

    def order(self, words: str, plan: Plan, utterances: int) -> Future[Turn] | None:
        """As `submit`, for a plan that is ready-made. `words` stand for what was heard.

        `utterances` is their count before planning began. If more was said since, perhaps a stop, nothing is done.
        """
        with self._lock:
            if utterances != self.utterances:
                return None
            number, future = self._open_turn()
            self._events.put(Ordered(number, words, plan))
        return future

    def stop(self) -> Future[Turn]:
        """Says "stop". The cancel has gone out when this returns, and no goal of an earlier command can follow it.

        Any thread may call it, however busy the dialogue is. The turn tells whether the controller confirmed the halt.
        """
        return self.submit("stop")

    def wait(self, timeout: float | None = None) -> None:
        """Until every turn has ended."""
        wait(list(self._turns.values()), timeout)

    def end_conversation(self) -> None:
        """Stops what is under way, and forgets the open question and what "it" means."""
        self._interrupt(ConversationEnded(), False)

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed = True
        with self._resources:
            self.end_conversation()
            self._brake.wait(HALT_TIMEOUT + 2 * TICK)
            self.wait(HALT_TIMEOUT)
            self._events.put(None)
            self._thread.join()
            self._fail_turns(DeixisError("the agent was closed"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open_turn(self) -> tuple[int, Future[Turn]]:
        if self._closed:
            raise DeixisError("the agent is closed")
        number, future = next(self._numbers), Future[Turn]()
        future.set_running_or_notify_cancel()
        self._turns[number] = future
        return number, future

    def _interrupt(self, event: Heard | ConversationEnded, cancel_at_rest: bool) -> None:
        # The event is queued first, so that the dialogue knows of the stop when the controller's answer comes.
        self._brake.hold()
        self._events.put(event)
        self._brake.cancel(also_at_rest=cancel_at_rest and not self._dry_run)

    def _run(self) -> None:
        """The heartbeat comes from this loop, so that an agent that hangs also falls silent."""
        beaten = 0.0
        while True:
            if time.monotonic() - beaten >= HEARTBEAT_PERIOD:
                beaten = time.monotonic()
                self._link.send(Heartbeat())
            try:
                event = self._events.get(timeout=TICK)
            except queue.Empty:
                event = Tick()
            if event is None:
                return
            try:
                self._handle(event)
            except Exception as error:
                # A fault in a user's planner or listener: halt, hand it to the callers, and stay able to stop.
                if not self._fail_turns(error):
                    log.exception("the dialogue failed")
                if not isinstance(event, ConversationEnded):
                    self.end_conversation()

    def _handle(self, event: Event) -> None:
        if isinstance(event, ConversationEnded) or (isinstance(event, Heard) and says_stop(event.text)):
            self._brake.release()
        elif isinstance(event, Result):
            self._brake.ended(event)
        self._on_event(event, self.scene)
        for effect in self._brake.pass_on(self._dialogue.handle(event, time.monotonic())):
            self._on_effect(effect)
            if isinstance(effect, TurnEnded) and (future := self._turns.pop(effect.id, None)):
                future.set_result(effect.turn)
            elif isinstance(effect, Store):
                self._handle(self._store(effect))
            elif isinstance(effect, Run):
                threading.Thread(target=self._call, args=[effect], name="deixis-skill", daemon=True).start()
        self._tell_learners(event)

    def _call(self, run: Run) -> None:
        self._events.put(outcome_of(run))

    def _tell_learners(self, happening: Event | Store) -> None:
        for learner in self._learners:
            learner.notice(happening, self.scene)

    def _store(self, effect: Store) -> Stored:
        try:
            self._memory.store(effect.teaching)
        except StorageError as error:
            return Stored(effect.turn, str(error))
        self._tell_learners(effect)
        return Stored(effect.turn)

    def _fail_turns(self, error: Exception) -> bool:
        with self._lock:
            futures, self._turns = list(self._turns.values()), {}
        for future in futures:
            future.set_exception(error)
        return bool(futures)
