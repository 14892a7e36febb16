"""One command on its way from words to an end. It outlives its turn when the robot has to ask."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from agent.dialogue.outbox import OpenTurn
from agent.dialogue.planning import Answers, Meaningless, Planned, Unclear, Unfound, plan_clause
from agent.dialogue.replies import reply
from agent.dialogue.turn import Status
from agent.robot.actions import Action, after
from agent.skills.definition import Plan, Refusal, Skill, Value
from agent.teachings import taught
from grammar.meaning import Clause
from grounding.nouns import Discourse
from grounding.references import Grounder
from grounding.results import Area
from grounding.scene import Scene, unseen_speaker
from grounding.viewpoint import Viewpoint
from grounding.world.entities import ROBOT, SPEAKER, Person, Place, Thing


@dataclass(eq=False)
class Task:
    """`understood` is the scene when the command was heard; `confidence` is that of hearing and meaning together.

    `answers`, `approved`, `plan` and `actions` all belong to the first of the remaining `clauses`.
    """

    turn: OpenTurn
    clauses: deque[Clause]
    understood: Scene
    confidence: float
    pointed: str | None = None
    status: Status = Status.ANSWERED
    answers: Answers = field(default_factory=dict)
    proposed: str | None = None
    approved: bool = False
    plan: Plan | None = None
    actions: deque[Action] = field(default_factory=deque)

    def grounder(self, scene: Scene, discourse: Discourse) -> Grounder:
        if scene.speaker is None and self.understood.pose is not None:
            scene = replace(scene, speaker=unseen_speaker(self.understood.pose))
        return Grounder(scene, Viewpoint(self.understood), replace(discourse, pointed=self.pointed))

    def next_clause(self) -> None:
        self.clauses.popleft()
        self.answers, self.proposed, self.approved, self.plan = {}, None, False, None


def rehearse(
    task: Task, skills: Mapping[str, Skill], grounder: Grounder, abilities: frozenset[str] | None
) -> Refusal | None:
    """Why a command of several steps would come to nothing, so that the robot does not set out on it.

    Once a step needs an answer, or a thing that has not been seen yet, the scene after it is not known. From there on
    only words that mean nothing count.
    """
    foreseeable = True
    for index, clause in enumerate(task.clauses):
        outcome = plan_clause(clause, skills, grounder, {})
        if isinstance(outcome, Planned):
            if refusal := inability(outcome.plan, abilities):
                return refusal
            scene = grounder.scene
            for action in outcome.plan.actions:
                scene = after(scene, action)
            if outcome.plan.teaching:
                scene = replace(scene, world=taught(scene.world, [outcome.plan.teaching]))
            grounder = replace(grounder, scene=scene, discourse=mentioning(grounder.discourse, outcome.slots))
        elif isinstance(outcome, Unclear) or (isinstance(outcome, Unfound) and index > 0):
            foreseeable = False
        elif foreseeable or isinstance(outcome, Meaningless):
            return outcome
    return None


def inability(plan: Plan, abilities: frozenset[str] | None) -> Refusal | None:
    for action in plan.actions:
        if abilities is None:
            return Refusal(reply("no_link", summary=plan.summary))
        if action.type not in abilities:
            return Refusal(reply("unable", summary=plan.summary, ability=action.type))
    return None


def mentioning(discourse: Discourse, slots: Mapping[str, Value]) -> Discourse:
    """What "it", "her" and "there" mean after a step. The first slot that holds a thing gives "it"."""
    discourse = replace(discourse, options=())
    for value in reversed(list(slots.values())):
        if isinstance(value, list):
            discourse = replace(discourse, thing=None, options=tuple(entity.id for entity in value))
            value = value[0] if len(value) == 1 else ""
        if isinstance(value, Area):
            value = next((landmark for constraint in value.constraints for landmark in constraint.landmarks), "")
        if isinstance(value, Thing):
            discourse = replace(discourse, thing=value.id, place=discourse.place if value.graspable else value.id)
        elif isinstance(value, Place):
            discourse = replace(discourse, place=value.id)
        elif isinstance(value, Person) and value.id not in (ROBOT, SPEAKER):
            discourse = replace(discourse, person=value.id)
    return discourse
