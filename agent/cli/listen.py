"""`deixis listen`: from recordings or from the microphone."""

import shutil
import sys
import threading
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from agent.cli.lines import input_lines
from agent.cli.session import Options, Session
from agent.errors import DeixisError
from agent.speech.attention import Attention
from agent.speech.devices import Kind, Loudspeaker, capture_for_good, check_microphone, choose
from agent.speech.ears import Ears
from agent.speech.engines import Engine
from agent.speech.live import LiveEars
from agent.speech.recognizer import Recognizer
from agent.speech.recording import check_recording, read_recording
from lexicon.stop import says_stop


@dataclass(frozen=True)
class Listening:
    engine: Engine
    model: str | None
    wake_word: str
    push_to_talk: bool
    microphone: str | None
    loudspeaker: str | None


def run(options: Options, files: list[str], how: Listening) -> None:
    attention = Attention(how.wake_word, how.push_to_talk)
    microphone = choose(Kind.MICROPHONE, how.microphone) if how.microphone and not files else None
    loudspeaker = choose(Kind.LOUDSPEAKER, how.loudspeaker) if how.loudspeaker else None
    for file in files:
        check_recording(Path(file))
    if not files:
        check_microphone(microphone)
    with Session(options, realtime=not files, speak_by_default=True) as session:
        if session.voice:
            session.voice.open_loudspeaker = partial(Loudspeaker, name=loudspeaker)
        recognizer = how.engine.load(how.model)
        if files:
            _play(session, recognizer, files, how.wake_word)
        else:
            _converse(session, recognizer, attention, microphone)


def _play(session: Session, recognizer: Recognizer, files: list[str], wake_word: str) -> None:
    ears = Ears(session.agent, recognizer, Attention(wake_word, always=True), on_heard=session.echo, patient=True)
    for session.file in files:
        for block in read_recording(Path(session.file)):
            ears.feed(block)
        ears.finish()
        session.agent.end_conversation()


def _converse(session: Session, recognizer: Recognizer, attention: Attention, microphone: str | None) -> None:
    agent = session.agent

    def show(heard: str) -> None:
        _show_partial("")
        session.echo(heard)

    def halt() -> None:
        """Nobody could stop a robot that has gone deaf."""
        ears.overtake()
        if agent.busy:
            agent.stop()

    ears = Ears(agent, recognizer, attention, session.voice, on_heard=show, on_partial=_show_partial)
    threading.Thread(target=_take_typing, args=(session, ears, attention), name="deixis-typing", daemon=True).start()
    with LiveEars(ears) as live, closing(capture_for_good(microphone, halt)) as blocks:
        live.callback(halt)  # First, since closing waits for any decoding that is under way.
        live.put(*next(blocks))
        print(_greeting(attention), file=sys.stderr, flush=True)
        for samples, arrived in blocks:
            live.put(samples, arrived)


def _take_typing(session: Session, ears: Ears, attention: Attention) -> None:
    """Python cannot exit while a thread waits inside `sys.stdin`, so this one has a reader of its own."""
    with suppress(OSError, DeixisError):
        for line in input_lines(open(0, "rb", closefd=False)):  # noqa: SIM115
            if says_stop(line):
                ears.overtake()
            if line:
                session.agent.submit(line)
                continue
            attention.push()
            if session.voice:
                session.voice.cut()
            _show_partial("...")


def _greeting(attention: Attention) -> str:
    how = f'Begin with "{attention.wake_word}"' if attention.wake_word else "Speak"
    if attention.push_to_talk:
        how = "Press Enter and speak"
    return f'Listening. {how}, or type. "Stop" halts the robot at any time, and Ctrl-C leaves.'


def _show_partial(text: str) -> None:
    """In grey, on a line that the next output overwrites."""
    if sys.stderr.isatty():
        shown = "".join(filter(str.isprintable, text))[2 - shutil.get_terminal_size().columns :]
        print(f"\r\x1b[K\x1b[2m{shown}\x1b[0m\r", end="", file=sys.stderr, flush=True)
