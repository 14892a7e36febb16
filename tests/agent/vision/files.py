"""Synthetic frames as files and as messages."""

import base64
from io import BytesIO

import numpy as np
from PIL import Image

from agent.robot.protocol import Frame
from tests.grounding.vision.scenes import pose_of


def png(pixels):
    Image.fromarray(pixels).save(file := BytesIO(), "PNG")
    return file.getvalue()


def millimetres(frame):
    return np.rint(np.nan_to_num(frame.depth) * 1000).astype(np.uint16)


def write_frame(frame, folder):
    (folder / "color.png").write_bytes(png(frame.color))
    (folder / "depth.png").write_bytes(png(millimetres(frame)))
    return [folder / "color.png", folder / "depth.png", "--intrinsics", *frame.intrinsics]


def encoded(pixels):
    return base64.b64encode(png(pixels)).decode()


def message_of(frame, **changes):
    images = {"color": encoded(frame.color), "depth": encoded(millimetres(frame))}
    camera = {"intrinsics": frame.intrinsics, "position": pose_of()[:3], "orientation": pose_of()[3:]}
    return Frame(**images | camera | changes)
