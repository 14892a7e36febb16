"""For a task's next step: act, ask or refuse."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import replace

from agent.dialogue.beliefs import Beliefs
from agent.dialogue.conversation import Asked, Attempt, Conversation
from agent.dialogue.events import Heard
from agent.dialogue.outbox import OpenTurn, Outbox
from agent.dialogue.planning import ClausePlanner, Missing, Planned, Unclear, Unfound
from agent.dialogue.questions import Question, ask_for, ask_which
from agent.dialogue.rehearsal import rehearse
from agent.dialogue.replies import reply
from agent.dialogue.searching import is_worth_searching, next_stop, not_found
from agent.dialogue.task import Task, mentioning
from agent.dialogue.turn import Grounding, Status
from agent.skills.definition import Plan, Refusal, Situation, Skill
from grammar.cascade import Grammar
from grammar.meaning import Clause, Meaning
from grammar.semantic_tree import Description
from grounding.discourse import Discourse
from grounding.naming import definite
from grounding.references import Grounder
from grounding.results import ACT_THRESHOLD, Area
from grounding.world.entities import Place


class Deliberation:
    def __init__(
        self,
        skills: Mapping[str, Skill],
        grammar: Grammar,
        beliefs: Beliefs,
        conversation: Conversation,
        outbox: Outbox,
    ) -> None:
        self.skills = skills
        self._grammar = grammar
        self._beliefs = beliefs
        self._conversation = conversation
        self._outbox = outbox

    def task(self, turn: OpenTurn, clauses: Iterable[Clause], confidence: float, spoken: bool = False) -> Task:
        return Task(
            turn, deque(clauses), self._beliefs.scene, confidence, self._beliefs.pointed(self._conversation.now), spoken
        )

    def grounder(self, task: Task) -> Grounder:
        return task.grounder(self._beliefs.scene, self._beliefs.discourse)

    def planner(self, task: Task) -> ClausePlanner:
        conversation, driver = self._conversation, self._conversation.driver
        situation = Situation(
            clock=conversation.clock,
            abilities=self._beliefs.abilities or frozenset(),
            doing=driver.summary if driver else "",
            paused=conversation.paused.value.summary if conversation.paused.value else "",
            last_heard=conversation.last_heard,
            last_reply=self._outbox.last_said,
            last_groundings=conversation.last_groundings,
            skills=tuple(self.skills.values()),
            works=self._works,
            again=task.progress.again,
            searched=tuple(task.progress.searched),
            before_mistake=task.before_mistake,
        )
        return ClausePlanner(self.skills, self._beliefs.abilities, situation, task.spoken, task.status is Status.DONE)

    def present(self) -> tuple[ClausePlanner, Grounder]:
        """For trying words out, with nothing said or changed."""
        task = self.task(OpenTurn(Heard(0, ""), Meaning("")), (), 1.0)
        return self.planner(task), self.grounder(task)

    def is_feasible(self, task: Task) -> bool:
        """Refuses a task of several steps if a later one is bound to fail."""
        if len(task.clauses) > 1 and task.before_mistake is None:
            grounder = self.grounder(task)
            if refusal := rehearse(task.clauses, self.planner(task), grounder):
                self._refuse(task, refusal)
                return False
        return True

    def decide(self, task: Task) -> Plan | None:
        """The plan for the next clause, if it may begin."""
        beliefs, clause, progress = self._beliefs, task.clauses[0], task.progress
        if progress.ordered:
            return self._take_order(task, progress.ordered)
        grounder = self.grounder(task)
        outcome = self.planner(task).plan(clause, grounder, progress.answers)
        if isinstance(outcome, Planned):
            task.turn.groundings += outcome.groundings
            if outcome.plan.actions or outcome.plan.already_done:
                self._note(task, (outcome.step,), outcome.groundings)
                self._conversation.last_groundings = outcome.groundings
            if self._may_begin(task, outcome.plan, outcome.confidence, outcome.skill.confirm, _doubts(outcome)):
                beliefs.discourse = mentioning(grounder, outcome)
                return outcome.plan
            return None
        self._note(task, clause, outcome.groundings if isinstance(outcome, Unclear) else ())
        if isinstance(outcome, Unclear):
            task.turn.groundings += outcome.groundings
            self.ask(task, ask_which(grounder, outcome))
        elif isinstance(outcome, Missing):
            self.ask(task, ask_for(outcome))
        elif isinstance(outcome, Unfound) and outcome.sought:
            return self._search(task, grounder, outcome.sought, outcome)
        else:
            self._refuse(task, outcome)
        return None

    def ask(self, task: Task, question: Question) -> None:
        self._conversation.asked.hold(Asked(task, question), self._conversation.now)
        self._outbox.end(task.turn, Status.ASKED, question.text)

    def _take_order(self, task: Task, plan: Plan) -> Plan | None:
        if refusal := self.planner(task).inability(plan):
            self._refuse(task, refusal)
            return None
        self._conversation.attempt.take()
        return plan if self._may_begin(task, plan, 1.0, always_ask=False) else None

    def _search(self, task: Task, grounder: Grounder, sought: Description, refusal: Refusal) -> Plan | None:
        searched = task.progress.searched
        if is_worth_searching(task.clauses[0][0].action, sought, grounder):
            stop = next_stop(sought, grounder, self.planner(task).situation)
            if stop:
                return stop if self._may_begin(task, stop, 1.0, always_ask=False) else None
        self._refuse(task, Refusal(not_found(sought, grounder)) if searched else refusal)
        return None

    def _may_begin(self, task: Task, plan: Plan, confidence: float, always_ask: bool, doubts: str = "") -> bool:
        """A yes holds for the plan that was proposed, and for no other."""
        progress = task.progress
        if not (plan.actions or plan.teaching):
            return True
        approved = progress.approved and progress.proposed == plan.summary
        if not approved and (always_ask or doubts or plan.confirm or task.confidence * confidence < ACT_THRESHOLD):
            progress.proposed, progress.approved = plan.summary, False
            self.ask(task, Question(f"{doubts} {reply('confirm', summary=plan.summary)}".strip()))
            return False
        self._conversation.asked.take()
        return True

    def _works(self, command: str) -> bool:
        meaning = self._grammar.parse(command, self._beliefs.scene.world.index)
        planner, grounder = self.present()
        sure = len(meaning.clauses) == 1 and meaning.confidence >= ACT_THRESHOLD
        return sure and isinstance(planner.plan(meaning.clauses[0], grounder, {}), Planned)

    def _note(self, task: Task, clause: Clause, groundings: tuple[Grounding, ...]) -> None:
        before = task.before_mistake or self._beliefs.scene
        confidence = 1.0 if task.progress.approved else task.confidence
        attempt = Attempt(clause, tuple(task.clauses)[1:], groundings, before, confidence)
        self._conversation.attempt.hold(attempt, self._conversation.now)

    def _refuse(self, task: Task, refusal: Refusal) -> None:
        # "It" must not skip over what was just refused, and land on something older.
        self._beliefs.discourse = replace(Discourse(), person=self._beliefs.discourse.person)
        self._conversation.asked.take()
        self._outbox.end(task.turn, Status.FAILED if task.turn.actions else Status.REFUSED, refusal.reason)


def _doubts(planned: Planned) -> str:
    """Why the robot should not simply drive to a place that the step names."""
    named: list[object] = list(planned.slots.values())
    named += [it for area in named if isinstance(area, Area) for each in area.constraints for it in each.landmarks]
    doubted = (place for place in named if isinstance(place, Place) and place.doubted and planned.plan.actions)
    return " ".join(reply("map_changed", place=definite(place)) for place in doubted)
