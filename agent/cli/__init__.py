"""The `deixis` command."""

import logging
import signal
import sys

import typer

from agent.cli import commands
from agent.cli.startup import tune
from agent.discovery import modules_of
from agent.errors import DeixisError

OWN_OPTIONS = ("--help", "--install-completion", "--show-completion")

app = typer.Typer(
    help="An offline dialogue agent for service robots.",
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for _module in modules_of(commands.__name__):
    app.add_typer(_module.app)


def main() -> None:
    tune()
    logging.basicConfig(format="deixis: %(message)s")
    # Leaving by an exception lets the agent halt the robot first.
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_OPTIONS):
        arguments = ["console", *arguments]
    try:
        app(arguments, prog_name="deixis")
    except DeixisError as error:
        print(f"deixis: {error}", file=sys.stderr)
        sys.exit(2)
