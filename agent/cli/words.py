"""`deixis words`: learns spatial words from a file of lessons, and lists those that are known."""

import cmath
import math
from dataclasses import replace
from pathlib import Path

from agent.cli.lines import print_json
from agent.files.lessons import read_lessons
from agent.files.world import DEMO_HOME, Setting, read_world
from agent.memory import Memory
from agent.teachings import taught
from agent.teachings.spatial_words import TaughtWords
from grounding.places.editing import with_inferred
from grounding.rascam.glossary import Gloss, glossary
from grounding.rascam.meanings import Hypothesis
from grounding.rascam.systems import DISC_RADIUS
from grounding.rascam.words import SpatialWords, Usage
from grounding.scene import Scene
from grounding.world.entities import Place
from grounding.world.model import World


def learn_words(
    path: Path,
    world: Path | None,
    robot: str | None,
    folder: Path | None,
    unsegmented: bool,
    seed: int,
    dry_run: bool,
    json: bool,
) -> None:
    """What a file teaches holds for the simulator and for a real robot alike."""
    setting, memory, known = opened(world, robot, folder)
    lessons = read_lessons(path, setting.scene, unsegmented, seed)
    glosses = glossary(lessons, seed)
    objections = [_objection(gloss, known) for gloss in glosses]
    kept = [gloss for gloss, objection in zip(glosses, objections, strict=True) if not objection]
    if kept and not dry_run:
        usages = tuple(usage for gloss in kept for usage in _as_known(gloss, SpatialWords.of(known)))
        # Of two places with one name, the one that was taught more comes last, and so outranks the other.
        places = [(g.word, g.position) for g in sorted(kept, key=lambda g: len(g.lessons)) if g.position]
        replace(memory, simulated=None).store(TaughtWords(usages=usages, places=tuple(places)))
    for gloss, objection in zip(glosses, objections, strict=True):
        _show_gloss(gloss, objection, json)
    if not json:
        used = sum(len(gloss.lessons) for gloss in kept)
        print(f"{'Would keep' if dry_run else 'Kept'} {len(kept)} concepts, from {used} of {len(lessons)} lessons.")


def list_words(world: Path | None, robot: str | None, folder: Path | None, json: bool) -> None:
    words = SpatialWords.of(opened(world, robot, folder)[2])
    for preposition, usages in words.by_preposition.items():
        spellings = list(dict.fromkeys(usage.coinage.spelling for usage in usages))
        readings = [_described(hypothesis) for hypothesis in words.meaning(preposition)]
        if json:
            print_json({"word": preposition, "spellings": spellings, "lessons": len(usages), "readings": readings})
            continue
        print(f"{preposition}  (lessons: {len(usages)}; spelt: {', '.join(spellings)})")
        for reading in readings:
            print("  {probability:.2f} {frame}: {degrees} degrees from its axis, {distance} m away".format_map(reading))
    if not words.usages and not json:
        print("No spatial words have been taught.")


def opened(world: Path | None, robot: str | None, folder: Path | None) -> tuple[Setting, Memory, World]:
    setting = read_world(world or DEMO_HOME) if world or not robot else Setting(Scene(World()))
    memory = Memory.of(setting, robot, folder)
    return setting, memory, taught(setting.scene.world, memory.teachings())


def _objection(gloss: Gloss, world: World) -> str:
    """Why the word is not kept, if it is not."""
    if gloss.rivals:
        return f"the lessons do not tell it from {', '.join(gloss.rivals)}"
    if any(usage.coinage.built_in for usage in gloss.usages):
        return "it is a built-in preposition"
    if not all(usage.coinage.well_formed for usage in gloss.usages):
        return "it cannot be a preposition"
    place = gloss.position and Place(name=gloss.word, position=gloss.position, taught=True)
    if place and place not in with_inferred(world, [place]).places:
        return "a place has that name already"
    return ""


def _as_known(gloss: Gloss, words: SpatialWords) -> list[Usage]:
    """A word that was taught before gets these lessons too."""
    word = gloss.usages and words.word_for([gloss.word], gloss.usages[0].example)
    return [replace(usage, word=word or usage.word) for usage in gloss.usages]


def _show_gloss(gloss: Gloss, objection: str, json: bool) -> None:
    frame, form = gloss.frame.name.lower(), "polar" if gloss.polar else "gaussian"
    if json:
        record = {"word": gloss.word, "frame": frame, "form": form, "spellings": gloss.spellings}
        found = {"lessons": [lesson + 1 for lesson in gloss.lessons], "landmarks": gloss.landmarks}
        print_json(record | found | {"position": gloss.position, "kept": not objection, "reason": objection or None})
    else:
        where = f"at {list(gloss.position)}" if gloss.position else f"about {', '.join(dict.fromkeys(gloss.landmarks))}"
        print(
            f"{gloss.word}: {frame}, {where}; lessons: {len(gloss.lessons)}{objection and f'; not kept: {objection}'}"
        )


def _described(hypothesis: Hypothesis) -> dict[str, str | float]:
    radius, angle = cmath.polar(hypothesis.typical)
    return {
        "frame": hypothesis.frame.name.lower(),
        "probability": round(hypothesis.probability, 3),
        "degrees": round(math.degrees(angle)),
        "distance": round(max(radius - DISC_RADIUS, 0), 2),
    }
