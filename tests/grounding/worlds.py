"""Small worlds, and short ways to ask what words mean in them."""

from grammar.cascade import Grammar
from grammar.prose import ProseReader
from grounding.references import Grounder
from grounding.results import Candidate
from grounding.scene import Scene
from grounding.viewpoint import Viewpoint
from grounding.world.entities import Thing, color_word, is_graspable
from grounding.world.geometry import Box, Pose
from grounding.world.model import World
from lexicon.nouns import Trait, kind_of

GRAMMAR, READER = Grammar(()), ProseReader()
CUP = (0.08, 0.08, 0.1)
SOUTH = Pose((0.0, -1.2), 1.57)


def thing(id, x, y, bottom=0.0, size=CUP, name=None, **more):
    """Its name is its id up to a hyphen."""
    name = name or id.partition("-")[0]
    kind = kind_of(name)
    usual = {"graspable": is_graspable(kind, size, None), "container": Trait.CONTAINER in kind.traits}
    if "rgb" in more:
        usual["color"] = color_word(more["rgb"])
    return Thing(id=id, name=name, box=Box((x, y, bottom + size[2] / 2), size), **usual | more)


TABLE = thing("table", 0, 0, size=(1.6, 0.8, 0.75))


def on_table(id, x, y=0.0, **more):
    return thing(id, x, y, 0.75, **more)


def scene_of(*entities, pose=SOUTH, speaker=None):
    return Scene(World(entities={entity.id: entity for entity in entities}), pose, speaker)


def scan(*things):
    """A room of 6 by 5 metres about the origin, with walls among its things and no robot."""
    walls = [thing(f"wall-{y}", 0, y, size=(6, 0.1, 2.5)) for y in (-2.5, 2.5)]
    walls += [thing(f"wall-{x}", x, 0, size=(0.1, 5, 2.5)) for x in (-3, 3)]
    return scene_of(thing("floor", 0, 0, -0.02, (6, 5, 0.04)), *walls, *things, pose=None)


def grounder_of(scene, **more):
    return Grounder(scene, Viewpoint(scene), **more)


def readings(scene, text):
    found = GRAMMAR.descriptions(text, scene.world.index)
    assert found, f"not parsed: {text}"
    return found


def outcome(scene, text, **more):
    return grounder_of(scene, **more).one(readings(scene, text))


def meant(scene, text, **more):
    """The id that the robot would act on, or else the kind of problem."""
    found = outcome(scene, text, **more)
    return found.entity.id if isinstance(found, Candidate) else type(found).__name__


def listed(scene, text):
    return {entity.id for entity in grounder_of(scene).every(readings(scene, text))}


def ranked_as_prose(scene, text):
    return grounder_of(scene, prose=True).rank(READER.read(text, scene.world.index))
