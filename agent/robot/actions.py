"""What the robot can be told to do, and what the world is like once it has."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag

from grounding.scene import Scene
from grounding.stances import place_beside_robot
from grounding.world.entities import HANDY_SIZE, ROBOT, SPEAKER, Person, Thing
from grounding.world.geometry import Box, Point, Point3, Pose, bearing

CARRYING_HEIGHT = 0.9
"""Metres over the floor of a thing that changes hands."""
_HINGED = frozenset({"door", "window", "curtain", "bottle", "laptop", "suitcase"})
_LIDLESS = frozenset({"sink", "bowl", "cup", "glass", "vase", "pan", "bucket", "basket"})


class _Action(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Navigate(_Action):
    """Drive to a position and face along `yaw`. `leading` is a person who has been asked to come along."""

    type: Literal["navigate"] = "navigate"
    position: Point
    yaw: float
    leading: str | None = None


class Follow(_Action):
    """Keep behind a person until the goal is cancelled, or until both have come to `position`."""

    type: Literal["follow"] = "follow"
    object: str
    position: Point | None = None


class _Handling(_Action):
    object: str
    position: Point3 | None = Field(default=None, description="Where the agent believes the object's centre to be.")


class Pick(_Handling):
    type: Literal["pick"] = "pick"


class Open(_Handling):
    type: Literal["open"] = "open"


class Close(_Handling):
    type: Literal["close"] = "close"


class PlaceAt(_Action):
    """Set the held thing down with its centre at `position`."""

    type: Literal["place"] = "place"
    object: str
    position: Point3


class Handover(_Action):
    """Give the held thing to a person. The speaker's id is "speaker"."""

    type: Literal["handover"] = "handover"
    object: str
    person: str


class Receive(_Action):
    """Take a thing from a person's hand. Its id may be new."""

    type: Literal["receive"] = "receive"
    object: str
    name: str
    person: str


class PointAt(_Action):
    """Point at a position, which is that of `object` if there is one."""

    type: Literal["point"] = "point"
    object: str | None = None
    position: Point3


class Look(_Action):
    """Turn the camera to a position, which is that of `object` if there is one."""

    type: Literal["look"] = "look"
    object: str | None = None
    position: Point3


class Press(_Handling):
    """Work a thing's switch. Without `state`, toggle it."""

    type: Literal["press"] = "press"
    state: Literal["on", "off"] | None = None


class Custom(_Action, extra="allow"):
    """The action of a user's skill, with any fields."""

    type: str


STANDARD_TYPES = (
    "navigate",
    "pick",
    "place",
    "handover",
    "receive",
    "point",
    "look",
    "press",
    "follow",
    "open",
    "close",
)


def _tag(action: Any) -> str:
    kind = action.get("type") if isinstance(action, dict) else getattr(action, "type", None)
    return kind if kind in STANDARD_TYPES else "custom"


Action = Annotated[
    Annotated[Navigate, Tag("navigate")]
    | Annotated[Pick, Tag("pick")]
    | Annotated[PlaceAt, Tag("place")]
    | Annotated[Handover, Tag("handover")]
    | Annotated[Receive, Tag("receive")]
    | Annotated[PointAt, Tag("point")]
    | Annotated[Look, Tag("look")]
    | Annotated[Press, Tag("press")]
    | Annotated[Follow, Tag("follow")]
    | Annotated[Open, Tag("open")]
    | Annotated[Close, Tag("close")]
    | Annotated[Custom, Tag("custom")],
    Discriminator(_tag),
]


def is_endless(action: Action) -> bool:
    return isinstance(action, Follow) and action.position is None


def opens(thing: Thing) -> bool:
    hinged = bool(_HINGED & thing.kind.synonyms)
    return thing.state in ("open", "closed") or hinged or (thing.container and not _LIDLESS & thing.kind.synonyms)


def after(scene: Scene, action: Action) -> Scene:
    """The scene once the action has succeeded. Planners, dry runs, beliefs and the simulator all share this."""
    thing = scene.world.thing(getattr(action, "object", None))
    match action:
        case Navigate():
            return _accompanied(replace(scene, pose=Pose(action.position, action.yaw)), action.leading)
        case Follow() if action.position and scene.pose:
            pose = Pose(action.position, round(bearing(scene.pose.position, action.position), 3))
            return _accompanied(replace(scene, pose=pose), action.object)
        case Open() | Close() if thing:
            thing = replace(thing, state="open" if isinstance(action, Open) else "closed")
        case Receive():
            unseen = Thing(id=action.object, name=action.name, box=Box((0.0, 0.0, CARRYING_HEIGHT), HANDY_SIZE))
            thing = replace(thing or unseen, holder=ROBOT)
        case Pick() if thing:
            thing = replace(thing, holder=ROBOT)
        case PlaceAt() if thing:
            thing = replace(thing, holder=None, box=Box(action.position, thing.box.size))
        case Handover() if thing:
            x, y = scene.box_of(scene.entity(action.person) or thing).position
            thing = replace(thing, holder=action.person, box=Box((x, y, CARRYING_HEIGHT), thing.box.size))
        case Press() if thing and action.state:
            thing = replace(thing, state=action.state)
        case _:
            return scene
    return replace(scene, world=scene.world.updated([thing]))


def _accompanied(scene: Scene, id: str | None) -> Scene:
    """With a person, who has come along, beside the robot."""
    person = scene.entity(id)
    if not isinstance(person, Person) or scene.pose is None:
        return scene
    moved = replace(person, position=place_beside_robot(scene), yaw=None, pose=person.pose and "standing")
    return replace(scene, speaker=moved) if id == SPEAKER else replace(scene, world=scene.world.updated([moved]))
