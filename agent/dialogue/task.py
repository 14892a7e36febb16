"""One command on its way from words to an end. It outlives its turn when the robot has to ask, or is stopped."""

from collections import deque
from dataclasses import dataclass, field, replace

from agent.dialogue.outbox import OpenTurn
from agent.dialogue.planning import Answers, Planned
from agent.dialogue.turn import Status
from agent.skills.definition import Deed, Plan
from grammar.meaning import Clause
from grounding.discourse import Discourse
from grounding.references import Grounder
from grounding.results import Area
from grounding.scene import Scene, unseen_speaker
from grounding.viewpoint import Viewpoint
from grounding.world.entities import ROBOT, SPEAKER, Person, Place, Thing


@dataclass
class Progress:
    """How far one clause has come. `proposed` is the summary of the plan that the robot asked about.

    `ordered` is a plan that came ready-made, with no words to ground.
    """

    answers: Answers = field(default_factory=dict)
    proposed: str | None = None
    ordered: Plan | None = None
    approved: bool = False
    plan: Plan | None = None
    deeds: deque[Deed] = field(default_factory=deque)
    again: bool = False
    retried: bool = False
    searched: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Task:
    """`understood` is the scene when the command was heard; `confidence` is that of hearing and meaning together."""

    turn: OpenTurn
    clauses: deque[Clause]
    understood: Scene
    confidence: float
    pointed: str | None = None
    spoken: bool = False
    before_mistake: Scene | None = None
    status: Status = Status.ANSWERED
    progress: Progress = field(default_factory=Progress)

    @property
    def summary(self) -> str:
        return self.progress.plan.summary if self.progress.plan else ""

    def grounder(self, scene: Scene, discourse: Discourse) -> Grounder:
        if scene.speaker is None and self.understood.pose is not None:
            scene = replace(scene, speaker=unseen_speaker(self.understood.pose))
        return Grounder(scene, Viewpoint(self.understood), replace(discourse, pointed=self.pointed))

    def next_clause(self) -> None:
        self.clauses.popleft()
        self.progress, self.before_mistake = Progress(), None


def mentioning(grounder: Grounder, planned: Planned) -> Discourse:
    """What "it", "her" and "there" mean after a step. The first slot that holds a thing gives "it"."""
    if planned.plan.about:
        return Discourse(place=planned.plan.about.id)
    discourse, world = replace(grounder.discourse, options=(), pointed=None), grounder.scene.world
    for value in reversed(list(planned.slots.values())):
        if isinstance(value, list):
            # After an answer, "there" is where all that it told of is.
            bases = (world.base(entity).id if isinstance(entity, Thing) else entity.id for entity in value)
            first = next(bases, None)
            there = first if all(base == first for base in bases) else None
            discourse = replace(discourse, thing=None, place=there, options=tuple(entity.id for entity in value))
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
