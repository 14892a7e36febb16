"""Tries a command out on the believed scene, so that the robot does not set out on one that will come to nothing."""

from collections.abc import Iterable
from dataclasses import replace

from agent.dialogue.planning import ClausePlanner, Meaningless, Missing, Planned, Unclear, Unfound
from agent.dialogue.replies import reply
from agent.dialogue.task import mentioning
from agent.robot.actions import after, is_endless
from agent.skills.definition import Refusal
from agent.teachings import taught
from grammar.meaning import Clause
from grounding.references import Grounder


def rehearse(clauses: Iterable[Clause], planner: ClausePlanner, grounder: Grounder) -> Refusal | None:
    """Once a step needs an answer, or a thing that has not been seen yet, the scene after it is not known. From there
    on only words that mean nothing count.
    """
    foreseeable, endless = True, None
    for clause in clauses:
        if endless:
            return Refusal(reply("after_endless", summary=endless))
        outcome = planner.plan(clause, grounder, {})
        if isinstance(outcome, Planned):
            scene, plan, planner = grounder.scene, outcome.plan, replace(planner, onward=True)
            for action in plan.goals:
                scene = after(scene, action)
                endless = plan.summary if is_endless(action) else None
            if plan.teaching:
                scene = replace(scene, world=taught(scene.world, [plan.teaching]))
            grounder = replace(grounder, scene=scene, discourse=mentioning(grounder, outcome))
        elif isinstance(outcome, Unclear | Missing) or (isinstance(outcome, Unfound) and outcome.sought):
            foreseeable = False
        elif foreseeable or isinstance(outcome, Meaningless):
            return outcome
    return None
