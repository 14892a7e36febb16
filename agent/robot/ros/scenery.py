"""The simulated scene as a ROS 2 robot would publish it."""

import math

from agent.robot.ros.config import RosConfig
from agent.robot.ros.messages import Json
from agent.robot.ros.transforms import planar_pose
from grounding.scene import Scene
from grounding.world.geometry import Point, Pose

ODOM = Pose((1.0, -2.0), 0.5)
"""Where the odometry's frame lies on the map. It is not the identity, so that a client must use tf."""
CAMERA = Pose((0.1, 0.0), 0.0)
CAMERA_HEIGHT = 1.1
"""Metres."""


def header(frame: str, now: float) -> Json:
    return {"frame_id": frame, "stamp": {"sec": int(now), "nanosec": int(now % 1 * 1e9)}}


def stamped_pose(pose: Pose, config: RosConfig, now: float) -> Json:
    return {"header": header(config.map_frame, now), "pose": planar_pose(*pose.position, pose.yaw)}


def amcl_pose(pose: Pose, config: RosConfig, now: float) -> Json:
    stamped = stamped_pose(pose, config, now)
    return stamped | {"pose": {"pose": stamped["pose"], "covariance": [0.0] * 36}}


def moving_frames(pose: Pose, config: RosConfig, now: float) -> Json:
    driven = Pose(_seen_from(ODOM, pose.position), pose.yaw - ODOM.yaw)
    return {"transforms": [_edge(config.map_frame, "odom", ODOM, now), _edge("odom", config.base_frame, driven, now)]}


def fixed_frames(config: RosConfig) -> Json:
    return {"transforms": [_edge(config.base_frame, "camera_link", CAMERA, 0.0, CAMERA_HEIGHT)]}


def detections(scene: Scene, now: float) -> Json:
    """Every thing that nobody holds, in the camera's frame."""
    assert scene.pose is not None
    found = []
    for thing in scene.world.standing:
        box = thing.box
        x, y = _seen_from(CAMERA, _seen_from(scene.pose, box.position))
        center = planar_pose(x, y, -scene.pose.yaw - CAMERA.yaw, box.center[2] - CAMERA_HEIGHT)
        results = [{"hypothesis": {"class_id": thing.name, "score": 1.0}}]
        size = dict(zip("xyz", box.size, strict=True))
        found.append({"id": thing.id, "results": results, "bbox": {"center": center, "size": size}})
    return {"header": header("camera_link", now), "detections": found}


def _seen_from(frame: Pose, point: Point) -> Point:
    x, y = point[0] - frame.position[0], point[1] - frame.position[1]
    cos, sin = math.cos(frame.yaw), math.sin(frame.yaw)
    return cos * x + sin * y, cos * y - sin * x


def _edge(parent: str, child: str, pose: Pose, now: float, height: float = 0.0) -> Json:
    placed = planar_pose(*pose.position, pose.yaw, height)
    transform = {"translation": placed["position"], "rotation": placed["orientation"]}
    return {"header": header(parent, now), "child_frame_id": child, "transform": transform}
