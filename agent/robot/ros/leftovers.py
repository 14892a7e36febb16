"""A note on disk of our running goals. rosbridge lets a goal outlive an agent that was killed."""

import hashlib
from collections.abc import Callable

from platformdirs import user_state_path
from pydantic import TypeAdapter, ValidationError

from agent.robot.address import Address
from agent.robot.ros.calls import Running

_GOALS = TypeAdapter(list[Running])


class Leftovers:
    def __init__(self, address: Address, warn: Callable[[str], None]) -> None:
        name = hashlib.sha256(f"{address.host}:{address.port}".encode()).hexdigest()[:16]
        self._path = user_state_path("deixis") / "ros-goals" / f"{name}.json"
        self._warn = warn
        try:
            self.goals = _GOALS.validate_json(self._path.read_bytes())
        except (OSError, ValidationError):
            self.goals = []

    def keep(self, goals: list[Running]) -> None:
        if goals == self.goals:
            return
        self.goals = goals
        try:
            if goals:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                draft = self._path.with_suffix(".new")
                draft.write_bytes(_GOALS.dump_json(goals))
                draft.replace(self._path)
            else:
                self._path.unlink(missing_ok=True)
        except OSError as error:
            self._warn(f"cannot note the running goal in {self._path.parent}: {error.strerror}")
