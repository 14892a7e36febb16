"""How well the simulated robot perceives, as `--senses` says it."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from agent.errors import DeixisError

PRESETS = {"camera": {}, "noisy": {"misses": 0.2, "false": 0.1, "mislabels": 0.05, "jitter": 0.02}}
MAX_CHARACTERS = 1000

Share = Annotated[float, Field(ge=0, le=1)]


class Senses(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    fov: Annotated[float, Field(ge=20, le=360)] = 90
    """Degrees."""
    range: Annotated[float, Field(gt=0, le=50)] = 4
    """Metres."""
    misses: Share = 0
    """Of the things in view, in each frame."""
    false: Annotated[float, Field(ge=0, le=0.9)] = 0
    """The share of all detections."""
    repeats: Annotated[int, Field(ge=1, le=1000)] = 6
    """The most frames that a false detection lasts."""
    mislabels: Share = 0
    jitter: Annotated[float, Field(ge=0, le=1)] = 0
    """Metres: the standard deviation along each axis."""
    keypoints: bool = False
    """Whether detections carry match counts in place of a score."""
    moved: Annotated[int, Field(ge=0, le=1000)] = 0
    """How many things have been put on another surface than the world file says."""
    lost: Annotated[int, Field(ge=0)] = 0
    """The drive after which the robot loses its pose; 0 for none."""
    seed: Annotated[int, Field(ge=0)] = 0

    @staticmethod
    def parse(text: str) -> "Senses":
        """From presets and settings such as "noisy,fov=60". A later one outranks an earlier one."""
        if len(text) > MAX_CHARACTERS:
            raise DeixisError(f"senses: longer than {MAX_CHARACTERS} characters")
        settings: dict[str, object] = {}
        for item in filter(None, map(str.strip, text.lower().split(","))):
            name, equals, value = map(str.strip, item.partition("="))
            if name in PRESETS and not equals:
                settings |= PRESETS[name]
            elif name not in Senses.model_fields:
                raise DeixisError(f"senses: {item!r} is not one of {', '.join([*PRESETS, *Senses.model_fields])}")
            elif not equals and name != "keypoints":
                raise DeixisError(f"senses: {name} needs a value, as in {name}=1")
            else:
                settings[name] = value if equals else True
        try:
            return Senses.model_validate(settings)
        except ValidationError as error:
            mistake = error.errors()[0]
            raise DeixisError(f"senses: {mistake['loc'][0]}: {mistake['msg'].lower()}") from None
