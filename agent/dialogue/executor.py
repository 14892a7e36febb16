"""The plan executor. It grounds each step when its turn comes, and sends one goal at a time.

One task at a time drives the robot. Another that wants to must wait until the controller has confirmed the halt.
Tasks that only answer or learn run beside it.
"""

from collections.abc import Callable
from dataclasses import replace

from agent.dialogue.beliefs import Beliefs
from agent.dialogue.conversation import Conversation
from agent.dialogue.effects import Run, Store
from agent.dialogue.events import Event, Returned, Stored
from agent.dialogue.goals import Goals, Silence
from agent.dialogue.outbox import OpenTurn, Outbox
from agent.dialogue.replies import phrase, reply
from agent.dialogue.task import Task
from agent.dialogue.turn import Status
from agent.robot.actions import Action, Navigate, Pick, after, is_endless
from agent.robot.protocol import Result, RobotPose
from agent.skills.definition import Call, Deed, Plan, Remark
from agent.teachings import Teaching, taught

NO_TURN = -1


class Executor:
    """`decide` gives the plan for a task's next clause, or else ends the task's turn with a question or a refusal.

    `goals` is None in a dry run, where every action succeeds at once and nothing is sent, called or stored.
    """

    def __init__(
        self,
        beliefs: Beliefs,
        conversation: Conversation,
        outbox: Outbox,
        goals: Goals | None,
        decide: Callable[[Task], Plan | None],
    ) -> None:
        self._beliefs = beliefs
        self._conversation = conversation
        self._outbox = outbox
        self._goals = goals
        self._decide = decide
        self._successor: Task | None = None
        self._stops: list[OpenTurn] = []
        self._storing: dict[int, Task] = {}
        self._calling: dict[int, Task] = {}
        self._located = False

    @property
    def busy(self) -> bool:
        return self._goals is not None and self._goals.busy

    @property
    def under_way(self) -> bool:
        """Whether the robot moves, or a user's function runs that may make it."""
        return self.busy or bool(self._calling)

    def stop(self, turn: OpenTurn | None, now: float) -> None:
        """Halts the robot. Nothing that was still to do is done, unless the user says to continue."""
        if self._goals is not None:
            self._goals.cancel(now)
        self._replace_successor(None)
        for task in self._storing.values():
            while len(task.clauses) > 1:
                task.clauses.pop()
        self._drop_calls()
        if turn is not None and self.busy:
            self._stops.append(turn)
        elif turn is not None:
            self._outbox.end(turn, Status.STOPPED, reply("stop_idle"))

    def abandon(self, turn: OpenTurn | None, now: float) -> None:
        """As `stop`, but there is then nothing to continue."""
        if self._conversation.driver is not None:
            self._conversation.driver.clauses.clear()
        self.stop(turn, now)

    def keep(self, teaching: Teaching) -> None:
        """For what is learned in passing. Nobody is told, so nobody waits for the disk."""
        self._learn(teaching)
        if self._goals is not None:
            self._outbox.put(Store(NO_TURN, teaching))

    def handle(self, event: Event, now: float) -> None:
        self._located |= isinstance(event, RobotPose)
        if isinstance(event, Stored) and (task := self._storing.pop(event.turn, None)):
            if event.error:
                self._outbox.end(task.turn, Status.FAILED, reply("not_stored", error=event.error))
            else:
                self._close_plan(task)
                self.advance(task, now)
        elif isinstance(event, Returned) and (task := self._calling.pop(event.turn, None)):
            if event.error:
                self._outbox.end(task.turn, Status.FAILED, _failure(task.summary, event.error))
            else:
                task.progress.deeds.extendleft(reversed(event.deeds))
                self.advance(task, now)
        elif self._goals is not None:
            halting = self._goals.halting
            if ending := self._goals.handle(event, now):
                self._goal_ended(ending, halting, now)
            elif (
                self._goals.accepted and self._conversation.driver and is_endless(self._sent(self._conversation.driver))
            ):
                self._outbox.end(self._conversation.driver.turn, Status.DONE)

    def advance(self, task: Task, now: float) -> None:
        """Takes the task as far as it goes without waiting."""
        while task.clauses:
            progress, discourse, groundings = task.progress, self._beliefs.discourse, task.turn.groundings
            plan = progress.plan or self._decide(task)
            if plan is None:
                return
            if progress.plan is None:
                if plan.goals and self._must_wait(task, now):
                    # It is decided again after the halt, and "the other one" must then mean the same.
                    self._beliefs.discourse, task.turn.groundings = discourse, groundings
                    return
                self._open_plan(task, plan)
            while progress.deeds:
                if self._is_gone(progress.deeds[0]):
                    progress.deeds.clear()
                    progress.plan = None
                elif not self._do(task, now):
                    return
            if progress.plan is None:
                continue
            if plan.teaching and self._goals is not None:
                self._storing[task.turn.id] = task
                self._outbox.put(Store(task.turn.id, plan.teaching))
                return
            self._close_plan(task)
        asked = self._conversation.asked.value
        if asked and asked.question.text not in task.turn.said and asked.task.turn.id < task.turn.id:
            self._outbox.say(task.turn, asked.question.text)  # A "yes" must be an answer to what was last said.
        self._outbox.end(task.turn, task.status)

    def _must_wait(self, task: Task, now: float) -> bool:
        if not self.busy:
            return False
        self.abandon(None, now)
        self._replace_successor(task)
        return True

    def _is_gone(self, deed: Deed) -> bool:
        """Whether the thing to pick up has been seen not to be there since the plan was made."""
        return isinstance(deed, Pick) and deed.position is not None and not self._beliefs.scene.entity(deed.object)

    def _open_plan(self, task: Task, plan: Plan) -> None:
        task.progress.plan = plan
        task.progress.deeds.extend(plan.actions)
        if plan.goals:
            self._conversation.paused.take()
            self._drop_calls()
            if not (plan.searches and task.progress.searched):
                self._outbox.say(task.turn, reply("starting", summary=plan.summary))
        if plan.searches:
            task.progress.searched.append(plan.searches)

    def _do(self, task: Task, now: float) -> bool:
        """Begins the next deed, and tells whether it is already done. A goal stays first until it has succeeded."""
        deeds = task.progress.deeds
        deed = deeds[0]
        if isinstance(deed, Remark):
            self._outbox.say(task.turn, deed.text)
        elif isinstance(deed, Call) and self._goals is not None:
            deeds.popleft()
            self._calling[task.turn.id] = task
            self._outbox.put(Run(task.turn.id, deed))
            return False
        elif not isinstance(deed, Call):
            if self._must_wait(task, now):
                return False
            task.turn.actions.append(deed)
            if self._goals is not None:
                self._conversation.driver, self._located = task, False
                self._goals.send(deed, now)
                return False
            self._beliefs.scene = after(self._beliefs.scene, deed)
        deeds.popleft()
        return True

    def _close_plan(self, task: Task) -> None:
        plan = task.progress.plan
        assert plan is not None
        if plan.teaching:
            self._learn(plan.teaching)
        if task.status is not Status.DONE and plan.status is not Status.ANSWERED:
            task.status = plan.status
        if plan.again:
            task.progress.plan, task.progress.again = None, True
            return
        task.next_clause()
        if not (plan.actions and task.clauses):
            self._outbox.say(task.turn, plan.closing)

    def _learn(self, teaching: Teaching) -> None:
        self._beliefs.scene = replace(self._beliefs.scene, world=taught(self._beliefs.scene.world, [teaching]))

    def _goal_ended(self, ending: Result | Silence, halting: bool, now: float) -> None:
        task, self._conversation.driver = self._conversation.driver, None
        status = ending.status if isinstance(ending, Result) else None
        if task is not None and status == "succeeded":
            self._believe(self._sent(task))
            task.progress.deeds.popleft()
        if halting:
            self._halted(task, status is not None, now)
        elif task is None:
            return
        elif status == "succeeded":
            self.advance(task, now)
        elif status == "rejected" and task.progress.plan and task.progress.plan.searches:
            task.progress.deeds.clear()  # One place that cannot be searched does not end the search.
            self.advance(task, now)
        elif status == "failed" and isinstance(self._sent(task), Pick) and not task.progress.retried:
            # A second grasp is harmless. A drive may have failed because someone else took the robot over.
            task.progress.retried = True
            self._outbox.say(task.turn, reply("retrying"))
            self.advance(task, now)
        else:
            self._conversation.paused.hold(task, now)
            self._outbox.end(task.turn, Status.FAILED, _goal_failure(task.summary, ending))

    @staticmethod
    def _sent(task: Task) -> Action:
        return task.turn.actions[-1]

    def _believe(self, action: Action) -> None:
        """A pose that the controller reported on the way outranks the goal."""
        scene = self._beliefs.scene
        later = after(scene, action)
        self._beliefs.scene = (
            replace(later, pose=scene.pose) if isinstance(action, Navigate) and self._located else later
        )

    def _halted(self, task: Task | None, confirmed: bool, now: float) -> None:
        stops, self._stops = self._stops, []
        successor, self._successor = self._successor, None
        status, words = (Status.STOPPED, "stopped") if confirmed else (Status.FAILED, "stop_unconfirmed")
        if task is not None:
            if task.clauses:
                self._conversation.paused.hold(task, now)
            self._outbox.end(task.turn, status)
        for turn in stops:
            self._outbox.end(turn, status, reply(words))
        if successor is not None and confirmed:
            self.advance(successor, now)
        elif successor is not None:
            self._outbox.end(successor.turn, status, reply(words))
        elif not confirmed and not stops:
            self._outbox.say(None, reply(words))

    def _drop_calls(self) -> None:
        """What those functions return will not be done."""
        while self._calling:
            self._outbox.end(self._calling.popitem()[1].turn, Status.STOPPED)

    def _replace_successor(self, task: Task | None) -> None:
        if self._successor is not None:
            self._outbox.end(self._successor.turn, Status.STOPPED)
        self._successor = task


def _goal_failure(summary: str, ending: Result | Silence) -> str:
    if ending is Silence.LINK_LOST:
        return reply("link_lost_moving")
    if isinstance(ending, Silence):
        return _failure(summary, phrase("unanswered"))
    return _failure(summary, ending.reason or (phrase("interrupted") if ending.status == "cancelled" else ""))


def _failure(summary: str, cause: str) -> str:
    reason = cause.strip().rstrip(".")
    return reply("failed_because" if reason else "failed", summary=summary, reason=reason)
