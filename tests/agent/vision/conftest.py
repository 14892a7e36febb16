import pytest

from tests.agent.vision.files import write_frame
from tests.grounding.vision.scenes import Block, Can, render


@pytest.fixture
def frame_files(tmp_path):
    """The arguments of `see` for a red box on the left and a blue can on the right."""
    frame, _ = render([Block((0.7, 0.15, 0), (0.08, 0.14, 0.12)), Can((0.7, -0.15, 0), 0.04, 0.11)])
    return write_frame(frame, tmp_path)
