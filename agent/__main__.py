"""`python -m agent` is the `deixis` command."""

from agent.cli import main

main()
