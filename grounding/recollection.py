"""From a description to what was seen, or said, of the things that it fits."""

from dataclasses import replace

from grammar.semantic_tree import Description, Determiner
from grounding.beliefs.history import Claim, Stay, claims_in, history_of
from grounding.beliefs.observations import is_nameless, may_name
from grounding.references import Grounder
from grounding.world.entities import Person, Thing
from grounding.world.model import World
from lexicon.names import name_key


def sightings(grounder: Grounder, description: Description) -> list[Stay]:
    """The stay in which each thing or person that fits was last seen; the latest first."""
    scene = grounder.scene
    history = history_of(scene.world)
    gone = [stay.entity for id, stay in history.past.items() if id not in scene.world.entities]
    remembering = replace(grounder, scene=replace(scene, world=scene.world.updated(gone))) if gone else grounder
    stays = []
    for entity in remembering.every([description]):
        if isinstance(entity, Thing | Person):
            present = history.stay(entity) if entity.id in scene.world.entities else None
            stays.append(present if present and present.seen is not None else history.past.get(entity.id) or present)
    return sorted(filter(None, stays), key=lambda stay: -(stay.seen or 0))


def hearsay(grounder: Grounder, description: Description) -> list[Claim]:
    """What the robot was told of it and has not since seen for itself; the latest first."""
    world = grounder.scene.world
    claims = [claim for claim in reversed(claims_in(world)) if not _is_overtaken(world, claim)]
    if description.determiner is Determiner.PRONOUN:
        antecedent = {"thing": grounder.discourse.thing, "person": grounder.discourse.person}.get(description.noun)
        return [claim for claim in claims if claim.about and claim.about == antecedent]
    return [claim for claim in claims if _is_about(claim, description)]


def _is_about(claim: Claim, description: Description) -> bool:
    told = set(name_key(claim.name).split()) - set(description.noun.split())
    agrees = not description.modifiers or told <= set(description.modifiers) or told >= set(description.modifiers)
    return agrees and not is_nameless(description.noun) and may_name(description.noun, claim.name)


def _is_overtaken(world: World, claim: Claim) -> bool:
    """By a sighting of that very thing, or of one like it that has turned up since."""
    history = history_of(world)
    for stay in history.stays(world):
        if stay.entity.id == claim.about and (stay.seen or 0) > claim.at:
            return True
        if stay.during.start > claim.at and may_name(name_key(claim.name).split()[-1], stay.entity.name):
            return True
    return False
