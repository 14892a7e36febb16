"""Place names and positions, by the protocol of Hagiwara et al. 2018, in simulated homes or on a real tour."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from agent.files.rosmap import read_map
from agent.files.tours import read_tour
from benchmarks.homes import Home
from benchmarks.place_peers import Mixture, NearestNeighbour
from grounding.places.concepts import Namer
from grounding.places.learning import learn
from grounding.places.namesakes import named_places
from grounding.places.tour import Record, Settings
from grounding.places.walls import Walls
from grounding.world.geometry import Floats
from grounding.world.occupancy import OccupancyMap
from lexicon.names import name_key

RECORDS, QUESTIONS, DRAWS, GRID = 900, 100, 100, (50, 25)
RATES = (0.01, 0.02, 0.05, 0.1, 0.2)
"""The paper's protocol."""
PEER_SWEEPS = 50
BLOCKS = 10


class Ours:
    def __init__(self, tour: Sequence[Record], map: OccupancyMap | None = None, depth: int | None = None) -> None:
        self.places = {place.id: place for place in named_places(tour)}
        self._concepts = learn(list(self.places.values()), tour, walls := Walls(map), Settings(depth=depth))
        self._namer = Namer(self._concepts, walls)

    def name(self, record: Record) -> list[str]:
        return [self.places[id].name for id in self._namer.name(record)]

    def positions_of(self, name: str) -> Floats:
        return np.vstack([self._concepts.positions_of(id) for id, place in self.places.items() if place.name == name])


Model = Ours | NearestNeighbour | Mixture
Learner = Callable[[Home, list[Record], dict[str, int]], Model]

LEARNERS: dict[str, Learner] = {
    "ours": lambda home, tour, levels: Ours(tour),
    "nearest neighbour": lambda home, tour, levels: NearestNeighbour(tour, levels),
    "flat mixture": lambda home, tour, levels: Mixture(tour, levels, flat=True).learn(PEER_SWEEPS),
    "hMLDA as published": lambda home, tour, levels: Mixture(tour, levels, flat=False).learn(PEER_SWEEPS),
}


def scores(learner: Learner, seed: int, rate: float, vision: bool) -> list[float]:
    """Name accuracy, and then position F-measure, at each level."""
    home, random = Home.random(seed), np.random.default_rng(seed)
    tour, questions = home.tour(RECORDS, rate, seed, vision), home.tour(QUESTIONS, 0, seed + 1000, vision)
    size = np.array([home.xs[-1], home.ys[-1]]) / GRID
    truth = np.array(home.names((np.moveaxis(np.indices(GRID), 0, -1).reshape(-1, 2) + 0.5) * size))
    levels = {str(name): level for level in range(3) for name in np.unique(truth[:, level])}
    model = learner(home, tour, levels)
    answers, gold = map(model.name, questions), home.names(np.array([question.position for question in questions]))
    accuracy = np.mean([[name in answer for name in names] for answer, names in zip(answers, gold, strict=True)], 0)
    taught = {name for record in tour for name in record.names}

    def f_measure(name: str) -> float:
        if name not in taught or not len(positions := model.positions_of(name)):
            return 0.0
        cells = np.unique(np.ravel_multi_index((random.choice(positions, DRAWS) // size).astype(int).T, GRID, "clip"))
        region = truth[:, levels[name]] == name
        return float(2 * region[cells].sum() / (len(cells) + region.sum()))

    return [*accuracy, *(np.mean([f_measure(name) for name in levels if levels[name] == n]) for n in range(3))]


def simulated(homes: int) -> None:
    def row(label: str, learner: Learner, rate: float = 0.1, vision: bool = True) -> None:
        means = np.mean([scores(learner, seed, rate, vision) for seed in range(homes)], axis=0)
        print(f"{label:44}" + "".join(f"{mean:7.2f}" for mean in means), flush=True)

    print(f"{f'{homes} simulated homes':44}{'name accuracy':>21}{'position F-measure':>21}")
    print(" " * 44 + "  whole   room   spot" * 2)
    for rate in RATES:
        for name, learner in LEARNERS.items():
            row(f"{rate:.0%} named, {name}", learner, rate)
    for depth in (2, 4, 5):
        row(f"10% named, ours at depth {depth}", lambda home, tour, levels, depth=depth: Ours(tour, depth=depth))
    row("10% named, ours without vision", LEARNERS["ours"], vision=False)
    row("10% named, ours without vision, with the map", lambda home, tour, levels: Ours(tour, home.map), vision=False)


def cross_validate(tour: list[Record], map: OccupancyMap | None) -> None:
    """Each block of consecutive records is left out in turn. A name counts if the rest of the tour has it too."""

    def key(name: str) -> str:
        return name_key(name).replace(" the ", " ")

    hits = []
    for block in np.array_split(np.arange(len(tour)), BLOCKS):
        rest = [*tour[: block[0]], *tour[block[-1] + 1 :]]
        levels = {name: 0 for record in rest for name in record.names}
        asked = [(tour[row], key(name)) for row in block for name in tour[row].names]
        if asked := [(record, name) for record, name in asked if name in {key(known) for known in levels}]:
            models = Ours(rest, map), NearestNeighbour(rest, levels), Mixture(rest, levels, True).learn(PEER_SWEEPS)
            for record, name in asked:
                ours, *peers = ([key(said) for said in model.name(record)] for model in models)
                hits.append([name in ours, [name] == ours[-1:], *(name in answer for answer in peers), len(ours)])
    among, narrowest, nearest, flat, names = np.sum(hits, axis=0)
    print(f"Of {len(hits)} names that were left out:")
    print(f"ours: {among} among its {names / len(hits):.1f} names for a record, {narrowest} as the narrowest")
    print(f"nearest neighbour: {nearest}\nflat mixture: {flat}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--homes", type=int, default=3)
    parser.add_argument("--tour", type=Path, help="cross-validate on this tour instead")
    parser.add_argument("--map", type=Path, help="the tour's ROS map")
    options = parser.parse_args()
    if options.tour:
        cross_validate(read_tour(options.tour), options.map and read_map(options.map))
    else:
        simulated(options.homes)
