"""`deixis see`: the objects in one RGB-D frame."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from agent.cli.lines import print_json
from agent.cli.nouns import naming_record, taught_nouns
from agent.errors import FileError
from agent.memory import Memory
from agent.vision.annotation import annotated
from agent.vision.images import ImageError
from agent.vision.recognizer import Recognizer
from grounding.vision.camera import RGBD
from grounding.vision.tabletop import Segment, segment


@dataclass(frozen=True)
class Outputs:
    """The files in `crops` are named `stem` and the object's number."""

    mask: Path | None
    picture: Path | None
    crops: Path | None
    stem: str
    classes: bool
    json: bool

    def spare(self, *inputs: Path) -> None:
        for path in (self.mask, self.picture):
            if path and path.exists() and any(path.samefile(given) for given in inputs):
                raise FileError(f"{path} is an input, and would be overwritten")


def see_frame(frame: RGBD, memory: Memory, outputs: Outputs, dry_run: bool) -> None:
    tabletop = segment(frame)
    if tabletop is None:
        checks = (
            "the depth's unit, the intrinsics and the pose" if frame.to_map else "the depth's unit and the intrinsics"
        )
        raise ImageError("no table is in view", f"if there is one, check {checks}")
    recognizer = Recognizer(memory, dry_run)
    recognizer.learn(taught_nouns(memory))
    objects = [
        {"id": number, **naming_record(recognizer.name_crop(found.crop)), **_geometry(found)}
        for number, found in enumerate(tabletop.objects, 1)
    ]
    record: dict[str, Any] = {"frame": "map" if frame.to_map else "table", "objects": objects}
    if outputs.classes:
        record["vision"] = recognizer.encoder.class_counts(frame.color)
    if outputs.mask:
        _save(Image.fromarray(tabletop.mask), outputs.mask)
    if outputs.picture:
        _save(annotated(frame.color, tabletop, [found["name"] for found in objects]), outputs.picture, lossy=True)
    if outputs.crops:
        for number, found in enumerate(tabletop.objects, 1):
            _save(Image.fromarray(found.crop), outputs.crops / f"{outputs.stem}-{number}.png")
    if outputs.json:
        print_json(record)
    else:
        print(_as_text(record))


def _geometry(found: Segment) -> dict[str, Any]:
    position, size = ([round(metres, 3) for metres in vector] for vector in found.box)
    return {"color": found.color, "position": position, "size": size, "pixels": found.bounds}


def _as_text(record: dict[str, Any]) -> str:
    lines = []
    for found in record["objects"]:
        size = " x ".join(f"{100 * metres:.0f}" for metres in found["size"])
        position = ", ".join(f"{metres:.2f}" for metres in found["position"])
        lines.append(f"{found['id']}. {found['name']} ({found['color']}), {size} cm, at {position}")
    classes = [f"ImageNet classes: {record['vision']}"] if "vision" in record else []
    return "\n".join([*(lines or ["Nothing is on the table."]), *classes])


def _save(image: Image.Image, path: Path, lossy: bool = False) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, "JPEG" if lossy and path.suffix.lower() in (".jpg", ".jpeg") else "PNG")
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror or error}") from None
