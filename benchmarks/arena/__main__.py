"""How many of RoboCup's generated commands reach the right end state or answer in a simulated arena.

python -m benchmarks.arena FOLDER COMMANDS [--map FILE] [--seed N] [--failures]
"""

import argparse
import tempfile
from pathlib import Path

from agent.arena.reading import read_arena
from benchmarks.arena.referee import Referee


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the arena's markdown files")
    parser.add_argument("commands", type=Path, help="the generator's output, a command on each line")
    parser.add_argument("--map", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--failures", action="store_true")
    options = parser.parse_args()
    commands, right = options.commands.read_text(encoding="utf-8").strip().splitlines(), 0
    with tempfile.TemporaryDirectory() as scratch:
        referee = Referee(read_arena(options.folder), options.map, Path(scratch))
        for index, command in enumerate(commands):
            failed, turn = referee.judge(command, options.seed * len(commands) + index)
            right += not failed
            if failed and options.failures:
                print(f"{command}\n    not: {'; '.join(failed)}\n    said: {turn.reply}")
    print(f"{right} of {len(commands)} commands right ({right / len(commands):.3f})")


if __name__ == "__main__":
    main()
