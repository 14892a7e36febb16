import pytest

from tests.agent.vision.files import write_frame
from tests.grounding.vision.scenes import BOX, CAN, render


@pytest.fixture
def frame_files(tmp_path):
    """The arguments of `see` for a red box on the left and a blue can on the right."""
    frame, _ = render([BOX, CAN])
    return write_frame(frame, tmp_path)
