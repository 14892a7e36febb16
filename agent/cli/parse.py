"""`deixis parse`: one meaning for each line."""

from pathlib import Path

from agent.cli.lines import input_lines, print_json
from agent.files.world import read_world
from agent.skills.catalog import grammar_of, with_builtins


def parse_lines(world: Path | None) -> None:
    setting = read_world(world) if world else None
    grammar = grammar_of(with_builtins(setting.skills if setting else ()))
    for line in input_lines():
        print_json(grammar.parse(line, setting.scene.world.index if setting else ()).to_json())
