"""`deixis check-controller`."""

import math
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict

from agent.cli.lines import print_json
from agent.errors import DeixisError, LinkError
from agent.robot.conformance import Checks, Verdict
from agent.robot.controller import ControllerLink
from agent.robot.kinds import locate
from agent.robot.probe import Breach, Probe
from grounding.world.geometry import Point


def run(url: str, far: Point | None, move: bool | None, json: bool) -> bool:
    """Whether no check failed."""
    kind, address = locate(url)
    if kind is not ControllerLink:
        raise DeixisError("check-controller tests our own protocol, at a ws:// or wss:// URL")
    if far and not all(map(math.isfinite, far)):
        raise DeixisError("--to needs two numbers of metres")
    outcomes: Counter[str] = Counter()

    def show(verdicts: Iterable[Verdict]) -> None:
        for verdict in verdicts:
            outcomes[verdict.outcome] += 1
            if json:
                print_json(asdict(verdict))
            else:
                print(f"{verdict.outcome.upper()}  {verdict.rule}", *filter(None, [verdict.detail]), sep="\n      ")

    with closing(Probe(address)) as probe:
        try:
            probe.connect()
        except Breach as breach:
            raise LinkError(f"cannot use the controller at {address.shown}: {breach}") from None
        checks = Checks(probe, far)
        show(checks.at_rest())
        probe.close()
        if _may_move(far) if move is None else move:
            show(checks.in_motion())
        else:
            show([Verdict("The checks that move the robot.", "skip", "they need a yes, or --move")])
        show(checks.in_all())
    print(f"{outcomes['pass']} passed, {outcomes['fail']} failed, {outcomes['skip']} skipped", file=sys.stderr)
    return not outcomes["fail"]


def _may_move(far: Point | None) -> bool:
    motion = f"drive the robot to x {far[0]:g}, y {far[1]:g} and back" if far else "turn the robot on the spot"
    sys.stdout.flush()
    print(f"The next checks {motion}, several times. Is that safe? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline(100).strip().lower() in ("y", "yes")
