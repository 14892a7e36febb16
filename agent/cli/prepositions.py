"""`deixis prepositions learn`."""

from dataclasses import replace
from pathlib import Path

from agent.cli.lines import print_json
from agent.cli.words import opened
from agent.files.judgements import read_judgements
from agent.teachings.prepositions import JudgedPairs
from grounding.prepositions.model import Prepositions
from grounding.verdicts import Verdict, adapted, truths

FOLDS = 5


def learn_prepositions(
    path: Path, world: Path | None, robot: str | None, folder: Path | None, dry_run: bool, json: bool
) -> None:
    """What a file teaches holds for the simulator and for a real robot alike."""
    setting, memory, known = opened(world, robot, folder)
    verdicts, model = read_judgements(path, setting.scene), Prepositions.of(known)
    if not dry_run:
        replace(memory, simulated=None).store(JudgedPairs(verdicts=tuple(verdicts)))
    for preposition in dict.fromkeys(verdict.preposition for verdict in verdicts):
        own = [verdict for verdict in verdicts if verdict.preposition == preposition]
        folds = [own[start::FOLDS] for start in range(min(FOLDS, len(own)))]
        others = ([verdict for other in folds if other is not fold for verdict in other] for fold in folds)
        record = {
            "preposition": preposition,
            "judgements": len(own),
            "before": _agreed(model, own),
            "after": _agreed(adapted(model, own), own),
            "held_out": sum(_agreed(adapted(model, rest), fold) for fold, rest in zip(folds, others, strict=True)),
        }
        if json:
            print_json(record)
        else:
            line = "{preposition}: of {judgements}, agreed with {before} before, {after} now, {held_out} when held out"
            print(line.format_map(record))
    if not json:
        print(f"{'Would keep' if dry_run else 'Kept'} {len(verdicts)} judgements.")


def _agreed(model: Prepositions, verdicts: list[Verdict]) -> int:
    return sum(
        (truth >= 0.5) == verdict.holds for truth, verdict in zip(truths(model, verdicts), verdicts, strict=True)
    )
