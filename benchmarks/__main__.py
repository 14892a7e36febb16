"""Runs every benchmark that needs no outside data, one after another: python -m benchmarks [NAME ...]"""

import argparse
import subprocess
import sys
from pathlib import Path

ARENA = Path(__file__).parents[1] / "tests" / "agent" / "arena" / "files"
ARGUMENTS: dict[str, list[Path]] = {
    "turns": [],
    "language": [],
    "references": [],
    "frames": [],
    "few_teachings": [],
    "places": [],
    "places_speed": [],
    "kills": [],
    "arena": [ARENA, ARENA / "commands.txt"],
    "hearing": [],
    "stopping": [],
    "tabletop": [],
    "beliefs": [],
    "beliefs_load": [],
    "console": [],
    "limits": [],
    "flood": [],
    "soak": [],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(ARGUMENTS)}. Default: all")
    failed = []
    for name in parser.parse_args().names or ARGUMENTS:
        print(f"\n== {name}", flush=True)
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *ARGUMENTS.get(name, [])]).returncode:
            failed.append(name)
    sys.exit(f"failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
