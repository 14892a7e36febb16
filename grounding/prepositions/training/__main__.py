"""`python -m grounding.prepositions.training` writes the shipped weights, and scores them on other rooms."""

import numpy as np

from grounding.prepositions import WEIGHTS
from grounding.prepositions.training.examples import examples
from grounding.prepositions.training.fitting import fit

SEED = 0
ROOMS = 1200
EPOCHS = 10


def main() -> None:
    random = np.random.default_rng(SEED)
    judged = examples(random, ROOMS)
    network = fit(random, judged, EPOCHS)
    first, second = network.layers
    np.savez(
        str(WEIGHTS), first=first, second=second, outputs=network.outputs, spread=network.spread, names=judged.names
    )
    unseen = examples(random, ROOMS // 20)
    said, holds = network.hidden(unseen.inputs) @ network.outputs > 0, unseen.verdicts > 0.5
    for column, name in enumerate(unseen.names):
        yes, true = (table[unseen.asked[:, column] > 0, column] for table in (said, holds))
        print(f"{name:14} F1 {2 * (yes & true).sum() / (yes.sum() + true.sum()):.3f}")


if __name__ == "__main__":
    main()
