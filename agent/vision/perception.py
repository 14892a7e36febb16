"""Finds and names the objects in one of the controller's frames, by the same path as `deixis see`."""

import base64
import logging
import math
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from agent.errors import ModelError, StorageError
from agent.memory import Memory
from agent.robot.protocol import CameraView, Detections, Frame, ObjectDetection
from agent.teachings.nouns import UNNAMED, Album, album_of
from agent.vision.images import MAX_DEPTH, ImageError, read_color, read_frame
from agent.vision.recognizer import Recognizer, likely_nouns
from agent.vision.sight import Shown, Sight
from grounding.scene import Scene
from grounding.vision.camera import RGBD
from grounding.vision.classes import ImageClasses
from grounding.vision.classifier import Naming
from grounding.vision.tabletop import MAX_SIZE, Segment, Tabletop, segment

SOURCE = "tabletop"
SCORE = 0.9
"""Of every segment. It is under 1, so the world model wants several frames before it believes."""
CLASSES_PERIOD = 1.0
"""Seconds between class counts. Place learning wants one for each stop, not for each frame."""
NAMING_LASTS = 2.0
SAME_BOX = 0.01
"""Seconds for which a segment keeps its naming, if its colour stays and its box changes by less than so many metres.

Naming one thing takes longer than finding them all.
"""
RETRY_PERIOD = 300.0
"""Seconds before an encoder that could not be loaded is tried again."""

Percept = Detections | Sight | ImageClasses

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Named:
    segment: Segment
    naming: Naming
    at: float

    def holds_for(self, found: Segment, now: float) -> bool:
        change = np.abs(np.subtract([*found.box], [*self.segment.box])).max()
        return bool(now - self.at < NAMING_LASTS and found.color == self.segment.color and change < SAME_BOX)


class Perception:
    """`dropped` counts the frames that could not be used, by cause."""

    def __init__(self, memory: Memory, dry_run: bool = False) -> None:
        self.dropped = Counter[str]()
        self._recognizer = Recognizer(memory, dry_run)
        self._album: Album | None = None
        self._named: list[_Named] = []
        self._counted = self._failed = -math.inf

    def percepts(self, message: Frame, scene: Scene) -> Iterator[Percept]:
        try:
            color = read_color(_decoded(message.color))
            if message.depth is not None:
                if not (message.intrinsics and message.position and message.orientation):
                    raise ImageError("a frame with depth needs intrinsics, position and orientation")
                pose = *message.position, *message.orientation
                frame = read_frame(color, _decoded(message.depth), message.intrinsics, pose)
                yield from self._objects(frame, message.stamp, album_of(scene.world))
            if time.monotonic() > max(self._counted + CLASSES_PERIOD, self._failed + RETRY_PERIOD):
                self._counted = time.monotonic()
                yield ImageClasses(self._recognizer.encoder.class_counts(color), scene.pose)
        except ImageError as error:
            self.dropped[error.cause] += 1
            if math.log10(count := self.dropped[error.cause]).is_integer():
                log.warning("%s; camera frames dropped for this so far: %d", error, count)
        except ModelError as error:
            self._go_on_without_names(error)

    def _objects(self, frame: RGBD, stamp: float | None, album: Album) -> Iterator[Percept]:
        """A frame with no table is no fault while the robot drives about, and says nothing of what is gone."""
        tabletop = segment(frame)
        found = tabletop.objects if tabletop else ()
        named = list(zip(found, self._namings(found, album), strict=True))
        if tabletop:
            objects = tuple(_detection(*pair) for pair in named)
            yield Detections(objects=objects, view=_view(frame, tabletop), stamp=stamp, source=SOURCE)
        yield Sight(tuple(Shown(it.box, it.color, it.crop, naming.name) for it, naming in named))

    def _namings(self, found: tuple[Segment, ...], album: Album) -> list[Naming]:
        if time.monotonic() > self._failed + RETRY_PERIOD:
            try:
                if album is not self._album:
                    self._recognizer.learn(album.teachings)
                    self._album, self._named = album, []
                now = time.monotonic()
                self._named = [self._name(it, now) for it in found]
                return [it.naming for it in self._named]
            except (ModelError, StorageError) as error:
                self._go_on_without_names(error)
        return [Naming()] * len(found)

    def _name(self, found: Segment, now: float) -> _Named:
        earlier = next((it for it in self._named if it.holds_for(found, now)), None)
        return earlier or _Named(found, self._recognizer.name_crop(found.crop), now)

    def _go_on_without_names(self, error: Exception) -> None:
        self._failed = time.monotonic()
        log.warning("objects are found but not named: %s", error)


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError:
        raise ImageError("an image is not in base64") from None


def _detection(found: Segment, naming: Naming) -> ObjectDetection:
    return ObjectDetection(
        name=naming.name or UNNAMED,
        position=found.box.center,
        size=found.box.size,
        color=found.color,
        score=SCORE,
        classes=likely_nouns(naming),
    )


def _view(frame: RGBD, tabletop: Tabletop) -> CameraView:
    assert frame.to_map is not None
    (height, width), (fx, fy, cx, cy) = frame.depth.shape, frame.intrinsics
    low, high = tabletop.outline.min(axis=0), tabletop.outline.max(axis=0) + np.array([0, 0, MAX_SIZE])
    return CameraView.of_optical(
        frame.to_map.rotation,
        frame.to_map.translation,
        fov=2 * math.atan(min(cx, width - cx) / fx),
        vertical_fov=2 * math.atan(min(cy, height - cy) / fy),
        range=MAX_DEPTH,
        bounds=(tuple(low.tolist()), tuple(high.tolist())),
    )
