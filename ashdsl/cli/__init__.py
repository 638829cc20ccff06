"""The `ashdsl` command."""

from __future__ import annotations

import gc
import importlib
import signal
import sys
from types import FrameType
from typing import NoReturn

import click

from ashdsl.cli import console
from ashdsl.cli.trouble import INTERRUPTED, diagnose

# Each is the `command` of the module `ashdsl.cli.NAME`, which is imported only when it is run.
COMMANDS = {
    "build": "Compile, test, check parity, measure, classify, and write generated/.",
    "check": "Show a spec's errors and warnings.",
    "run": "Play once: by commands, by a policy, or in the terminal.",
    "measure": "Measure a study, sweep, tournament, impact, loop or rounds.",
    "review": "Compare each variant, or the spec with a commit.",
    "verify": "Check in depth that the targets agree after every command.",
    "record": "Save a study's playthroughs for replay.",
    "explore": "Search for what can happen, how, and how likely it is.",
    "tune": "Find the smallest change that meets a study's thresholds.",
    "init": "Start a project from a template.",
    "report": "Write one HTML file with every table and chart.",
    "serve": "Serve the prototype and the report, updated at each save.",
    "lines": "List the texts for translators and voice actors.",
    "fmt": "Lay out specs in the one layout.",
    "lsp": "The language server, for editors.",
}

_signals_received: list[int] = []


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            from ashdsl.diagnostics import nearest

            guess = nearest(cmd_name, COMMANDS)
            ctx.fail(f"There is no command `{cmd_name}`." + (f" Did you mean `{guess}`?" if guess else ""))
        command: click.Command = importlib.import_module(f"ashdsl.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, BrokenPipeError):
            raise
        except (KeyboardInterrupt, click.Abort):
            # The file watcher turns whatever a signal's handler raises into KeyboardInterrupt.
            if _signals_received:
                ctx.exit(128 + _signals_received[0])
            console.say("\nInterrupted. No file was left half written.")
            ctx.exit(INTERRUPTED)
        except Exception as error:
            diagnostics, code = diagnose(error)
            console.complain(diagnostics)
            ctx.exit(code)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="ashdsl", prog_name="ashdsl")
def ashdsl() -> None:
    """Write a game's rules once, and see what each change does to it."""


def _terminate(number: int, frame: FrameType | None) -> NoReturn:
    _signals_received.append(number)
    # Unwinding stops the workers and removes unfinished files.
    console.say("Terminated. No file was left half written.")
    sys.exit(128 + number)


def main() -> None:
    console.prepare()
    # Trees and modules have few cycles, and looking for them every 700 objects slows each start.
    gc.set_threshold(100_000)
    signal.signal(signal.SIGTERM, _terminate)
    ashdsl(prog_name="ashdsl")
