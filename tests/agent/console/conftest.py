from contextlib import ExitStack

import pytest

from tests.agent.console.rig import Served


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Served(*arguments, **options))
