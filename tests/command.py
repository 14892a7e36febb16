"""Runs the `deixis` command in a process of its own, as a user does."""

import json
import subprocess
import sys

DEIXIS = [sys.executable, "-m", "agent"]


def run(*arguments, lines=()):
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.run([*DEIXIS, *map(str, arguments)], input=text, capture_output=True, text=True, timeout=500)


def records(*arguments, lines=()):
    """The JSON lines of a run that must succeed."""
    done = run(*arguments, lines=lines)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def complaint(*arguments, lines=()):
    """The one line of a run that must be refused."""
    done = run(*arguments, lines=lines)
    assert done.returncode == 2, done.stderr
    (line,) = done.stderr.splitlines()
    return line
