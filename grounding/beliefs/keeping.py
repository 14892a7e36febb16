"""Which beliefs outlast the agent, and how far they are trusted when it starts again."""

from dataclasses import replace

from grounding.beliefs.history import DECLARED, Inheritance, Keepsake, Stay, history_of
from grounding.beliefs.instances import Instances
from grounding.beliefs.topology import Trail
from grounding.world.entities import ROBOT, Thing
from grounding.world.model import World


def keepsake_of(world: World) -> Keepsake:
    """People walk off and a gripper may be emptied, so those are kept as sightings and not as beliefs."""
    history = history_of(world)
    stays = [stay for stay in map(history.stay, world.things) if stay.seen or stay.during.start != DECLARED]
    passing = [stay for stay in map(history.stay, world.people) if stay.seen]
    passing += [stay for stay in stays if isinstance(stay.entity, Thing) and stay.entity.holder == ROBOT]
    past = [*history.past.values(), *(_ended(stay) for stay in passing)]
    present = tuple(stay for stay in stays if stay not in passing)
    return Keepsake(history.run, present, tuple(past), replace(history.trail, at=None))


def restored(
    world: World, instances: Instances, inheritance: Inheritance, run: str | None, now: float
) -> tuple[World, Trail]:
    """Of a simulator that has been reset since, only sightings of what the world file does not declare remain."""
    kept = next((kept for kept in inheritance.keepsakes if (kept.run is None) == (run is None)), Keepsake(run))
    instances.follow(world, now)
    if kept.run != run:
        for stay in (*kept.past, *map(_ended, kept.present)):
            if stay.entity.id not in world.entities:
                instances.remember(stay)
        return world, Trail()
    for stay in kept.past:
        if isinstance(stay.entity, Thing) and (track := instances.tracks.get(stay.entity.id)):
            instances.end(track, now)
    for stay in kept.present:
        track = instances.put(stay.entity, now)
        track.since, track.seen = stay.during.start, stay.seen
        instances.past.pop(stay.entity.id, None)
    for stay in kept.past:
        instances.remember(stay)
    return instances.applied(world), kept.trail


def _ended(stay: Stay) -> Stay:
    return replace(stay, during=replace(stay.during, end=(stay.seen or stay.during.start) + 1))
