"""Hearing, on synthetic voices in noise: `python -m benchmarks.hearing [PART...] [--full] [--model NAME_OR_DIR]`.

Each engine has one thread. Waits are on a virtual clock that advances by the audio and by CPU time.
"""

import argparse
import itertools
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np
import yaml
from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein

from agent import Agent
from agent.dialogue.effects import TurnEnded
from agent.dialogue.turn import Turn
from agent.models import ModelStore
from agent.speech.activity import FRAME_SECONDS, MARGIN, Block, Detector
from agent.speech.attention import Attention
from agent.speech.devices import Loudspeaker
from agent.speech.ears import end_pause
from agent.speech.recognizer import SAMPLE_RATE, Recognizer, Samples
from agent.speech.recording import read_recording
from agent.speech.synthesis import Sound, synthesize
from agent.speech.whisper.network import converted
from agent.speech.whisper.recognizer import DEFAULT_MODEL, Whisper
from benchmarks.stage import Stage, mixed, sound_server
from benchmarks.voices import LEVEL, PIPER, VOICES, noise, spoken
from lexicon.names import name_key
from lexicon.stop import says_stop

SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text(encoding="utf-8"))

NOISE_DB = 10
"""How far the noise lies below the speech."""

LEAD, TAIL = 1.0, 3.0
"""Seconds of noise before and after a sentence."""

REPLY = "I am going to the kitchen to fetch the white cup, and then I will bring it to you."


@dataclass(frozen=True)
class Setup:
    recognizer: Recognizer
    model: str
    full: bool
    background: Samples | None
    """A recording that `actions` uses in place of the synthetic noise."""


def clip(
    text: str, voice: str, seed: int, lead: float = LEAD, background: Samples | None = None
) -> tuple[Samples, float]:
    """A sentence in noise, and the time at which it ends."""
    speech = spoken(text, voice)
    end = lead + len(speech) / SAMPLE_RATE
    return mixed(noise(end + TAIL, NOISE_DB, seed, background), (lead, speech)), end


def latency(setup: Setup) -> Iterator[str]:
    """From the end of speech to the meaning, beside faster-whisper with its defaults."""
    stock = WhisperModel(str(converted(ModelStore(), setup.model)), "cpu", compute_type="int8", cpu_threads=1)

    def ours(track: Samples) -> tuple[float, str]:
        stage = Stage(agent, setup.recognizer, timed=True)
        text = " ".join(stage.play(track))
        return stage.heard[-1][0] if text else len(track) / SAMPLE_RATE, text

    def theirs(track: Samples) -> tuple[float, str]:
        voiced = [frame.end for frame in Detector().feed(Block(track, len(track) / SAMPLE_RATE)) if frame.voiced]
        samples = track[round((voiced[0] - MARGIN) * SAMPLE_RATE) : round((voiced[-1] + MARGIN) * SAMPLE_RATE)]
        start = time.process_time()
        text = "".join(part.text for part in stock.transcribe(samples, language="en")[0])
        agent.plausibility(text)
        return voiced[-1] + end_pause(len(voiced) * FRAME_SECONDS) + time.process_time() - start, text

    groups = {
        "short": list(zip(SENTENCES["commands"][: 20 if setup.full else 5], itertools.cycle(VOICES))),
        "long": list(itertools.product(SENTENCES["long_commands"], PIPER))[: None if setup.full else 2],
    }
    yield "| commands | recogniser | median wait | longest wait | word errors |\n| --- | --- | --- | --- | --- |"
    with Agent(dry_run=True) as agent:
        for hear in (ours, theirs):
            hear(clip("go to the kitchen", VOICES[0], 0)[0])
        for cases, (name, hear) in itertools.product(
            groups.values(), {"Deixis": ours, "faster-whisper": theirs}.items()
        ):
            waits, lengths, errors, words = [], [], 0, 0
            for seed, (text, voice) in enumerate(cases):
                agent.end_conversation()
                track, end = clip(text, voice, seed)
                done, heard = hear(track)
                waits.append(done - end)
                lengths.append(end - LEAD)
                errors += Levenshtein.distance(name_key(text).split(), name_key(heard).split())
                words += len(text.split())
            size = f"{len(cases)} of {min(lengths):.1f} to {max(lengths):.1f} s"
            yield f"| {size} | {name} | {median(waits):.2f} s | {max(waits):.2f} s | {errors} of {words} |"


def actions(setup: Setup) -> Iterator[str]:
    """Whether a command after the wake word leads to the goals that it leads to when typed."""
    turns: list[Turn] = []
    columns = ["right at once", 'right after "yes"', "no action", "wrong action"]
    yield f"| voice | {' | '.join(columns)} |\n|{' --- |' * 5}"
    total: Counter[str] = Counter()
    with Agent(dry_run=True, on_effect=_collector(turns)) as agent:
        for voice in VOICES:
            counts: Counter[str] = Counter()
            for seed, text in enumerate(SENTENCES["commands"][:: 1 if setup.full else 8]):
                agent.end_conversation()
                typed = agent.say(text).actions
                assert typed, f'"{text}" must be a command'
                agent.end_conversation()
                turns.clear()
                track, _ = clip(f"robot, {text}", voice, seed, background=setup.background)
                Stage(agent, setup.recognizer, Attention("robot")).play(track, patient=True)
                sent = tuple(action for turn in turns for action in turn.actions)
                if sent:
                    outcome = columns[0] if sent == typed else columns[3]
                else:
                    outcome = columns[1] if agent.asking and agent.say("yes").actions == typed else columns[2]
                counts[outcome] += 1
                if outcome != columns[0]:
                    print(f"{voice}, {outcome}: {text!r} -> {[turn.heard for turn in turns]}", file=sys.stderr)
            total += counts
            yield f"| {voice} | {' | '.join(str(counts[column]) for column in columns)} |"
    yield f"| all | {' | '.join(f'{total[column] / total.total():.2f}' for column in columns)} |"


def stop(setup: Setup) -> Iterator[str]:
    """From the end of "stop" until the cancel goes out, while the simulated robot drives."""
    reply = synthesize(REPLY).resampled()
    yield "| the robot is | stops caught | median wait | longest wait |\n| --- | --- | --- | --- |"
    for talking in (False, True):
        waits = []
        cases = list(itertools.product(["stop", "robot, stop", "no, please stop"][: 3 if setup.full else 1], VOICES))
        for seed, (text, voice) in enumerate(cases):
            with Agent(realtime=True) as agent:
                agent.say("follow me")
                stage = Stage(agent, setup.recognizer, Attention("robot"), timed=True)
                if talking:
                    stage.robot_says(REPLY, reply * LEVEL / reply.std(), at=0.2)
                track, end = clip(text, voice, seed, lead=2 + 0.05 * seed)
                stage.play(track)
                agent.wait()
                if not agent.busy:
                    waits.append(stage.heard[0][0] - end)
        cells = f"{len(waits)} of {len(cases)} | {median(waits) * 1000:.0f} ms | {max(waits) * 1000:.0f} ms"
        yield f"| {'moving and speaking' if talking else 'moving'} | {cells} |"
    talk = [text for text in _side_talk() if not says_stop(text)][:: 3 if setup.full else 20]
    with Agent(realtime=True) as agent:
        needless = 0
        for seed, (text, voice) in enumerate(zip(talk, itertools.cycle(VOICES))):
            agent.say("follow me")
            Stage(agent, setup.recognizer, Attention("robot")).play(clip(text, voice, seed)[0])
            agent.wait()
            needless += not agent.busy
            agent.stop().result()
    yield f"\nOf {len(talk)} sentences of side talk, {needless} stopped it."


def side_talk(setup: Setup) -> Iterator[str]:
    """An open microphone among people who talk to each other, in noise that swells and fades."""
    minutes, random = 30 if setup.full else 1, np.random.default_rng(0)
    sentences = _side_talk()
    turns: list[Turn] = []
    count, start = 0, time.process_time()
    with Agent(dry_run=True, on_effect=_collector(turns)) as agent:
        for minute in range(minutes):
            parts, at = [], 1.0
            while at < 52:
                parts.append((at, spoken(str(random.choice(sentences)), str(random.choice(VOICES)))))
                at += len(parts[-1][1]) / SAMPLE_RATE + random.uniform(0.3, 7)
            count += len(parts)
            swell = 1 + 0.8 * np.sin(np.linspace(0, random.uniform(3, 60), 60 * SAMPLE_RATE), dtype=np.float32)
            track = mixed(swell * noise(60, random.uniform(NOISE_DB, 30), minute), *parts)
            Stage(agent, setup.recognizer, Attention("robot")).play(track, patient=True)
    for turn in turns:
        print(f"taken: {turn.heard!r} -> {turn.reply!r}", file=sys.stderr)
    acted, cpu = sum(bool(turn.actions) for turn in turns), time.process_time() - start
    yield f"{minutes} minutes with {count} sentences: {len(turns)} turns, {acted} with an action ({cpu:.0f} s of CPU)."


def idle(setup: Setup) -> Iterator[str]:
    """The whole of `deixis listen` on a virtual microphone. It needs Linux and PulseAudio."""
    seconds = 30 if setup.full else 10
    command = [sys.executable, "-m", "agent", "listen", "--json", "--model", setup.model]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with sound_server() as server:
        os.environ.update(server.environment)
        with subprocess.Popen(command, text=True, **pipes) as process:

            def status(name: str) -> list[str]:
                return Path(f"/proc/{process.pid}/{name}").read_text().split()

            def play(samples: Samples) -> float:
                """The share of a core that the process uses meanwhile."""
                before, start = sum(map(int, status("stat")[13:15])), time.monotonic()
                Loudspeaker(Sound(samples, SAMPLE_RATE)).play(threading.Event())
                ticks = sum(map(int, status("stat")[13:15])) - before
                return ticks / os.sysconf("SC_CLK_TCK") / (time.monotonic() - start)

            try:
                next(line for line in process.stderr if line.startswith("Listening"))
                play(noise(3, NOISE_DB, 0))
                share = play(noise(seconds, NOISE_DB, 1))
                for text in (SENTENCES["long_commands"][0], "stop", "bring me the thingamajig", "stop"):
                    play(clip(f"robot, {text}", VOICES[0], 0)[0])
                peak = int(status("status")[status("status").index("VmHWM:") + 1]) / 1024
            finally:
                process.terminate()
            turns = len(process.stdout.readlines())
    yield f"Idle in noise for {seconds} s: {share:.1%} of a core. Peak memory after {turns} turns: {peak:.0f} MB."


def _side_talk() -> list[str]:
    talk = SENTENCES["side_talk"]
    return [*talk["openings"], *map(", ".join, itertools.product(talk["openings"], talk["endings"]))]


def _collector(turns: list[Turn]) -> Callable[[object], None]:
    return lambda effect: turns.append(effect.turn) if isinstance(effect, TurnEnded) else None


def main() -> None:
    parts = {part.__name__.replace("_", "-"): part for part in (latency, actions, stop, side_talk, idle)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}. Default: all")
    parser.add_argument("--full", action="store_true", help="the sizes of the documented figures: about ten minutes")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--noise", type=Path, nargs="+", metavar="FILE", help="recordings of noise for `actions`")
    options = parser.parse_args()
    if unknown := set(options.parts) - parts.keys():
        parser.error(f"there is no part {min(unknown)}")
    background = options.noise and np.concatenate([block for file in options.noise for block in read_recording(file)])
    setup = Setup(Whisper(ModelStore(), options.model, threads=1), options.model, options.full, background)
    with tempfile.TemporaryDirectory() as memory:
        os.environ["DEIXIS_MEMORY"] = memory
        for name in options.parts or parts:
            print(f"\n## {name}\n", flush=True)
            for line in parts[name](setup):
                print(line, flush=True)


if __name__ == "__main__":
    main()
