"""Decides whether an utterance is a stop, an answer, a correction or a command."""

from dataclasses import replace

from agent.dialogue.answers import Filled, Misfit, is_statement, understand
from agent.dialogue.beliefs import Beliefs
from agent.dialogue.conversation import Asked, Conversation
from agent.dialogue.corrections import correct, correcting_words
from agent.dialogue.deliberation import Deliberation
from agent.dialogue.effects import Hush
from agent.dialogue.events import Heard, Ordered
from agent.dialogue.executor import Executor
from agent.dialogue.expectations import incomprehension, liberties
from agent.dialogue.outbox import OpenTurn, Outbox
from agent.dialogue.planning import Unclear, answered, with_filler
from agent.dialogue.questions import Question
from agent.dialogue.replies import reply
from agent.dialogue.task import Progress, Task
from agent.dialogue.turn import Status
from agent.skills.catalog import BOTH, CANCEL, CONTINUE, EITHER, NO, REPLYING, STOP, YES
from agent.skills.facts import Facts
from grammar.cascade import Grammar
from grammar.meaning import Meaning, Stage
from grammar.semantic_tree import Determiner
from grounding.discourse import Discourse
from grounding.results import ACT_THRESHOLD, Candidate
from lexicon.stop import says_stop

FAILED_HEARINGS = 2
"""After so many in a row, the robot offers typing."""


class Utterances:
    def __init__(
        self,
        grammar: Grammar,
        beliefs: Beliefs,
        conversation: Conversation,
        outbox: Outbox,
        deliberation: Deliberation,
        executor: Executor,
    ) -> None:
        self._grammar = grammar
        self._beliefs = beliefs
        self._conversation = conversation
        self._outbox = outbox
        self._deliberation = deliberation
        self._executor = executor

    def answers(self, text: str) -> bool:
        """Whether a question is open, and the words answer it. Any thread may ask."""
        asked = self._conversation.asked.value
        if asked is None:
            return False
        first = self._grammar.parse(text, self._beliefs.scene.world.index).steps[:1]
        return any(step.action in REPLYING for step in first) or not isinstance(self._understand(asked, text), Misfit)

    def obey(self, order: Ordered) -> None:
        turn = OpenTurn(Heard(order.turn, order.words), Meaning(order.words))
        task = self._deliberation.task(turn, [()], 1.0)
        task.progress.ordered = order.plan
        self._executor.advance(task, self._conversation.now)

    def misheard(self) -> None:
        self._outbox.say(None, f"{reply('misheard')} {self._offer_of_typing()}".strip())

    def hear(self, heard: Heard) -> None:
        scene = self._beliefs.scene
        pointed = scene.entity(self._beliefs.pointed(self._conversation.now))
        meaning = self._grammar.parse(heard.text, scene.world.index, pointed.name if pointed else "")
        turn, conversation = OpenTurn(heard, meaning), self._conversation
        actions = [step.action for step in meaning.steps]
        commands = [clause for clause in meaning.clauses if clause[0].action not in REPLYING]
        # "No, go to the kitchen" is a command, but "go to the kitchen, no" is none.
        first = meaning.clauses.index(commands[0]) if commands else 0
        retracted = meaning.negated or bool({NO, CANCEL} & set(actions[first:]))
        exact = actions and meaning.stage is Stage.TEMPLATE and not (commands and is_statement(heard.text))
        failed_hearings, conversation.failed_hearings = conversation.failed_hearings, 0
        if STOP in actions or (self._executor.under_way and says_stop(heard.text)):
            self._stop(turn)
        elif self._tell_fact(turn, heard) or (not exact and self._take_as_fragment(turn, heard)):
            pass
        elif retracted:
            self._retract(turn, bool(commands), CANCEL in actions)
        elif commands and not self._is_stray_answer(meaning):
            self._outbox.say(turn, liberties(meaning))
            self._begin(self._deliberation.task(turn, commands, heard.confidence * meaning.confidence, heard.spoken))
        elif actions and not commands:
            self._take_word(turn, heard, actions[-1])
        elif self._executor.under_way and correcting_words(heard.text) is not None:
            self._stop(turn)  # Whatever it was, the user objects.
        elif heard.text.strip():
            conversation.failed_hearings = failed_hearings
            self._give_up(turn, heard)
        else:
            self._outbox.end(turn, Status.IGNORED)

    def _is_stray_answer(self, meaning: Meaning) -> bool:
        """While a question is open, a bare "banana" is a poor answer rather than a poor command."""
        guessed = meaning.stage is Stage.SYMBOLS and self._conversation.asked.value is not None
        return guessed and bool(self._grammar.descriptions(meaning.text, self._beliefs.scene.world.index))

    def _stop(self, turn: OpenTurn) -> None:
        if self._conversation.asked.take():
            self._conversation.attempt.take()
        self._outbox.put(Hush())
        self._executor.stop(turn, self._conversation.now)

    def _retract(self, turn: OpenTurn, had_command: bool, for_good: bool) -> None:
        asked = self._conversation.asked.take()
        if self._executor.under_way and (for_good or turn.meaning.negated or not asked):
            self._outbox.put(Hush())
            (self._executor.abandon if for_good else self._executor.stop)(turn, self._conversation.now)
            return
        dropped = (for_good and self._conversation.drop()) or asked or had_command
        key = "negated" if turn.meaning.negated else "dropped" if dropped else "nothing_asked"
        if asked and isinstance(asked.question.about, Unclear) and not for_good and not turn.meaning.negated:
            key = "no_others"
        self._outbox.end(turn, Status.IGNORED, reply(key))

    def _tell_fact(self, turn: OpenTurn, heard: Heard) -> bool:
        facts = self._beliefs.scene.world.learned(Facts)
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
        task = self._deliberation.task(turn, (), min(heard.confidence, attempt.confidence), heard.spoken)
        corrected = correct(attempt, words, self._deliberation.skills, self._grammar, self._deliberation.grounder(task))
        if corrected is None:
            return False
        task.clauses.extend([corrected.clause, *attempt.following])
        task.progress, task.before_mistake = Progress(corrected.answers), attempt.before
        turn.steps = tuple(clause[0] for clause in task.clauses)
        self._beliefs.discourse = replace(self._beliefs.discourse, thing=corrected.replaced)
        if self._executor.under_way:
            self._executor.abandon(None, self._conversation.now)
        self._begin(task)
        if corrected.lesson and task.confidence >= ACT_THRESHOLD:
            self._executor.keep(corrected.lesson)
        return True

    def _take_word(self, turn: OpenTurn, heard: Heard, word: str) -> None:
        """One of the words that only make sense as a reply: yes, either, both and continue."""
        asked, paused = self._conversation.asked.value, self._conversation.paused.value
        if heard.confidence < ACT_THRESHOLD and (asked or paused):
            self._ask_again(turn, reply("unsure_hearing"))
        elif word == CONTINUE and paused and not asked and self._beliefs.abilities is None:
            self._outbox.end(turn, Status.REFUSED, reply("no_link", summary=paused.summary))
        elif word == CONTINUE and paused and not asked:
            self._conversation.drop()
            paused.turn = turn
            self._outbox.say(turn, reply("starting", summary=paused.summary) if paused.summary else "")
            self._executor.advance(paused, self._conversation.now)
        elif not asked:
            driver = self._conversation.driver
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
                nearest = min((option.entity for option in options), key=self._beliefs.scene.distance_to)
                self._resume(asked, turn, heard, Candidate(nearest, 1.0))
            else:
                self._ask_again(turn, "")
        else:
            self._ask_again(turn, reply("no_answer"))

    def _understand(self, asked: Asked, text: str) -> Candidate | Filled | Question | Misfit:
        grounder = asked.task.grounder(self._beliefs.scene, self._beliefs.discourse)
        pointing = replace(grounder.discourse, pointed=self._beliefs.pointed(self._conversation.now))
        return understand(asked.question, text, self._grammar, replace(grounder, discourse=pointing))

    def _resume(self, asked: Asked, turn: OpenTurn, heard: Heard, answer: Candidate | Filled | Question | None) -> None:
        task, about = asked.task, asked.question.about
        self._conversation.asked.take()
        task.turn = turn
        if isinstance(answer, Filled):
            task.clauses[0] = with_filler(task.clauses[0], answer.slot, *answer.fillers)
            task.confidence = min(task.confidence, heard.confidence)
            task.pointed = self._beliefs.pointed(self._conversation.now)
        elif isinstance(answer, Candidate) and isinstance(about, Unclear):
            task.progress.answers = answered(task.progress.answers, about, answer.entity.id)
            task.confidence = min(task.confidence, heard.confidence * answer.probability)
        if not turn.steps or turn.steps[-1].action != YES:
            turn.steps = tuple(clause[0] for clause in task.clauses if clause)
        if isinstance(answer, Question):
            self._deliberation.ask(task, answer)
        else:
            self._executor.advance(task, self._conversation.now)

    def _give_up(self, turn: OpenTurn, heard: Heard) -> None:
        offer = self._offer_of_typing() if heard.spoken else ""
        if asked := self._conversation.asked.value:
            misfit = self._understand(asked, heard.text)
            self._ask_again(turn, f"{misfit.reason if isinstance(misfit, Misfit) else ''} {offer}")
        else:
            self._beliefs.discourse = Discourse()
            self._outbox.end(
                turn,
                Status.REFUSED,
                f"{incomprehension(turn.meaning, self._grammar, self._beliefs.scene)} {offer}".strip(),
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
            self._executor.advance(task, self._conversation.now)
