"""`python -m grounding.prepositions.training` writes the shipped weights, and scores them on other rooms."""

from pathlib import Path

import numpy as np

from grounding.prepositions import LEARNED
from grounding.prepositions.model import WEIGHTS_FILE
from grounding.prepositions.training.examples import examples
from grounding.prepositions.training.fitting import fit

SEED = 0
ROOMS = 1200
EPOCHS = 10


def main() -> None:
    random = np.random.default_rng(SEED)
    network = fit(random, examples(random, ROOMS), EPOCHS)
    first, second = network.layers
    path = Path(__file__).parents[1] / WEIGHTS_FILE
    np.savez(path, first=first, second=second, outputs=network.outputs, spread=network.spread)
    unseen = examples(random, ROOMS // 20)
    said, holds = network.hidden(unseen.inputs) @ network.outputs > 0, unseen.verdicts > 0.5
    for column, name in enumerate(LEARNED):
        yes, true = (table[unseen.asked[:, column] > 0, column] for table in (said, holds))
        print(f"{name:14} F1 {2 * (yes & true).sum() / (yes.sum() + true.sum()):.3f}")


if __name__ == "__main__":
    main()
