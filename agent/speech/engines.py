"""The recognisers by name."""

from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agent.models import ModelStore
    from agent.speech.recognizer import Recognizer


class Engine(StrEnum):
    WHISPER = "whisper"
    VOSK = "vosk"

    def load(self, model: str | None = None, store: "ModelStore | None" = None) -> "Recognizer":
        """`model` is a name or a folder. Only the chosen engine is imported, since each takes time and memory."""
        from agent.models import ModelStore

        if self is Engine.VOSK:
            from agent.speech.vosk import Vosk

            return Vosk(store or ModelStore(), model)
        from agent.speech.whisper.recognizer import Whisper

        return Whisper(store or ModelStore(), model)
