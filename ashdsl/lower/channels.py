"""Channels: their charges, their limits and the ledger."""

from __future__ import annotations

from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Phase
from ashdsl.ir.build import FALSE, assign, call, do, entry, give, increase, op, record, when
from ashdsl.ir.program import Address, Life, Variable
from ashdsl.lower.expressions import COMPARISONS
from ashdsl.lower.rules import called_body
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import lowered
from ashdsl.lower.unit import Unit
from ashdsl.model import spec as model


def lower_channels(unit: Unit) -> None:
    for signal in unit.spec.signals:
        if signal.name in unit.signals:
            _lower_signal(unit, signal)
    body = Body(unit, unit.name("limit_met"))
    lines: list[ir.Stmt] = []
    for channel in unit.spec.channels:
        if limit := channel.limit:
            lines += when(
                op(COMPARISONS[limit.operator], unit.storage.accounts[channel.name], body.expr(limit.bound)),
                assign(unit.machine.ending, unit.storage.named("ending", channel.name)),
                assign(unit.machine.phase, Phase.OVER),
                give(True),
            )
    if lines:
        body.finish([*lines, give(False)], ir.BOOL)


def _lower_signal(unit: Unit, signal: model.Signal) -> None:
    body = called_body(unit, ("signal", signal.name), None, unit.name("emit", signal.name))
    value = body.parameter("value", lowered(signal.type)) if signal.type else None
    lines: list[ir.Stmt] = []
    for channel in unit.spec.channels:
        for charge in channel.charges:
            if charge.signal != signal.name:
                continue
            if charge.argument and value:
                lines.append(ir.Let(body.bind(charge.argument), value))
            amount = body.hold(body.expr(charge.amount), "amount", lines)
            site = body.site(charge.span)
            lines += [
                increase(unit.storage.accounts[name], amount, site) for name in (channel.name, charge.name)
            ]
    body.finish(lines)


def limit_met(unit: Unit) -> ir.Expr:
    """Tests the limits, and ends the playthrough if one is met."""
    has_limits = any(channel.limit for channel in unit.spec.channels)
    return call(unit.name("limit_met"), result=ir.BOOL) if has_limits else FALSE


def start_of(unit: Unit, channel: model.Channel) -> ir.Global:
    start = Variable("start", ir.INT, Life.GAME, Address("channelStarts", channel.name))
    return unit.storage.once(start, channel.name)


def _running_totals(unit: Unit) -> list[tuple[str, ir.Global, ir.Global]]:
    """What a ledger row shows the growth of: its column, its total, and that total before the fight."""
    charges = [charge.name for channel in unit.spec.channels for charge in channel.charges]
    totals = [("rejects", unit.machine.rejects), *((name, unit.storage.accounts[name]) for name in charges)]
    return [
        (
            name,
            total,
            unit.storage.once(Variable("before", ir.INT, Life.HISTORY, Address("beforeFight", name)), name),
        )
        for name, total in totals
    ]


def open_ledger_row(unit: Unit) -> list[ir.Stmt]:
    return [assign(before, total) for _, total, before in _running_totals(unit)]


def close_ledger_row(unit: Unit) -> ir.Stmt:
    machine = unit.machine
    row = record(
        [
            ("encounter", machine.encounter),
            ("won", machine.won),
            *((name, op("sub", total, before)) for name, total, before in _running_totals(unit)),
            *((channel.name, unit.storage.accounts[channel.name]) for channel in unit.spec.channels),
            ("crossed", entry("ending", machine.ending)),
        ]
    )
    return do("push", machine.ledger, row)
