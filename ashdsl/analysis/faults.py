"""Explains a fault: its line, the calls that led there, and the command that repeats it."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from ashdsl import builtins
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.diagnostics import Diagnostic, Note, Span
from ashdsl.harness.summary import RunFault
from ashdsl.harness.trace import Fault, Playthrough, Trace
from ashdsl.wording.phrases import phrase

MOST_CALLS_SHOWN = 8
MOST_STEPS_REPLAYED = 20_000


class Abandoned(Exception):
    """Faults left nothing to report but themselves."""

    def __init__(self, *failures: Diagnostic) -> None:
        super().__init__(*failures)
        self.failures = list(failures)

    def __str__(self) -> str:
        return "\n".join(failure.render() for failure in self.failures)


def fault_cause(subject: Subject, code: str, site: str) -> tuple[str, str]:
    """What happened; and for a limit, what to do about it."""
    limit = subject.limit(site) if code == "limit" else None
    return limit.value if limit else (builtins.FAULTS.get(code, code), "")


def explain_fault(
    runner: Runner,
    subject: Subject,
    playthrough: Playthrough,
    fault: Fault | RunFault,
    where: str,
    trace: Trace | None = None,
) -> Diagnostic:
    code, place = fault.code, subject.site(fault.site)
    scene = next((scene.name for scene in subject.spec.scenes if scene.span == place), None)
    cause, advice = fault_cause(subject, code, fault.site)
    message = phrase("A run faults {where}: {cause} ({code})", where=where, cause=cause, code=code)
    repeat = phrase("Repeat it with")
    calls: Sequence[str] = ()
    # A scene that never ends is its own explanation, and would be slow to play again.
    is_limit = scene is None and code == "limit"
    if is_limit and (start := _start_of_long_run(runner, subject, playthrough, trace)):
        message += phrase(", after more than {most:,} commands", most=MOST_STEPS_REPLAYED)
        scene = start.status.scene
    elif scene is None:
        trace = trace or runner.pool.play(subject.kernel(), playthrough)
        scene = trace.status.scene if trace.status.fault else None
        if not trace.fault:
            repeat = phrase("The fault is in a metric. See the run with")
        elif len(trace.steps) <= MOST_STEPS_REPLAYED:
            # Only the Python target keeps the calls that are under way.
            is_slow = any(map(subject.spec.searches, playthrough.policies))
            sent = playthrough.scripted(step.command for step in trace.steps) if is_slow else playthrough
            again = runner.pool.play(subject.kernel("py"), sent).fault
            calls = again.calls if again else ()
    message += phrase(", in scene `{scene}`.", scene=subject.spec.scene_title(scene)) if scene else "."
    advice = advice and advice + "\n       "
    fix = phrase(
        "{advice}{repeat}: {command}", advice=advice, repeat=repeat, command=subject.command_line(playthrough)
    )
    return Diagnostic("FAULT", message, place, fix, notes=_call_notes(subject, calls, place))


def _start_of_long_run(
    runner: Runner, subject: Subject, playthrough: Playthrough, trace: Trace | None
) -> Trace | None:
    """Shows where a run goes round, at a small part of the cost of tracing a million commands."""
    if trace:
        return trace if len(trace.steps) > MOST_STEPS_REPLAYED else None
    commands = next(runner.pool.recordings(subject.kernel(), [playthrough])).commands
    if len(commands) <= MOST_STEPS_REPLAYED:
        return None
    return runner.pool.play(subject.kernel(), playthrough.scripted(commands[:MOST_STEPS_REPLAYED]))


def _call_notes(subject: Subject, calls: Sequence[str], place: Span | None) -> tuple[Note, ...]:
    """Innermost first; a rule that calls itself is shown once."""
    notes: list[Note] = []
    spans = filter(None, map(subject.site, reversed(calls)))
    for index, (span, group) in enumerate(itertools.groupby(spans)):
        depth = len(list(group))
        is_shown = not index and place and (span.source, span.line) == (place.source, place.line)
        if depth > 1 or not is_shown:
            message = phrase("called from `{code}`" if index else "inside `{code}`", code=span.text)
            notes.append(
                Note(message + (phrase(", {depth} calls deep", depth=depth) if depth > 1 else ""), span)
            )
    return tuple(notes[:MOST_CALLS_SHOWN])
