"""Keeps the command quick to start. These settings are for our own process: importing `agent` changes none of them."""

import gc
import os
import sys
from types import ModuleType

YOUNG_OBJECTS = 100_000
"""Allocations between garbage collections. At Python's 700, a tenth of the start goes on scanning new modules."""
SWITCH_INTERVAL = 0.001
"""Seconds. At Python's 5 ms, a typed "stop" would wait that long at each thread while the dialogue computes."""


def tune() -> None:
    gc.set_threshold(YOUNG_OBJECTS)
    # Our matrices are small. More threads would only spin beside the recogniser's and the dialogue's.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.setswitchinterval(SWITCH_INTERVAL)
    sys.meta_path.insert(0, _Torchless())
    # For `spacy.info` alone, spaCy imports its whole command line, with a project manager and HTTP clients.
    unused = sys.modules["spacy.cli.info"] = ModuleType("spacy.cli.info")
    vars(unused)["info"] = None


class _Torchless:
    """An import hook. spaCy's thinc imports torch if it can, for a second and 200 MB, and the matcher needs none."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        probing = sys.modules.get("thinc.compat")
        if name == "torch" and probing is not None and not hasattr(probing, "has_torch"):
            raise ImportError(name)
