"""The `ashdsl` command."""

from __future__ import annotations

import gc
import importlib
import signal
import sys
from types import FrameType
from typing import Any, NoReturn

import click

from ashdsl.cli import console
from ashdsl.cli.trouble import INTERRUPTED, diagnose
from ashdsl.wording.language import language, said
from ashdsl.wording.phrases import phrase

# Each is the `command` of the module `ashdsl.cli.NAME`, which is imported only when it is run.
COMMANDS = {
    "build": phrase("Compile, test, check parity, measure, classify, and write generated/."),
    "check": phrase("Show a spec's errors and warnings."),
    "run": phrase("Play once: by commands, by a policy, or in the terminal."),
    "measure": phrase("Measure a study, sweep, tournament, impact, loop or rounds."),
    "review": phrase("Compare each variant, or the spec with a commit."),
    "verify": phrase("Check in depth that the targets agree after every command."),
    "record": phrase("Save a study's playthroughs for replay."),
    "explore": phrase("Search for what can happen, how, and how likely it is."),
    "tune": phrase("Find the smallest change that meets a study's thresholds."),
    "init": phrase("Start a project from a template."),
    "report": phrase("Write one HTML file with every table and chart."),
    "serve": phrase("Serve the prototype and the report, updated at each save."),
    "lines": phrase("List the texts for translators and voice actors."),
    "fmt": phrase("Lay out specs in the one layout."),
    "lsp": phrase("The language server, for editors."),
}

_signals_received: list[int] = []


class Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        if language() == "zh":
            from ashdsl.cli import chinese

            chinese.install()
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            from ashdsl.diagnostics import nearest

            guess = nearest(cmd_name, COMMANDS)
            ctx.fail(
                said(
                    phrase("There is no command `{cmd_name}`.", cmd_name=cmd_name)
                    + (phrase(" Did you mean `{guess}`?", guess=guess) if guess else "")
                )
            )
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
            console.say(phrase("\nInterrupted. No file was left half written."))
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
    console.say(phrase("Terminated. No file was left half written."))
    sys.exit(128 + number)


def main() -> None:
    console.prepare()
    # Trees and modules have few cycles, and looking for them every 700 objects slows each start.
    gc.set_threshold(100_000)
    signal.signal(signal.SIGTERM, _terminate)
    ashdsl(prog_name="ashdsl")
