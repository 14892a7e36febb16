"""What the robot can be told to do, and what the world is like once it has."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Discriminator, Tag

from grounding.scene import Scene
from grounding.world.entities import HANDY_SIZE, ROBOT, Thing
from grounding.world.geometry import Box, Point, Point3, Pose

CARRYING_HEIGHT = 0.9
"""Metres over the floor of a thing that changes hands."""


class _Action(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Navigate(_Action):
    """Drive to a position and face along `yaw`."""

    type: Literal["navigate"] = "navigate"
    position: Point
    yaw: float


class Pick(_Action):
    type: Literal["pick"] = "pick"
    object: str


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


class Press(_Action):
    """Work a thing's switch. Without `state`, toggle it."""

    type: Literal["press"] = "press"
    object: str
    state: Literal["on", "off"] | None = None


class Custom(_Action, extra="allow"):
    """The action of a user's skill, with any fields."""

    type: str


STANDARD_TYPES = ("navigate", "pick", "place", "handover", "receive", "point", "look", "press")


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
    | Annotated[Custom, Tag("custom")],
    Discriminator(_tag),
]


def after(scene: Scene, action: Action) -> Scene:
    """The scene once the action has succeeded. Planners, dry runs, beliefs and the simulator all share this."""
    thing = scene.world.thing(getattr(action, "object", None))
    match action:
        case Navigate():
            return replace(scene, pose=Pose(action.position, action.yaw))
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
