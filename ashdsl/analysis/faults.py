"""Explains a fault: its line, the calls that led there, and the command that repeats it."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from ashdsl import builtins
from ashdsl.analysis.bench import Bench, Subject
from ashdsl.diagnostics import Diagnostic, Note
from ashdsl.harness.trace import Playthrough, Trace

MOST_CALLS_SHOWN = 8
MOST_STEPS_REPLAYED = 20_000
LIMITS = (
    f"One command may take {builtins.MAX_STEPS:,} loop turns, calls and scene entries, and go "
    f"{builtins.MAX_DEPTH} calls deep; a run may have {builtins.MAX_PIECES:,} pieces, "
    f"{builtins.MAX_FIGHTS:,} fights and {builtins.MAX_COMMANDS:,} commands. Look for what never stops."
)


class Abandoned(Exception):
    """Faults left nothing to report but themselves."""

    def __init__(self, *failures: Diagnostic) -> None:
        super().__init__(*failures)
        self.failures = failures

    def __str__(self) -> str:
        return "\n".join(failure.render() for failure in self.failures)


def explain_fault(
    bench: Bench,
    subject: Subject,
    playthrough: Playthrough,
    code: str,
    site: int,
    where: str,
    trace: Trace | None = None,
) -> Diagnostic:
    trace = trace or bench.pool.play(subject.kernel(), playthrough)
    calls: Sequence[str] = ()
    if trace.fault and len(trace.steps) <= MOST_STEPS_REPLAYED:
        # Only the Python target keeps the calls that are under way.
        fault = bench.pool.play(subject.kernel("py"), playthrough).fault
        calls = fault.calls if fault else ()
    message = f"A run faults {where}: {builtins.FAULTS.get(code, code)} ({code})"
    if trace.status.fault:
        message += f", in scene `{trace.status.scene}`" if trace.status.scene else ""
        message += f", after {len(trace.steps):,} commands" if len(trace.steps) > 1 else ""
    advice = f"{LIMITS}\n       " if code == "limit" else ""
    repeat = "Repeat it with" if trace.fault else "The fault is in a metric. See the run with"
    return Diagnostic(
        "FAULT",
        f"{message}.",
        subject.site(site),
        f"{advice}{repeat}: {subject.command_line(playthrough)}",
        notes=_call_notes(subject, calls),
    )


def _call_notes(subject: Subject, calls: Sequence[str]) -> tuple[Note, ...]:
    """Innermost first; a rule that calls itself is shown once."""
    notes: list[Note] = []
    for name, group in itertools.groupby(reversed(calls)):
        if span := subject.site(name):
            depth = len(list(group))
            verb = "called from" if notes else "inside"
            notes.append(Note(f"{verb} `{name}`" + (f", {depth} calls deep" if depth > 1 else ""), span))
    return tuple(notes[:MOST_CALLS_SHOWN])
