"""The plan executor. It grounds each step when its turn comes, and sends one goal at a time.

One task at a time drives the robot. Another that wants to must wait until the controller has confirmed the halt.
Tasks that only answer or learn run beside it.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from agent.dialogue.beliefs import Beliefs
from agent.dialogue.effects import Store
from agent.dialogue.events import Event, Stored
from agent.dialogue.goals import Goals, Silence
from agent.dialogue.outbox import OpenTurn, Outbox
from agent.dialogue.planning import Planned, Unclear, plan_clause
from agent.dialogue.questions import Question, ask_which
from agent.dialogue.replies import phrase, reply
from agent.dialogue.task import Task, inability, mentioning, rehearse
from agent.dialogue.turn import Status
from agent.robot.actions import Action, Navigate, after
from agent.robot.protocol import Result, RobotPose
from agent.skills.definition import Refusal, Skill
from agent.teachings import taught
from grounding.nouns import Discourse
from grounding.results import ACT_THRESHOLD


class Executor:
    """`goals` is None in a dry run, where every action succeeds at once and nothing is sent or stored."""

    def __init__(
        self,
        skills: Mapping[str, Skill],
        beliefs: Beliefs,
        outbox: Outbox,
        goals: Goals | None,
        ask: Callable[[Task, Question], None],
    ) -> None:
        self._skills = skills
        self._beliefs = beliefs
        self._outbox = outbox
        self._goals = goals
        self._ask = ask
        self._driver: Task | None = None
        self._successor: Task | None = None
        self._stops: list[OpenTurn] = []
        self._storing: dict[int, Task] = {}
        self._located = False

    @property
    def busy(self) -> bool:
        return self._goals is not None and self._goals.busy

    def start(self, task: Task, now: float) -> None:
        grounder = task.grounder(self._beliefs.scene, self._beliefs.discourse)
        if len(task.clauses) > 1 and (refusal := rehearse(task, self._skills, grounder, self._beliefs.abilities)):
            self._refuse(task, refusal)
        else:
            self.advance(task, now)

    def stop(self, turn: OpenTurn | None, now: float) -> None:
        """Halts the robot, and drops all that was still to do."""
        if self._goals is not None:
            self._goals.cancel(now)
        self._replace_successor(None)
        for task in self._storing.values():
            while len(task.clauses) > 1:
                task.clauses.pop()
        if turn is not None and self.busy:
            self._stops.append(turn)
        elif turn is not None:
            self._outbox.end(turn, Status.STOPPED, reply("stop_idle"))

    def handle(self, event: Event, now: float) -> None:
        self._located |= isinstance(event, RobotPose)
        if isinstance(event, Stored) and (task := self._storing.pop(event.turn, None)):
            if event.error:
                self._outbox.end(task.turn, Status.FAILED, reply("not_stored", error=event.error))
            else:
                self._close_plan(task)
                self.advance(task, now)
        elif self._goals is not None:
            halting = self._goals.halting
            if ending := self._goals.handle(event, now):
                self._goal_ended(ending, halting, now)

    def advance(self, task: Task, now: float) -> None:
        """Takes the task as far as it goes without waiting."""
        while task.clauses:
            if task.plan is None and not self._open_plan(task, now):
                return
            assert task.plan is not None
            while task.actions:
                task.turn.actions.append(action := task.actions.popleft())
                if self._goals is not None:
                    self._driver, self._located = task, False
                    self._goals.send(action, now)
                    return
                self._beliefs.scene = after(self._beliefs.scene, action)
            if task.plan.teaching and self._goals is not None:
                self._storing[task.turn.id] = task
                self._outbox.put(Store(task.turn.id, task.plan.teaching))
                return
            self._close_plan(task)
        self._outbox.end(task.turn, task.status)

    def _open_plan(self, task: Task, now: float) -> bool:
        """Whether the next clause has a plan that may begin now."""
        beliefs = self._beliefs
        grounder = task.grounder(beliefs.scene, beliefs.discourse)
        outcome = plan_clause(task.clauses[0], self._skills, grounder, task.answers)
        if isinstance(outcome, Planned):
            outcome = inability(outcome.plan, beliefs.abilities) or outcome
        if isinstance(outcome, Refusal):
            self._refuse(task, outcome)
        elif isinstance(outcome, Unclear):
            self._ask(task, ask_which(grounder, outcome))
        elif _needs_approval(task, outcome):
            task.proposed, task.approved = outcome.plan.summary, False
            self._ask(task, Question(reply("confirm", summary=outcome.plan.summary)))
        elif outcome.plan.actions and self._goals is not None and self._goals.busy:
            self._goals.cancel(now)
            self._replace_successor(task)
        else:
            task.plan = outcome.plan
            task.actions.extend(outcome.plan.actions)
            beliefs.discourse = mentioning(beliefs.discourse, outcome.slots)
            if outcome.plan.actions:
                self._outbox.say(task.turn, reply("starting", summary=outcome.plan.summary))
        return task.plan is not None

    def _close_plan(self, task: Task) -> None:
        plan, scene = task.plan, self._beliefs.scene
        assert plan is not None
        if plan.teaching:
            self._beliefs.scene = replace(scene, world=taught(scene.world, [plan.teaching]))
        if task.status is not Status.DONE and plan.status is not Status.ANSWERED:
            task.status = plan.status
        task.next_clause()
        if not (plan.actions and task.clauses):
            self._outbox.say(task.turn, plan.closing)

    def _goal_ended(self, ending: Result | Silence, halting: bool, now: float) -> None:
        task, self._driver = self._driver, None
        succeeded = isinstance(ending, Result) and ending.status == "succeeded"
        if task is not None and succeeded:
            self._believe(task.turn.actions[-1])
        if halting:
            self._halted(task, isinstance(ending, Result), now)
        elif task is not None and succeeded:
            self.advance(task, now)
        elif task is not None and task.plan is not None:
            self._outbox.end(task.turn, Status.FAILED, _failure(task.plan.summary, ending))

    def _believe(self, action: Action) -> None:
        """A pose that the controller reported on the way outranks the goal."""
        if not (isinstance(action, Navigate) and self._located):
            self._beliefs.scene = after(self._beliefs.scene, action)

    def _halted(self, task: Task | None, confirmed: bool, now: float) -> None:
        stops, self._stops = self._stops, []
        successor, self._successor = self._successor, None
        if task is not None:
            self._outbox.end(task.turn, Status.STOPPED if confirmed else Status.FAILED)
        for turn in stops:
            self._outbox.end(turn, Status.STOPPED if confirmed else Status.FAILED, _stop_reply(confirmed))
        if successor is not None and confirmed:
            self.advance(successor, now)
        elif successor is not None:
            self._outbox.end(successor.turn, Status.FAILED, _stop_reply(confirmed))

    def _replace_successor(self, task: Task | None) -> None:
        if self._successor is not None:
            self._outbox.end(self._successor.turn, Status.STOPPED)
        self._successor = task

    def _refuse(self, task: Task, refusal: Refusal) -> None:
        # "It" must not skip over what was just refused, and land on something older.
        self._beliefs.discourse = Discourse()
        self._outbox.end(task.turn, Status.REFUSED, refusal.reason)


def _needs_approval(task: Task, planned: Planned) -> bool:
    """A yes holds for the plan that was proposed, and for no other."""
    plan = planned.plan
    if not (plan.actions or plan.teaching) or (task.approved and task.proposed == plan.summary):
        return False
    return planned.skill.confirm or plan.confirm or task.confidence * planned.confidence < ACT_THRESHOLD


def _stop_reply(confirmed: bool) -> str:
    return reply("stopped" if confirmed else "stop_unconfirmed")


def _failure(summary: str, ending: Result | Silence) -> str:
    if ending is Silence.LINK_LOST:
        return reply("link_lost_moving")
    if isinstance(ending, Silence):
        reason = phrase("unanswered")
    else:
        said = "".join(filter(str.isprintable, " ".join(ending.reason.split()))).rstrip(".")
        reason = said or (phrase("interrupted") if ending.status == "cancelled" else "")
    return reply("failed_because" if reason else "failed", summary=summary, reason=reason)
