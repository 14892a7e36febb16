"""The CPU time of learning places: a sweep beside tomotopy's hLDA, ten times the records, and the whole command."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import tomotopy

from agent.files.tours import read_tour
from benchmarks.homes import Home
from benchmarks.place_peers import Mixture, PositionHistograms
from grounding.places.learning import GAMMA, VISION_ETA, learn
from grounding.places.namesakes import named_places
from grounding.places.tour import Record, Settings
from grounding.places.walls import Walls

WARM_UP, TIMED = 20, 20
"""Sweeps."""


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def our_sweep(tour: Sequence[Record], depth: int) -> float:
    times = []

    def timed(sweeps: range) -> Iterator[int]:
        for sweep in sweeps:
            times.append(time.process_time())
            yield sweep

    learn(named_places(tour), tour, Walls(None), Settings(WARM_UP + TIMED + 1, depth), timed)
    return (times[-1] - times[WARM_UP]) / TIMED


def published_sweep(tour: Sequence[Record], depth: int) -> float:
    levels = {name: 0 for record in tour for name in record.names}
    chain = Mixture(tour, levels, flat=False, depth=depth).learn(WARM_UP).chain
    return seconds(lambda: [chain.sweep() for _ in range(TIMED)]) / TIMED


def tomotopy_sweep(tour: Sequence[Record], depth: int, positions: bool) -> float:
    histograms = PositionHistograms(np.array([record.position for record in tour]))
    model = tomotopy.HLDAModel(depth=depth, eta=VISION_ETA, gamma=GAMMA, seed=1)
    for record in tour:
        counts = {f"class {index}": count for index, count in record.vision.items()} | dict.fromkeys(record.names, 1)
        counts |= {f"cell {cell}": count * positions for cell, count in enumerate(histograms.of(record.position))}
        model.add_doc([word for word, count in counts.items() for _ in range(count)])
    model.train(WARM_UP, workers=1)
    return seconds(lambda: model.train(TIMED, workers=1)) / TIMED


def command_seconds(tour: Path, cache: str) -> float:
    with tempfile.TemporaryDirectory() as memory:
        before = os.times()
        command = [sys.executable, "-m", "agent", "places", "learn", tour, "--memory", memory]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | {"NUMBA_CACHE_DIR": cache})
        after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main(path: Path | None) -> None:
    tour = read_tour(path) if path else Home.random(0).tour(900, 0.1, 0)
    print(f"ms a sweep, {len(tour):,} records | ours | ours, paper's features | tomotopy | tomotopy, no positions")
    for depth in (3, 4):
        ours = our_sweep(tour, depth), published_sweep(tour, depth)
        theirs = tomotopy_sweep(tour, depth, True), tomotopy_sweep(tour, depth, False)
        print(f"depth {depth}", *(f"{1000 * each:.1f}" for each in (*ours, *theirs)), sep=" | ", flush=True)
    if path:
        with tempfile.TemporaryDirectory() as cache:
            first, later = command_seconds(path, cache), command_seconds(path, cache)
        print(f"deixis places learn: {later:.1f} s, and {first:.1f} s the first time, when the sampler is compiled")
        return

    def learning(tour: Sequence[Record]) -> float:
        return seconds(lambda: learn(named_places(tour), tour, Walls(None), Settings()))

    once = learning(tour)
    print(f"learning 900 records: {once:.2f} s")
    for label, home in (("the same home", Home.random(0)), ("ten times the rooms", Home.random(0, 8, 5))):
        print(f"9,000 records of {label}: {learning(home.tour(9000, 0.1, 0)) / once:.1f} times as long")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tour", type=Path, help="time this tour instead of a simulated one")
    main(parser.parse_args().tour)
