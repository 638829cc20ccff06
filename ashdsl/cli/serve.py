"""`ashdsl serve`."""

from __future__ import annotations

import contextlib
import time
from pathlib import Path

import click

from ashdsl.analysis.runner import Runner, require_affordable
from ashdsl.cli import console, options, report
from ashdsl.cli.trouble import diagnose
from ashdsl.cli.workers import open_runner
from ashdsl.diagnostics import InputError
from ashdsl.harness.kernel import Target
from ashdsl.pipeline.building.built import FILES, Built
from ashdsl.pipeline.building.watching import Superseded, Watch
from ashdsl.pipeline.commands.reporting import Reporter
from ashdsl.pipeline.commands.server import DEFAULT_PORT, Site, serving
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.storage.layout import PROTOTYPE, REPORT
from ashdsl.wording.language import said
from ashdsl.wording.phrases import phrase


@click.command()
@options.spec
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"By default {DEFAULT_PORT}, or any that is free."
)
@click.option("--open", "opens", is_flag=True, help="Open the prototype in the browser.")
@report.states
@options.flags("target", "jobs")
def command(flags: options.Flags, path: Path, port: int | None, opens: bool, states: int) -> None:
    """Serve the prototype and the report of SPEC on this machine, and update them at each save."""
    if not path.is_file():
        raise InputError(*Compilation.open(path).checked.diagnostics)
    site, watch = Site([PROTOTYPE, REPORT]), Watch([path])
    with serving(site, port) as address, open_runner(flags) as runner:
        console.show(
            phrase(
                "Prototype: {address}/{prototype}\nReport:    {address}/{report}\n",
                address=address,
                prototype=PROTOTYPE,
                report=REPORT,
            )
        )
        console.say(phrase("Both update when you save. Ctrl-C stops."))
        if opens:
            click.launch(f"{address}/{PROTOTYPE}")
        while True:
            watch.wait()
            with contextlib.suppress(Superseded):
                _update(site, watch, watch.interrupting(runner), path, flags.target, states)


def _update(site: Site, watch: Watch, runner: Runner, path: Path, target: Target | None, states: int) -> None:
    site.outdated = frozenset(site.names)
    try:
        built = Built(runner, Compilation.open(path, target=target, read=watch.begin(path).read))
        built.compilation.require_sound()
        require_affordable(built.run_counts)
        site.error = ""
        site.publish(PROTOTYPE, FILES[PROTOTYPE](built))
        reporter = Reporter(built, PROTOTYPE)
        report = reporter.report()
        watch.require_fresh()
        site.publish(REPORT, report.html(PROTOTYPE))
        # A search is slow and cannot be interrupted, so it comes last.
        watch.require_fresh()
        site.publish(REPORT, reporter.explored(report, states).html(PROTOTYPE))
    except Superseded:
        raise
    except Exception as error:
        diagnostics, _ = diagnose(error)
        site.error = "\n\n".join(said(diagnostic.render()) for diagnostic in diagnostics)
        console.complain(diagnostics)
        console.say(phrase("[{strftime}] The pages stay as they were.", strftime=time.strftime("%H:%M:%S")))
    else:
        console.complain(report.failures)
        console.say(phrase("[{strftime}] The pages are up to date.", strftime=time.strftime("%H:%M:%S")))
