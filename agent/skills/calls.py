"""Runs a user's function for the dialogue, which does nothing of the kind itself."""

import logging

from agent.dialogue.effects import Run
from agent.dialogue.events import Returned

log = logging.getLogger(__name__)


def outcome_of(run: Run) -> Returned:
    try:
        return Returned(run.turn, tuple(run.call.function()))
    except Exception as error:
        log.exception("a skill's function failed")
        return Returned(run.turn, error=str(error)[:200] or type(error).__name__)
