"""Keeps the command quick to start where torch happens to be installed."""

import sys


class TorchlessThinc:
    """An import hook. spaCy's thinc imports torch if it can, which costs a second and 200 MB; the matcher needs none.

    It is for our own process only. A program that imports `agent` may want spaCy with torch.
    """

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        probing = sys.modules.get("thinc.compat")
        if name == "torch" and probing is not None and not hasattr(probing, "has_torch"):
            raise ImportError(name)
