"""Nouns from a few views: `python -m benchmarks.nouns DIR`.

DIR holds `teach/` and `test/`, each with a folder of pictures for each object, named as its category and a number
(`cup2`), as in ETH-80. The peer is the nearest taught view in the same features. `--swap` teaches from `test/`.
"""

import argparse
import re
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy.spatial.distance import cdist

from agent.memory import Memory
from agent.teachings.nouns import StoredView
from agent.vision.images import read_view
from agent.vision.recognizer import Recognizer
from grounding.vision.classifier import Classifier
from grounding.world.geometry import Floats


def report(level: str, taught: list[Path], examples: Floats, asked: list[Path], features: Floats) -> None:
    nouns, truth = (np.array([noun_of(path, level) for path in paths]) for paths in (taught, asked))
    classifier = Classifier(nouns.tolist(), examples)
    namings = [classifier.name(row[None]) for row in features]
    likeliest = np.mean([naming.nouns[0][0] for naming in namings] == truth)
    named = np.mean([naming.name for naming in namings] == truth)
    nearest = np.mean(nouns[cdist(features, examples[:, 0]).argmin(axis=1)] == truth)
    categories, asked_categories = (np.array([noun_of(p, "category") for p in paths]) for paths in (taught, asked))
    unknown = []
    for category in np.unique(categories):
        without = Classifier(nouns[categories != category].tolist(), examples[categories != category])
        unknown += [without.name(row[None]).name is None for row in features[asked_categories == category]]
    print(
        f"by {level}: likeliest noun right {likeliest:.3f} (nearest view {nearest:.3f}), "
        f"right and not called unknown {named:.3f}, unknown when its category is left out {np.mean(unknown):.3f}"
    )


def noun_of(path: Path, level: str) -> str:
    return re.sub(r"\d+$", "", path.parent.name) if level == "category" else path.parent.name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--swap", action="store_true")
    options = parser.parse_args()
    parts = ("test", "teach") if options.swap else ("teach", "test")
    taught, asked = (sorted(options.folder.glob(f"{part}/*/*")) for part in parts)
    with tempfile.TemporaryDirectory() as scratch:
        recognizer = Recognizer(Memory(Path(scratch, "memory"), None, None), dry_run=True)
        encoder, start = recognizer.encoder, time.process_time()
        examples = recognizer.examples([StoredView.of(read_view(path)) for path in taught])
    middle = time.process_time()
    features = np.vstack([encoder.features(read_view(path).pixels[None]) for path in asked])
    learning, naming = (middle - start) / len(taught), (time.process_time() - middle) / len(asked)
    print(f"CPU time: {1000 * learning:.0f} ms to learn a view, {1000 * naming:.0f} ms to encode one")
    for level in ("category", "instance"):
        report(level, taught, examples, asked, features)


if __name__ == "__main__":
    main()
