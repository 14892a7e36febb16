"""`deixis chat`: at a terminal, live from a pipe, or as a script."""

import sys
from contextlib import ExitStack, suppress

from platformdirs import user_state_path

from agent.cli.lines import input_lines
from agent.cli.session import Options, Session

GREETING = 'Try "bring me the cup" or "help". "stop" or Ctrl-C halts the robot, and Ctrl-D leaves.'


def run(options: Options, live: bool) -> None:
    terminal = sys.stdin.isatty()
    with Session(options, realtime=live or terminal, speak_by_default=terminal) as session:
        if terminal:
            _converse(session, keep_history=not options.dry_run)
            return
        for line in input_lines():
            session.echo(line)
            turn = session.agent.submit(line)
            if not live:
                turn.result()
        session.agent.wait()


def _converse(session: Session, keep_history: bool) -> None:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.application import create_app_session
    from prompt_toolkit.history import FileHistory, History, InMemoryHistory
    from prompt_toolkit.output import create_output
    from prompt_toolkit.patch_stdout import patch_stdout

    history: History = InMemoryHistory()
    with suppress(OSError):
        if keep_history:
            path = user_state_path("deixis", ensure_exists=True) / "history"
            path.touch(mode=0o600)
            history = FileHistory(path)
    print(GREETING, file=sys.stderr)
    # With standard output redirected, the prompt goes to standard error, and the replies need not be drawn above it.
    on_screen = sys.stdout.isatty()
    with create_app_session(output=create_output(sys.stdout if on_screen else sys.stderr)), ExitStack() as screen:
        if on_screen:
            screen.enter_context(patch_stdout())
        prompt: PromptSession[str] = PromptSession("you> ", history=history)
        while True:
            try:
                line = prompt.prompt()
            except KeyboardInterrupt:
                line = "stop"
            except EOFError:
                return
            if line.strip().lower() in ("quit", "exit"):
                return
            session.agent.submit(line)
