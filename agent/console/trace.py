"""How a turn came about. It is worked out when a page asks, and never on the dialogue's thread."""

from collections.abc import Iterable
from dataclasses import asdict, replace

import numpy as np

from agent.console.figures import millimetres
from agent.console.transcript import Json, Record, SentGoal
from agent.dialogue.turn import Grounding, Turn
from agent.runtime import Agent
from grounding.areas import scored_spots, scored_stances
from grounding.naming import area_text
from grounding.references import Grounder
from grounding.results import ACT_THRESHOLD, Ambiguous, Area, Candidate
from grounding.surfaces import SPOT_SPACING

MAX_CANDIDATES = 6
MAX_HEAT_POINTS = 20_000
_HANDLING = {"place", "point"}
"""With one of these goals, an area is where a thing goes. With any other, it is where the robot stands."""


def trace_of(record: Record, turn: Turn, agent: Agent) -> Json:
    stands = not _HANDLING & {action.type for action in turn.actions}
    seconds = {"queued": record.queued, "decided": record.decided and record.decided - record.began}
    return {
        "heard": turn.heard,
        "how": record.how,
        "confidence": turn.confidence,
        "threshold": ACT_THRESHOLD,
        "parse": None if record.how == "clicked" else _parse(record, turn, agent),
        "slots": [_slot(grounding, stands) for grounding in _distinct(turn.groundings)],
        "goals": list(map(_goal, record.goals)) or [{"action": action} for action in turn.to_json()["actions"]],
        "seconds": seconds | {"total": record.queued + record.ended - record.began},
    }


def _parse(record: Record, turn: Turn, agent: Agent) -> Json:
    """The steps are those that were carried out, which an answer to a question completes."""
    why = agent.explain(turn.heard, record.scene)
    syntax = why.verdict and {"tree": asdict(why.verdict.tree), "words": list(why.verdict.words)}
    return turn.meaning.to_json() | {"steps": turn.to_json()["steps"], "remarks": why.remarks, "syntax": syntax}


def _distinct(groundings: Iterable[Grounding]) -> Iterable[Grounding]:
    """A step is grounded again when it has had to wait for the robot. The last time counts."""

    def key(grounding: Grounding) -> tuple[object, ...]:
        found = grounding.found
        return grounding.slot, grounding.readings[0].text, isinstance(found, Candidate) and found.entity.id

    return {key(grounding): grounding for grounding in groundings}.values()


def _slot(grounding: Grounding, stands: bool) -> Json:
    # A copy has caches of its own, which the dialogue's thread does not use.
    grounder, found = replace(grounding.grounder), grounding.found
    slot: Json = {"slot": grounding.slot, "text": grounding.readings[0].text, "candidates": []}
    if isinstance(found, Area):
        return slot | {"area": area_text(found), "heat": _heat(grounder, found, stands)}
    ranking, chosen = _ranking(grounder, grounding), found.entity.id if isinstance(found, Candidate) else None
    for candidate in ranking[:MAX_CANDIDATES]:
        entity = candidate.entity
        slot["candidates"].append(
            {
                "name": " ".join(filter(None, [getattr(entity, "color", None), entity.name])),
                "id": entity.id,
                "at": millimetres(grounder.scene.box_of(entity).position),
                "probability": round(candidate.probability, 4),
                "chosen": entity.id == chosen or isinstance(found, list),
            }
        )
    return slot | {"others": max(len(ranking) - MAX_CANDIDATES, 0)}


def _ranking(grounder: Grounder, grounding: Grounding) -> list[Candidate]:
    """With the probabilities that the dialogue acted on. The rivals of a choice share what that leaves."""
    match grounding.found:
        case Ambiguous(_, candidates):
            return list(candidates)
        case list(entities):
            return [Candidate(entity, 1.0) for entity in entities]
        case Candidate(entity, probability) as choice:
            rivals = [rival for rival in grounder.rank(grounding.readings) if rival.entity.id != entity.id]
            scale = min((1 - probability) / (sum(rival.probability for rival in rivals) or 1), 1)
            return [choice, *(replace(rival, probability=scale * rival.probability) for rival in rivals)]
    return []


def _heat(grounder: Grounder, area: Area, stands: bool) -> Json | None:
    """Each point is x, y and its score as a share of the best. `cell` is the spacing of the points."""
    points, *_, scores = scored_stances(grounder, area) if stands else scored_spots(grounder, area)
    if not scores.any():
        return None
    # The cells of a map that is turned do not lie along the axes.
    steps = [np.diff(np.unique(points[:, axis].round(5))) for axis in (0, 1)]
    least = grounder.scene.floor().map.resolution if stands else SPOT_SPACING
    cell = [max(float(step.min()), least) if len(step) else least for step in steps]
    best = np.argsort(-scores)[: min(np.count_nonzero(scores), MAX_HEAT_POINTS)]
    rows = np.column_stack([points[best, :2], scores[best] / scores.max()])
    return {"points": rows.round(4).tolist(), "cell": cell}


def _goal(sent: SentGoal) -> Json:
    goal: Json = {"action": sent.goal.action.model_dump(mode="json", exclude_none=True), "status": "under way"}
    if sent.result is None:
        return goal
    return goal | {"status": sent.result.status, "reason": sent.result.reason, "seconds": sent.ended - sent.sent}
