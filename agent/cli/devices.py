"""`deixis devices`: what there is to listen and speak with, and whether a microphone is set well."""

import itertools
import sys
from contextlib import closing

import numpy as np

from agent.cli.lines import print_json
from agent.speech.activity import Block, Detector
from agent.speech.devices import Kind, capture, choose, device_names
from agent.speech.utterance import CLIPPED

BLOCKS = 5
"""For each reading of the meter, which makes five readings a second."""

FLOOR = -80
"""Decibels under full scale at the meter's left end. A microphone that is not muted hisses above it."""

WIDTH = 40
"""Characters."""


def show_devices(json: bool) -> None:
    for kind in Kind:
        names = device_names(kind)
        if not json:
            print(f"{kind.capitalize()}s:" if names else f"No {kind} was found.")
        for number, name in enumerate(names, 1):
            if json:
                print_json({"kind": kind, "number": number, "name": name})
            else:
                print(f"{number:3}  {name}")


def show_level(microphone: str | None, json: bool) -> None:
    detector = Detector()
    with closing(capture(choose(Kind.MICROPHONE, microphone) if microphone else None)) as blocks:
        while True:
            samples = np.concatenate([samples for samples, _ in itertools.islice(blocks, BLOCKS)])
            level = round(10 * np.log10(max(float(np.mean(samples**2)), 10 ** (FLOOR / 10))))
            speech = any(frame.voiced for frame in detector.feed(Block(samples, 0)))
            clipped = bool(np.abs(samples).max() >= CLIPPED)
            if json:
                print_json({"level": level, "speech": speech, "clipped": clipped})
                continue
            remark = "too loud" if clipped else "speech" if speech else "muted?" if level == FLOOR else ""
            bar = "#" * round(WIDTH * (1 - level / FLOOR))
            print(f"[{bar:{WIDTH}}] {level:3} dB {remark:8}", end="\r" if sys.stdout.isatty() else "\n", flush=True)
