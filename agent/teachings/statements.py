"""Statements of where things are."""

from typing import Literal

from agent.teachings import Teaching
from grounding.beliefs.history import Claim, Hearsay, History, claims_in
from grounding.world.model import World
from lexicon.names import name_key


class Statement(Teaching, frozen=True):
    """Hearsay puts nothing in the world, since the robot would reach for it. It ends a belief that it contradicts."""

    kind: Literal["statement"] = "statement"
    claim: Claim

    @property
    def topic(self) -> str:
        return f"the {self.claim.name}"

    def applied(self, world: World) -> World:
        others = (claim for claim in claims_in(world) if name_key(claim.name) != name_key(self.claim.name))
        # When it is read back at the start there is no history yet, and the kept beliefs tell what became of the thing.
        if self.claim.about and world.learned(History):
            world = world.without([self.claim.about])
        return world.having_learned(Hearsay((*others, self.claim)))
