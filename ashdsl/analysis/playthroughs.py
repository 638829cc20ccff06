"""One playthrough as a result, and a spec's own tests."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from ashdsl.analysis.faults import explain_fault
from ashdsl.analysis.result import Notice, Result, Row, counted
from ashdsl.analysis.runner import Runner, Subject
from ashdsl.analysis.standings import Rivals
from ashdsl.diagnostics import Diagnostic
from ashdsl.harness.kernel import Tunables
from ashdsl.harness.trace import Channel, Playthrough, Trace
from ashdsl.model.spec import Spec, Test
from ashdsl.wording.phrases import phrase


def changed_fields(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    absent = object()
    return sorted(key for key in {*before, *after} if before.get(key, absent) != after.get(key, absent))


def journey_fields(spec: Spec) -> set[str]:
    """The digest's keys that outlast a fight. The others are the game's."""
    return {item.name for item in (*spec.globals, *spec.zones)} | {"ending", "rejects"}


def question_text(seat: str | None, asking: str, prompt: str | None) -> str:
    """Without a prompt, a question goes by the name of its first choice."""
    question = prompt or phrase("`{name}`", name=asking)
    pattern = phrase("{seat} is asked: {question}") if seat else phrase("The player is asked: {question}")
    return phrase(pattern, question=question, **({"seat": seat} if seat else {}))


def ledger_columns(spec: Spec) -> list[str]:
    charges = [charge.name for channel in spec.channels for charge in channel.charges]
    return ["encounter", "won", "rejects", *charges, *(channel.name for channel in spec.channels), "crossed"]


def run_result(runner: Runner, subject: Subject, playthrough: Playthrough, trace: Trace) -> Result:
    status = trace.status
    firsts = Rivals.of(subject, playthrough.tunables).firsts(status.won, status.ranks) if status.ended else []
    summary: dict[str, Any] = {
        "digest": json.loads(trace.digest) if trace.digest else None,
        "ending": status.ending,
        "rejects": status.rejects,
        "broken": list(status.broken),
        "fault": trace.fault.code if trace.fault else None,
        "text": [str(line) for line in trace.lines],
        "channels": {channel.name: _account(channel) for channel in status.channels},
        "seed": playthrough.seed,
        "phase": status.phase,
        "scene": status.scene,
        "won": status.won,
        "ranks": status.ranks,
        "winner": firsts[0] if len(firsts) == 1 else None,
        "active": status.active,
        "asking": status.asking,
        "prompt": trace.prompt,
        "commands": [step.command for step in trace.steps],
        "reasons": [step.reason for step in trace.steps],
    }
    warnings = [
        Notice("BROKEN_INVARIANT", phrase("Invariant `{name}` was broken.", name=name), {"invariant": name})
        for name in status.broken
    ]
    if status.phase == "blocked":
        message = phrase(
            "The run at seed {seed} cannot go on from scene `{scene}`.",
            seed=playthrough.seed,
            scene=status.scene,
        )
        warnings.append(Notice("BLOCKED", message, {"scene": status.scene, "seed": playthrough.seed}))
    if (ignored := len(playthrough.commands) - len(trace.steps)) > 0 and not trace.fault:
        warnings.append(
            Notice(
                "IGNORED_COMMANDS",
                phrase("Ignored {commands} after the end.", commands=counted(ignored, "command")),
            )
        )
    policy = (
        phrase(", policy {policies}", policies=", ".join(playthrough.policies))
        if playthrough.policies
        else ""
    )
    caption = phrase("seed {seed}{policy}", seed=playthrough.seed, policy=policy)
    notes = [_account_text(channel) for channel in status.channels]
    failures = _failures(runner, subject, playthrough, trace)
    columns, rows = ledger_columns(subject.spec), list(status.ledger)
    return Result("run", playthrough.entry, columns, rows, summary, caption, notes, warnings, failures)


def _failures(runner: Runner, subject: Subject, playthrough: Playthrough, trace: Trace) -> list[Diagnostic]:
    test = next((test for test in subject.spec.tests if test.name == playthrough.test), None)
    if trace.fault:
        where = (
            phrase("in test `{name}`", name=test.name)
            if test
            else phrase("at seed {seed}", seed=playthrough.seed)
        )
        return [explain_fault(runner, subject, playthrough, trace.fault, where, trace)]
    if test is None:
        return []
    return [
        Diagnostic(
            "TEST_FAILED",
            phrase(
                "Test `{name}` fails: this does not hold. The digest is {digest}",
                name=test.name,
                digest=trace.digest,
            ),
            expect.span,
            phrase("See each step with: {command}", command=subject.command_line(playthrough)),
        )
        for expect, holds in zip(test.expects, trace.expects, strict=True)
        if not holds
    ]


def _account(channel: Channel) -> Row:
    charged = sum(map(abs, channel.charges.values()))
    shares = {
        name: 1000 * abs(total) // charged if charged else None for name, total in channel.charges.items()
    }
    return {
        "value": channel.value,
        "sharePermille": shares,
        "lossesToExhaust": _losses_to_exhaust(channel),
        "start": channel.start,
        "operator": channel.operator,
        "limit": channel.limit,
    }


def _losses_to_exhaust(channel: Channel) -> int | None:
    if channel.limit is None:
        return None
    towards = 1 if channel.operator == ">=" else -1
    room, stride = towards * (channel.limit - channel.start), towards * (channel.per_loss or 0)
    return 0 if room <= 0 else -(-room // stride) if stride > 0 else None


def _account_text(channel: Channel) -> str:
    account = _account(channel)
    text = phrase("{name} is {value}", name=channel.name, value=channel.value)
    text += (
        phrase(" (limit {operator} {limit})", operator=channel.operator, limit=channel.limit)
        if channel.operator
        else ""
    )
    if shares := [f"{name} {share}" for name, share in account["sharePermille"].items() if share is not None]:
        text += phrase("; per mille, {shares}", shares=", ".join(shares))
    if losses := account["lossesToExhaust"]:
        text += phrase(
            "; {count:,} loss alone would exhaust it"
            if losses == 1
            else "; {count:,} losses alone would exhaust it",
            count=losses,
        )
    return text + "."


def playthrough_of_test(subject: Subject, test: Test) -> Playthrough:
    tunables = cast(Tunables, {**subject.tunables, **test.pins})
    return Playthrough(test.entry, test.seed, tunables, test.commands, test.policies, test.name)


@dataclass(frozen=True)
class TestOutcome:
    name: str
    digest: str | None
    failures: list[Diagnostic]


def run_tests(runner: Runner, subject: Subject) -> list[TestOutcome]:
    outcomes = []
    for test in subject.spec.tests:
        playthrough = playthrough_of_test(subject, test)
        trace = runner.pool.play(subject.kernel(), playthrough)
        outcomes.append(TestOutcome(test.name, trace.digest, _failures(runner, subject, playthrough, trace)))
    return outcomes
