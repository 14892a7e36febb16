"""Reads and checks pictures and RGB-D frames."""

import math
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from scipy.spatial.transform import Rotation

from agent.errors import DeixisError
from grounding.vision.camera import RGBD, Intrinsics, Pixels, Transform
from grounding.vision.views import SIDE, View, view_of
from grounding.world.geometry import Floats

MAX_FRAME_PIXELS = 4096 * 2304
MAX_PHOTO_PIXELS = 64_000_000
MILLIMETRE = 0.001
NEAREST = 0.15
FARTHEST = 4.0
"""Metres. A frame that is mostly nearer, or wholly farther, has its depth in another unit than was said."""
MAX_DEPTH = 8.0
"""Metres. Beyond it a depth is noise, or a camera's code for no measurement."""
FOCAL_LENGTHS = (0.15, 20.0)
"""In image widths. Outside these it is not given in pixels."""
MAX_POSITION = 1e4
"""Metres from the map's origin, within which single precision still resolves a millimetre."""
FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "TIFF", "PPM")
_DEPTH_MODES = ("I;16", "I;16B", "I;16L", "I", "F")


class ImageError(DeixisError):
    """A picture, or what is said about its camera, cannot be used. `cause` is the same for all of one kind."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause


def read_color(source: Path | bytes) -> Pixels:
    with _opened(source, "the colour image", MAX_FRAME_PIXELS) as image:
        if image.mode in _DEPTH_MODES:
            raise ImageError("the colour image holds depths", "the colour image comes first")
        return np.asarray(image.convert("RGB"))


def read_view(path: Path) -> View:
    """A photograph of one object. Transparency cuts the object out."""
    with _opened(path, "the picture", MAX_PHOTO_PIXELS) as image:
        if image.mode in _DEPTH_MODES:
            raise ImageError("the picture holds depths", str(path))
        image.thumbnail((4 * SIDE, 4 * SIDE))
        return view_of(np.asarray(ImageOps.exif_transpose(image).convert("RGBA")))


def read_frame(
    color: Pixels,
    depth: Path | bytes,
    intrinsics: Sequence[float],
    pose: Sequence[float] | None = None,
    unit: float = MILLIMETRE,
) -> RGBD:
    """`pose` is x, y, z and a quaternion x, y, z, w. `unit` is the metres that a depth of 1 stands for."""
    metres = _read_depth(depth, unit)
    height, width = metres.shape
    if color.shape[:2] != metres.shape:
        sizes = f"colour is {color.shape[1]}x{color.shape[0]} and depth {width}x{height}; register one to the other"
        raise ImageError("the images differ in size", sizes)
    camera, (shortest, longest) = Intrinsics(*intrinsics), FOCAL_LENGTHS
    focused = all(shortest <= focal / width <= longest for focal in (camera.fx, camera.fy))
    if not (focused and 0 < camera.cx < width and 0 < camera.cy < height):
        raise ImageError("the intrinsics do not fit the image", f"give FX FY CX CY in pixels, for {width}x{height}")
    return RGBD(color, metres, camera, None if pose is None else _transform(pose))


def _read_depth(source: Path | bytes, unit: float) -> Floats:
    if not 0 < unit <= 1:
        raise ImageError("the unit of depth must be more than 0 and at most 1 metre")
    with _opened(source, "the depth image", MAX_FRAME_PIXELS) as image:
        if image.mode not in _DEPTH_MODES:
            raise ImageError("the depth image is not one channel of 16 bits", "save it as a 16-bit PNG in millimetres")
        depth = np.asarray(image, dtype=np.float32) * np.float32(unit)
    measured = (depth > 0) & np.isfinite(depth)
    if not measured.any():
        raise ImageError("the depth image holds no measurement")
    near, middle = np.quantile(depth[measured][:: measured.sum() // 10_000 + 1], [0.02, 0.5])
    if middle < NEAREST or near > FARTHEST:
        named = "millimetres" if unit == MILLIMETRE else f"units of {unit:g} m"
        raise ImageError(f"the depth does not seem to be in {named}", f"the scene would be {middle:.3g} m away")
    return np.where(measured & (depth < MAX_DEPTH), depth, np.float32(np.nan))


def _transform(pose: Sequence[float]) -> Transform:
    if not all(abs(value) < MAX_POSITION for value in pose):
        raise ImageError("the camera's pose is not finite", f"each number must be within {MAX_POSITION:g}")
    if not math.isclose(math.hypot(*pose[3:]), 1, abs_tol=0.02):
        raise ImageError("the camera's orientation is not a unit quaternion")
    return Transform(Rotation.from_quat(pose[3:]).as_matrix(), np.array(pose[:3]))


@contextmanager
def _opened(source: Path | bytes, role: str, max_pixels: int) -> Iterator[Image.Image]:
    """The size is checked before any pixel is decoded."""
    where = f"{source}: " if isinstance(source, Path) else ""
    too_large = ImageError(f"{role} is too large", f"{where}the limit is {max_pixels / 1e6:.0f} megapixels")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(source if isinstance(source, Path) else BytesIO(source), formats=FORMATS)
        with image:
            if image.width * image.height > max_pixels:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise ImageError(f"cannot read {role}", f"{where}it is none of {', '.join(FORMATS)}") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise ImageError(f"cannot read {role}", f"{where}{getattr(error, 'strerror', None) or error}") from None
