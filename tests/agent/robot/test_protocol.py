import json
from pathlib import Path

import jsonschema
import pytest
from pydantic import ValidationError
from websockets.sync.connection import Connection
from websockets.sync.server import ServerConnection

from agent import Agent
from agent.robot import protocol

SCHEMA = json.loads((Path(__file__).parents[3] / "docs" / "protocol.schema.json").read_text())
CUP = {"name": "cup", "position": [1, 2, 0.8]}
VIEW = {"position": [0, 0, 1], "yaw": 0, "fov": 1, "range": 4}


def validator(side):
    return jsonschema.Draft202012Validator({"$ref": f"#/$defs/{side}", "$defs": SCHEMA["$defs"]})


def test_the_published_schema_is_current():
    assert protocol.json_schema() == SCHEMA, "run: python -m agent.robot.protocol > docs/protocol.schema.json"
    jsonschema.Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("senses", [None, "noisy,keypoints,lost=4"])
def test_real_traffic_validates(monkeypatch, senses):
    sent, send = {"Command": [], "Report": []}, Connection.send

    def overheard(connection, message, **options):
        sent["Report" if isinstance(connection, ServerConnection) else "Command"].append(json.loads(message))
        send(connection, message, **options)

    monkeypatch.setattr(Connection, "send", overheard)
    with Agent(senses=senses) as agent:
        for line in ("bring me the apple", "turn on the television", "point at the lamp", "go to the study"):
            agent.say(line)
    assert {message["type"] for message in sent["Report"]} >= {"hello", "pose", "detections", "result", "heartbeat"}
    actions = {message["action"]["type"] for message in sent["Command"] if message["type"] == "goal"}
    assert actions >= {"navigate", "pick", "handover", "press"}
    for side, messages in sent.items():
        frames = [message for message in messages if "stamp" in message]
        for message in [message for message in messages if "stamp" not in message] + frames[::10]:
            validator(side).validate(message)


@pytest.mark.parametrize(
    "message",
    [
        {"position": [1, 2], "yaw": 0},
        {"type": "pose", "position": [1], "yaw": 0},
        {"type": "detections", "objects": [CUP | {"score": 87}]},
        {"type": "detections", "objects": [{"name": "cup"}]},
        {"type": "detections", "view": VIEW | {"fov": 60}},
        {"type": "detections", "frame": "camera_link"},
    ],
)
def test_the_schema_and_the_agent_refuse_the_same_mistakes(message):
    assert not validator("Report").is_valid(message)
    with pytest.raises(ValidationError):
        protocol.REPORTS.validate_python(message)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"type": "pose", "position": [NaN, 0], "yaw": 0}', "position"),
        ('{"type": "pose", "position": [0, 0], "yaw": NaN}', "yaw"),
        (json.dumps({"type": "detections", "view": VIEW | {"yaw": float("nan")}}), "finite"),
        (json.dumps({"type": "detections", "stamp": float("inf")}), "finite"),
        (json.dumps({"type": "detections", "objects": [CUP | {"matches": 5}]}), "go together"),
        (json.dumps({"type": "detections", "objects": [CUP | {"matches": 9, "keypoints": 5}]}), "at most"),
    ],
)
def test_numbers_that_mean_nothing_are_refused(text, cause):
    with pytest.raises(ValidationError, match=cause):
        protocol.REPORTS.validate_json(text)


@pytest.mark.parametrize(
    "message",
    [
        {"type": "pose", "yaw": 0, "position": [[]] * 1000},
        {"type": "detections", "objects": [0] * 1000},
        {"type": "detections", "objects": [{"name": "a", "position": [0, 0], "classes": dict.fromkeys("abcdef", "x")}]},
    ],
)
def test_a_list_of_mistakes_costs_only_its_first(message):
    with pytest.raises(ValidationError) as raised:
        protocol.REPORTS.validate_json(json.dumps(message))
    assert raised.value.error_count() <= 2
