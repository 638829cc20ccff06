"""`ashdsl run`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click
from click.core import ParameterSource

from ashdsl.analysis.playthroughs import playthrough_of_test, run_result
from ashdsl.analysis.standings import Rivals
from ashdsl.cli import console, options, output
from ashdsl.cli.workers import open_runner
from ashdsl.pipeline.commands import requests
from ashdsl.pipeline.commands.names import lookup
from ashdsl.pipeline.compiling.targets import PLAY_TARGET
from ashdsl.report.layouts import lay_out
from ashdsl.report.terminal import printable
from ashdsl.report.transcript import follow, outcome_text, transcript
from ashdsl.wording.language import said
from ashdsl.wording.phrases import clauses, joined, phrase


@click.command()
@options.spec
@click.argument("entry", required=False)
@click.option("--seed", type=int, default=1, show_default=True, help="The seed of the dice.")
@click.option("--commands", metavar='"p0 e"', help="Send these commands.")
@click.option(
    "--policy", metavar="NAME", help="Let a policy play, after any --commands; a,b gives each seat one."
)
@click.option("--test", metavar="NAME", help="Play one of the spec's tests, and check what it expects.")
@click.option(
    "--language", metavar="TAG", help="Show the spec's texts in this language, such as zh or pt-BR."
)
@options.flags("settings", "variants", "target")
@options.formats("svg")
def command(
    flags: options.Flags,
    path: Path,
    entry: str | None,
    seed: int,
    commands: str | None,
    policy: str | None,
    test: str | None,
    language: str | None,
) -> None:
    """Play ENTRY once. With no --commands, --policy or --test, you play it in the terminal."""
    has_seed = click.get_current_context().get_parameter_source("seed") != ParameterSource.DEFAULT
    is_scripted = commands is not None or policy is not None
    if test is not None and (is_scripted or entry or has_seed):
        raise click.UsageError(
            said(phrase("A test has its own entry, seed and commands; give --test without them."))
        )
    is_interactive = test is None and not is_scripted
    for_people = flags.format == "table"

    with open_runner(options.Flags(target=flags.target or PLAY_TARGET), warm=1) as runner:
        compilation = flags.open(path)
        spec = compilation.spec
        if test is None:
            words = requests.split_commands(commands or "")
            playthrough = requests.playthrough_of(compilation, entry, seed, words, policy)
        else:
            tests = {each.name: each for each in spec.tests}
            playthrough = playthrough_of_test(compilation, lookup("test", test, tests))
        playthrough = replace(playthrough, language=requests.choose_language(spec, language))
        kernel = compilation.kernel()
        if is_interactive:
            from ashdsl.cli.play import Sitting

            sent = Sitting(runner.pool, compilation, playthrough, on_stdout=for_people).play()
            playthrough = replace(playthrough, commands=sent)
        trace = runner.pool.play(kernel, playthrough)
        result = run_result(runner, compilation, playthrough, trace)
        result = requests.with_input_warnings(runner, result, compilation)
        if not for_people:
            output.finish(result, flags.format, compilation)
            return
        page, rivals = lay_out(result), Rivals.of(compilation, playthrough.tunables)
        if is_interactive:
            again = phrase("To play it again: {command}", command=compilation.command_line(playthrough))
            lines = ["", printable(outcome_text(spec, rivals, trace)), again]
        else:
            moments = follow(runner.pool, spec, kernel, playthrough, trace)
            lines = [
                clauses(page.title, page.caption),
                *transcript(spec, rivals, trace, moments, playthrough.language),
            ]

    console.show(joined("\n", *lines) + "\n")
    if result.rows or result.notes:
        console.show("\n" + output.terminal().page(replace(page, title="", caption="")))
    output.show_remarks(result, flags.format)
    if trace.digest is not None:
        console.show(f"{trace.digest}\n")
    output.exit_on_failure([result])
