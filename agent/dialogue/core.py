"""The dialogue: decides whether an utterance is a stop, an answer, a correction or a command."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from agent.dialogue.answers import Filled, Misfit, is_statement, understand
from agent.dialogue.beliefs import Beliefs
from agent.dialogue.conversation import Asked, Conversation
from agent.dialogue.corrections import correct, correcting_words
from agent.dialogue.deliberation import Deliberation
from agent.dialogue.effects import Effect, Hush
from agent.dialogue.events import ConversationEnded, Event, Heard, Learned, LinkLost, Misheard, Returned, Stored, Tick
from agent.dialogue.executor import Executor
from agent.dialogue.expectations import common_words, incomprehension, plausibility, vocabulary
from agent.dialogue.goals import Goals
from agent.dialogue.outbox import OpenTurn, Outbox
from agent.dialogue.planning import ClausePlanner, Planned, Unclear, answered, with_filler
from agent.dialogue.questions import Question
from agent.dialogue.replies import reply
from agent.dialogue.roster import Roster
from agent.dialogue.task import Progress, Task
from agent.dialogue.turn import Status
from agent.robot.protocol import ControllerHello, Detections
from agent.skills.catalog import BOTH, CANCEL, CONTINUE, EITHER, NO, REPLYING, STOP, YES, grammar_of
from agent.skills.definition import Situation, Skill
from agent.skills.facts import Facts
from grammar.meaning import Clause, Determiner, Meaning, Stage
from grounding.nouns import Discourse
from grounding.references import Grounder
from grounding.results import ACT_THRESHOLD, Candidate
from grounding.scene import Scene
from lexicon.stop import says_stop

FAILED_HEARINGS = 2
"""After so many in a row, the robot offers typing."""


class Dialogue:
    """Only `handle` changes it. Each `Heard` leads to exactly one `TurnEnded`, at once or after later events."""

    def __init__(self, scene: Scene, skills: Sequence[Skill], goal_prefix: str = "goal", dry_run: bool = False) -> None:
        self._skills = {skill.name: skill for skill in skills}
        self._grammar = grammar_of(skills)
        self._outbox = outbox = Outbox()
        self._beliefs = beliefs = Beliefs(scene)
        self._conversation = conversation = Conversation()
        self._deliberation = Deliberation(beliefs, conversation, outbox, self._planner, lambda: self._now)
        goals = None if dry_run else Goals(outbox, goal_prefix)
        self._executor = Executor(beliefs, conversation, outbox, goals, self._deliberation.decide)
        self._dry_run = dry_run
        self._before_dry_run: Scene | None = None
        self._link_lost = False
        self._now = 0.0
        self._clock = datetime.min, 0.0

    @property
    def scene(self) -> Scene:
        return self._beliefs.scene

    @property
    def asking(self) -> bool:
        """Whether a question of the robot's is open."""
        return self._conversation.asked.value is not None

    @property
    def busy(self) -> bool:
        return self._executor.under_way

    def vocabulary(self) -> list[str]:
        return vocabulary(self.scene.world, self._skills.values())

    def words(self) -> frozenset[str]:
        """Every word that can stand in a command, apart from those of the `vocabulary`."""
        return frozenset(self._grammar.words | common_words(self.scene.world))

    def answers(self, text: str) -> bool:
        """Whether a question is open, and the words answer it. Any thread may ask."""
        asked = self._conversation.asked.value
        if asked is None:
            return False
        first = self._grammar.parse(text, self.scene.world.index).steps[:1]
        return any(step.action in REPLYING for step in first) or not isinstance(self._understand(asked, text), Misfit)

    def plausibility(self, text: str) -> float:
        """Any thread may ask. The result rests on the scene and the open question as they were at the call."""
        asked = self._conversation.asked.value
        task = self._task(OpenTurn(0, Meaning(text)), (), 1.0)
        question = asked.question if asked else None
        return plausibility(text, self._grammar, self._planner(task), self._grounder(task), question)

    def handle(self, event: Event, now: float) -> list[Effect]:
        """`now` is in seconds, on any clock that never goes back."""
        self._now = now
        self._conversation.age(now, self.busy)
        match event:
            case Heard():
                if self._dry_run:
                    self._before_dry_run = self._before_dry_run or self.scene
                self._clock = event.clock, now
                self._hear(event)
                self._conversation.last_heard = event.text
            case Misheard():
                self._outbox.say(None, f"{reply('misheard')} {self._offer_of_typing()}".strip())
            case ConversationEnded():
                self._start_afresh()
            case LinkLost():
                if self._beliefs.abilities is not None and not self.busy:
                    self._outbox.say(None, reply("link_lost"))
                self._beliefs.abilities, self._link_lost = None, True
            case Learned(update, remark):
                self._beliefs.scene = replace(self.scene, world=update(self.scene.world))
                self._outbox.say(None, remark)
            case Stored() | Returned() | Tick():
                pass
            # A dry run carries on from what it pretended, which the real robot's reports would undo.
            case _ if self._before_dry_run is None or isinstance(event, ControllerHello):
                roster = self.scene.world.learned(Roster)
                self._beliefs.take_in(
                    roster.categorised(event) if roster and isinstance(event, Detections) else event, now
                )
                if isinstance(event, ControllerHello) and self._link_lost:
                    self._outbox.say(None, reply("link_back"))
        self._executor.handle(event, now)
        return self._outbox.drain()

    def _hear(self, heard: Heard) -> None:
        self._beliefs.tick(self._now)
        meaning = self._grammar.parse(heard.text, self.scene.world.index)
        turn, conversation = OpenTurn(heard.turn, meaning), self._conversation
        actions = [step.action for step in meaning.steps]
        commands = [clause for clause in meaning.clauses if clause[0].action not in REPLYING]
        # "No, go to the kitchen" is a command, but "go to the kitchen, no" is none.
        first = meaning.clauses.index(commands[0]) if commands else 0
        retracted = meaning.negated or bool({NO, CANCEL} & set(actions[first:]))
        exact = actions and meaning.stage is Stage.TEMPLATE and not (commands and is_statement(heard.text))
        failed_hearings, conversation.failed_hearings = conversation.failed_hearings, 0
        if STOP in actions or (self.busy and says_stop(heard.text)):
            self._stop(turn)
        elif self._tell_fact(turn, heard) or (not exact and self._take_as_fragment(turn, heard)):
            pass
        elif retracted:
            self._retract(turn, bool(commands), CANCEL in actions)
        elif commands:
            self._begin(self._task(turn, commands, heard.confidence * meaning.confidence, heard.spoken))
        elif actions:
            self._take_word(turn, heard, actions[-1])
        elif self.busy and correcting_words(heard.text) is not None:
            self._stop(turn)  # Whatever it was, the user objects.
        elif heard.text.strip():
            conversation.failed_hearings = failed_hearings
            self._give_up(turn, heard)
        else:
            self._outbox.end(turn, Status.IGNORED)

    def _stop(self, turn: OpenTurn) -> None:
        if self._conversation.asked.take():
            self._conversation.attempt.take()
        self._outbox.put(Hush())
        self._executor.stop(turn, self._now)

    def _retract(self, turn: OpenTurn, had_command: bool, for_good: bool) -> None:
        asked = self._conversation.asked.take()
        if self.busy and (for_good or turn.meaning.negated or not asked):
            self._outbox.put(Hush())
            (self._executor.abandon if for_good else self._executor.stop)(turn, self._now)
            return
        dropped = (for_good and self._conversation.drop()) or asked or had_command
        key = "negated" if turn.meaning.negated else "dropped" if dropped else "nothing_asked"
        if asked and isinstance(asked.question.about, Unclear) and not for_good and not turn.meaning.negated:
            key = "no_others"
        self._outbox.end(turn, Status.IGNORED, reply(key))

    def _tell_fact(self, turn: OpenTurn, heard: Heard) -> bool:
        facts = self.scene.world.learned(Facts)
        answer = facts.answer(heard.text) if facts else None
        if answer:
            turn.steps = ()
            self._outbox.end(turn, Status.ANSWERED, answer)
        return bool(answer)

    def _take_as_fragment(self, turn: OpenTurn, heard: Heard) -> bool:
        """Whether the words answer the open question, or else correct the last step."""
        asked = self._conversation.asked.value
        if asked and not isinstance(answer := self._understand(asked, heard.text), Misfit):
            self._resume(asked, turn, heard, answer)
            return True
        attempt, words = self._conversation.attempt.value, correcting_words(heard.text)
        if not attempt or not words:
            return False
        task = self._task(turn, (), min(heard.confidence, attempt.confidence), heard.spoken)
        corrected = correct(attempt, words, self._skills, self._grammar, self._grounder(task))
        if corrected is None:
            return False
        task.clauses.extend([corrected.clause, *attempt.following])
        task.progress, task.before_mistake = Progress(corrected.answers), attempt.before
        turn.steps = tuple(clause[0] for clause in task.clauses)
        self._beliefs.discourse = replace(self._beliefs.discourse, thing=corrected.replaced)
        if self.busy:
            self._executor.abandon(None, self._now)
        self._begin(task)
        return True

    def _take_word(self, turn: OpenTurn, heard: Heard, word: str) -> None:
        """One of the words that only make sense as a reply: yes, either, both and continue."""
        asked, paused = self._conversation.asked.value, self._conversation.paused.value
        if heard.confidence < ACT_THRESHOLD and (asked or paused):
            self._ask_again(turn, reply("unsure_hearing"))
        elif word == CONTINUE and paused and not asked:
            self._conversation.drop()
            paused.turn = turn
            self._outbox.say(turn, reply("starting", summary=paused.summary) if paused.summary else "")
            self._executor.advance(paused, self._now)
        elif not asked:
            driver = self._executor.driver
            doing = reply("doing", summary=driver.summary) if driver else reply("nothing_paused")
            self._outbox.end(turn, Status.IGNORED, doing if word == CONTINUE else reply("nothing_asked"))
        elif asked.question.about is None and word in (YES, CONTINUE):
            asked.task.progress.approved = True
            self._resume(asked, turn, heard, None)
        elif isinstance(unclear := asked.question.about, Unclear) and (options := unclear.ambiguity.candidates):
            if word == BOTH and unclear.ambiguity.description in (it.readings[0] for it in unclear.groundings):
                every = replace(unclear.ambiguity.description, determiner=Determiner.ALL)
                self._resume(asked, turn, heard, Filled(unclear.slot, (every,)))
            elif word == EITHER or (word == YES and len(options) == 1):
                nearest = min((option.entity for option in options), key=self.scene.distance_to)
                self._resume(asked, turn, heard, Candidate(nearest, 1.0))
            else:
                self._ask_again(turn, "")
        else:
            self._ask_again(turn, reply("no_answer"))

    def _understand(self, asked: Asked, text: str) -> Candidate | Filled | Question | Misfit:
        grounder = asked.task.grounder(self.scene, self._beliefs.discourse)
        pointing = replace(grounder.discourse, pointed=self._beliefs.pointed(self._now))
        return understand(asked.question, text, self._grammar, replace(grounder, discourse=pointing))

    def _resume(self, asked: Asked, turn: OpenTurn, heard: Heard, answer: Candidate | Filled | Question | None) -> None:
        task, about = asked.task, asked.question.about
        self._conversation.asked.take()
        task.turn = turn
        if isinstance(answer, Filled):
            task.clauses[0] = with_filler(task.clauses[0], answer.slot, *answer.fillers)
            task.confidence = min(task.confidence, heard.confidence)
            task.pointed = self._beliefs.pointed(self._now)
        elif isinstance(answer, Candidate) and isinstance(about, Unclear):
            task.progress.answers = answered(task.progress.answers, about, answer.entity.id)
            task.confidence = min(task.confidence, heard.confidence * answer.probability)
        if not turn.steps or turn.steps[-1].action != YES:
            turn.steps = tuple(clause[0] for clause in task.clauses)
        if isinstance(answer, Question):
            self._deliberation.ask(task, answer)
        else:
            self._executor.advance(task, self._now)

    def _give_up(self, turn: OpenTurn, heard: Heard) -> None:
        offer = self._offer_of_typing() if heard.spoken else ""
        if asked := self._conversation.asked.value:
            misfit = self._understand(asked, heard.text)
            self._ask_again(turn, f"{misfit.reason if isinstance(misfit, Misfit) else ''} {offer}")
        else:
            self._beliefs.discourse = Discourse()
            self._outbox.end(
                turn, Status.REFUSED, f"{incomprehension(turn.meaning, self._grammar, self.scene)} {offer}".strip()
            )

    def _ask_again(self, turn: OpenTurn, preface: str) -> None:
        """The question keeps its age, so that side talk cannot hold it open."""
        asked = self._conversation.asked.value
        text = " ".join(f"{preface} {asked.question.text if asked else ''}".split())
        self._outbox.end(turn, Status.ASKED if asked else Status.REFUSED, text)

    def _offer_of_typing(self) -> str:
        self._conversation.failed_hearings += 1
        return reply("offer_typing") if self._conversation.failed_hearings % FAILED_HEARINGS == 0 else ""

    def _begin(self, task: Task) -> None:
        if self._deliberation.is_feasible(task):
            self._executor.advance(task, self._now)

    def _task(self, turn: OpenTurn, clauses: Iterable[Clause], confidence: float, spoken: bool = False) -> Task:
        return Task(turn, deque(clauses), self.scene, confidence, self._beliefs.pointed(self._now), spoken)

    def _grounder(self, task: Task) -> Grounder:
        return task.grounder(self.scene, self._beliefs.discourse)

    def _planner(self, task: Task) -> ClausePlanner:
        conversation, driver, (clock, since) = self._conversation, self._executor.driver, self._clock
        situation = Situation(
            clock=clock + timedelta(seconds=max(self._now - since, 0)),
            doing=driver.summary if driver else "",
            paused=conversation.paused.value.summary if conversation.paused.value else "",
            last_heard=conversation.last_heard,
            last_reply=self._outbox.last_said,
            last_groundings=conversation.last_groundings,
            skills=tuple(self._skills.values()),
            works=self._works,
            again=task.progress.again,
            before_mistake=task.before_mistake,
        )
        return ClausePlanner(self._skills, self._beliefs.abilities, situation, task.spoken, task.status is Status.DONE)

    def _works(self, command: str) -> bool:
        meaning = self._grammar.parse(command, self.scene.world.index)
        task = self._task(OpenTurn(0, meaning), meaning.clauses, meaning.confidence)
        if len(task.clauses) != 1 or task.confidence < ACT_THRESHOLD:
            return False
        return isinstance(self._planner(task).plan(task.clauses[0], self._grounder(task), {}), Planned)

    def _start_afresh(self) -> None:
        if self.busy:
            self._executor.abandon(None, self._now)
        self._conversation.drop()
        self._beliefs.discourse = Discourse()
        self._beliefs.scene, self._before_dry_run = self._before_dry_run or self.scene, None
