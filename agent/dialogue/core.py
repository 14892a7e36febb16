"""The dialogue: decides whether an utterance is a stop, an answer or a command."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from agent.dialogue.beliefs import Beliefs
from agent.dialogue.effects import Effect, Hush
from agent.dialogue.events import ConversationEnded, Event, Heard, Learned, LinkLost, Stored, Tick
from agent.dialogue.executor import Executor
from agent.dialogue.goals import Goals
from agent.dialogue.outbox import OpenTurn, Outbox
from agent.dialogue.planning import answered
from agent.dialogue.questions import Question, take_answer
from agent.dialogue.replies import listed, reply
from agent.dialogue.task import Task
from agent.dialogue.turn import Status
from agent.robot.protocol import ControllerHello
from agent.skills.catalog import CANCEL, NO, STOP, YES, grammar_of
from agent.skills.definition import Skill
from grammar.cascade import MAX_WORDS
from grammar.meaning import Meaning
from grounding.adjectives import is_known
from grounding.nouns import Discourse
from grounding.results import ACT_THRESHOLD, Candidate
from grounding.scene import Scene
from lexicon.stop import says_stop

QUESTION_LASTS = 60.0
"""Seconds after which a question is no longer open, so that a stray "yes" moves nothing."""
MAX_NAMED_WORDS = 3


@dataclass(frozen=True)
class _Pending:
    task: Task
    question: Question
    asked: float


class Dialogue:
    """`handle` is its only door. Each `Heard` leads to exactly one `TurnEnded`, at once or after later events."""

    def __init__(self, scene: Scene, skills: Sequence[Skill], goal_prefix: str = "goal", dry_run: bool = False) -> None:
        self._grammar = grammar_of(skills)
        self._outbox = Outbox()
        self._beliefs = Beliefs(scene)
        goals = None if dry_run else Goals(self._outbox, goal_prefix)
        self._executor = Executor({s.name: s for s in skills}, self._beliefs, self._outbox, goals, self._ask)
        self._dry_run = dry_run
        self._before_dry_run: Scene | None = None
        self._pending: _Pending | None = None
        self._link_lost = False
        self._now = 0.0

    @property
    def scene(self) -> Scene:
        return self._beliefs.scene

    @property
    def asking(self) -> bool:
        """Whether a question of the robot's is open."""
        return self._pending is not None

    def handle(self, event: Event, now: float) -> list[Effect]:
        """`now` is in seconds, on any clock that never goes back."""
        self._now = now
        if self._pending and now - self._pending.asked > QUESTION_LASTS:
            self._pending = None
        match event:
            case Heard():
                if self._dry_run:
                    self._before_dry_run = self._before_dry_run or self.scene
                self._hear(event)
            case ConversationEnded():
                self._start_afresh()
            case LinkLost():
                if self._beliefs.abilities is not None and not self._executor.busy:
                    self._outbox.say(None, reply("link_lost"))
                self._beliefs.abilities, self._link_lost = None, True
            case Learned(update, remark):
                self._beliefs.scene = replace(self.scene, world=update(self.scene.world))
                self._outbox.say(None, remark)
            case Stored() | Tick():
                pass
            # A dry run carries on from what it pretended, which the real robot's reports would undo.
            case _ if self._before_dry_run is None or isinstance(event, ControllerHello):
                self._beliefs.take_in(event, now)
                if isinstance(event, ControllerHello) and self._link_lost:
                    self._outbox.say(None, reply("link_back"))
        self._executor.handle(event, now)
        return self._outbox.drain()

    def _hear(self, heard: Heard) -> None:
        meaning = self._grammar.parse(heard.text, self.scene.world.index)
        turn = OpenTurn(heard.turn, heard.text, meaning.steps)
        actions = [step.action for step in meaning.steps]
        commands = [index for index, action in enumerate(actions) if action not in (YES, NO, CANCEL)]
        # "No, go to the kitchen" is a command, but "go to the kitchen, no" is none.
        retracted = meaning.negated or bool({NO, CANCEL} & set(actions[commands[0] if commands else 0 :]))
        answers_no = self._pending is not None and not meaning.negated and CANCEL not in actions
        if STOP in actions or (self._executor.busy and (says_stop(heard.text) or (retracted and not answers_no))):
            self._pending = None
            self._outbox.put(Hush())
            self._executor.stop(turn, self._now)
        elif retracted:
            key = "negated" if meaning.negated else "dropped" if self._pending or commands else "nothing_asked"
            self._pending = None
            self._outbox.end(turn, Status.IGNORED, reply(key))
        elif commands:
            self._pending = None
            clauses = deque(meaning.clauses[index] for index in commands)
            confidence = heard.confidence * meaning.confidence
            self._executor.start(
                Task(turn, clauses, self.scene, confidence, self._beliefs.pointed(self._now)), self._now
            )
        elif not heard.text.strip():
            self._outbox.end(turn, Status.IGNORED)
        elif self._pending:
            self._answer(self._pending, turn, heard, yes=bool(actions))
        elif actions:
            self._outbox.end(turn, Status.IGNORED, reply("nothing_asked"))
        else:
            self._beliefs.discourse = Discourse()
            self._outbox.end(turn, Status.REFUSED, self._incomprehension(meaning))

    def _answer(self, pending: _Pending, turn: OpenTurn, heard: Heard, yes: bool) -> None:
        task, question = pending.task, pending.question
        if not yes:
            turn.steps = tuple(clause[0] for clause in task.clauses)
        found = self._understand_answer(pending, heard, yes)
        if isinstance(found, str):
            self._outbox.end(turn, Status.ASKED, f"{found} {question.text}".strip())
            return
        self._pending, task.turn = None, turn
        if isinstance(found, Question):
            self._ask(task, found)
            return
        if found is None:
            task.approved = True
        elif question.unclear:
            task.answers = answered(task.answers, question.unclear, found.entity.id)
            task.confidence = min(task.confidence, heard.confidence * found.probability)
        self._executor.advance(task, self._now)

    def _understand_answer(self, pending: _Pending, heard: Heard, yes: bool) -> Candidate | Question | str | None:
        """As `take_answer`, or None for a yes to a plan."""
        unclear = pending.question.unclear
        if yes and heard.confidence < ACT_THRESHOLD:
            return reply("unsure_hearing")
        if unclear is None:
            return None if yes else reply("yes_or_no")
        if yes:
            candidates = unclear.ambiguity.candidates
            return Candidate(candidates[0].entity, 1.0) if len(candidates) == 1 else ""
        readings = self._grammar.descriptions(heard.text, self.scene.world.index)
        if not readings:
            return reply("not_understood")
        pending.task.pointed = self._beliefs.pointed(self._now)
        return take_answer(pending.task.grounder(self.scene, self._beliefs.discourse), pending.question, readings)

    def _ask(self, task: Task, question: Question) -> None:
        self._pending = _Pending(task, question, self._now)
        self._outbox.end(task.turn, Status.ASKED, question.text)

    def _incomprehension(self, meaning: Meaning) -> str:
        if meaning.too_long:
            return reply("too_long", limit=MAX_WORDS)
        words = [
            word for word in dict.fromkeys(self._grammar.open_words(meaning.text)) if not is_known(self.scene, word)
        ]
        if not words:
            return reply("not_understood")
        return reply("unknown_words", words=listed([f'"{word}"' for word in words[:MAX_NAMED_WORDS]], "or"))

    def _start_afresh(self) -> None:
        if self._executor.busy:
            self._executor.stop(None, self._now)
        self._pending, self._beliefs.discourse = None, Discourse()
        self._beliefs.scene, self._before_dry_run = self._before_dry_run or self.scene, None
