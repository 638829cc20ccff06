"""The kernel's share of measuring: playing a study's runs, and the values that each run yields."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ashdsl.builtins import MAX_METRIC_ROWS, Limit
from ashdsl.ir import nodes as ir
from ashdsl.ir.abi import Phase
from ashdsl.ir.build import (
    Operand,
    assign,
    call,
    cell,
    do,
    either,
    entry,
    give,
    increase,
    number,
    op,
    record,
    run,
    switch,
    when,
    zero,
)
from ashdsl.ir.program import Life, Variable
from ashdsl.ir.types import PieceType, StackType, kind_of
from ashdsl.lower import census, games, seats, trials
from ashdsl.lower.digests import as_data
from ashdsl.lower.policies import play_out
from ashdsl.lower.sources import Pieces
from ashdsl.lower.statements import Body
from ashdsl.lower.storage import designs_table, stored
from ashdsl.lower.unit import Unit
from ashdsl.model import spec as model
from ashdsl.model import types

_NEED_HISTOGRAM = ("percentile", "entropy")


def lower_studies(unit: Unit) -> int:
    """Gives the most slots that a study can need."""
    most_slots = 0
    study, first, last = (ir.Local(ir.INT, name) for name in ("study", "first", "last"))
    plans, runs, samples = [], [], []
    for item in unit.spec.playable_studies.values():
        lowering, case = _Study(unit, item), unit.storage.named("study", item.name)
        most_slots = max(most_slots, lowering.first_aggregate + lowering.most_aggregates)
        plans.append((case, [give(call(lowering.plan(), result=ir.DATA))]))
        samples.append((case, [run(lowering.sample())]))
        if item.policies:
            runs.append((case, [run(lowering.runs(), first, last)]))
    unit.define("plan_study", switch(study, plans, [give(None)]), [study], ir.DATA)
    unit.define("run_study", switch(study, runs), [study, first, last])
    unit.define("sample_study", switch(study, samples), [study])
    return most_slots


def lower_tests(unit: Unit) -> None:
    cases = []
    for test in unit.spec.tests:
        body = Body(unit, unit.name("expect", test.name), declared=test.span)
        results = body.temporary("results", ir.DATA)
        lines: list[ir.Stmt] = [ir.Let(results, op("list"))]
        for expect in test.expects:
            lines += [*unit.prepare(), do("push", results, body.expr(expect))]
        body.finish([*lines, give(results)], ir.DATA)
        cases.append((unit.storage.named("test", test.name), [give(call(body.name, result=ir.DATA))]))
    asked = ir.Local(ir.INT, "test")
    unit.define("check_expects", switch(asked, cases, [give(None)]), [asked], ir.DATA)


class _Study:
    """Its slots are: finished runs, blocked ones by scene, invariants, branches, census, an impact's
    hash of each run, and aggregates."""

    def __init__(self, unit: Unit, study: model.Study) -> None:
        self.unit = unit
        self.study = study
        self.invariants = unit.spec.game.invariants if unit.spec.game else ()
        story = next((story for story in unit.spec.stories if story.name == study.entry), None)
        branches = story.branch_names if story else []
        first_branch = unit.storage.index("branch", branches[0]) if branches else 0
        self.branches = range(first_branch, first_branch + len(branches))
        self.scenes = range(1, len(unit.storage.names["scene"]) if story else 1)
        self.first_broken = 2 + len(self.scenes)
        self.first_branch = self.first_broken + len(self.invariants)
        self.first_used = self.first_branch + len(branches)
        self.used = unit.census.marks if unit.census else range(0)
        self.hash_slot = self.first_used + len(self.used)
        self.is_hashed = study.role == "impact"
        self.first_aggregate = self.hash_slot + self.is_hashed

    def _each_row(
        self, body: Body, metric: model.Metric, visit: Callable[[Operand], list[ir.Stmt]]
    ) -> list[ir.Stmt]:
        rows = metric.rows
        if rows is None:
            return visit(None)
        row = body.bind(rows.local, never_none=True)
        restart = self.unit.restart_steps()
        if isinstance(rows, model.DesignRows):
            kept = when(body.optional(rows.where), *visit(op("design_name", row)))
            count = self.unit.playing if rows.kind == "seat" and self.unit.playing_count else None
            return [Pieces([body.storage.every[rows.kind]], count).each(body, row, (*restart, *kept))]
        lines = list(restart)
        low = body.hold(body.expr(rows.low), "low", lines)
        stop = body.hold(op("add", body.expr(rows.high), 1), "stop", lines)
        lines += body.fault_if(op("gt", op("sub", stop, low), MAX_METRIC_ROWS), Limit.ROWS, metric.span)
        kept = when(body.optional(rows.where), *visit(as_data(row, stored(rows.local.type))))
        return [*lines, ir.ForRange(row, low, stop, (*(restart if rows.where else ()), *kept))]

    def plan(self) -> str:
        unit, machine = self.unit, self.unit.machine
        body = Body(unit, unit.name("plan", self.study.name), declared=self.study.span)
        marks, rows, slot = (
            body.temporary("marks", ir.DATA),
            body.temporary("rows", ir.DATA),
            body.temporary("slot"),
        )

        def mark_each(kind: str, table: str, numbers: range) -> list[ir.Stmt]:
            at = body.temporary(table)
            mark = do("push", marks, op("list", kind, entry(table, at)))
            return [ir.ForRange(at, number(numbers.start), number(numbers.stop), (mark,))] if numbers else []

        lines = [
            *unit.set_overridden(False),
            # No run has been played, and a row or a constant may name a seat.
            *([run("reset")] if machine.active else []),
            ir.Let(marks, op("list", op("list", "runs", ""), op("list", "blocked", ""))),
            *mark_each("blocked", "scene", self.scenes),
            *(do("push", marks, op("list", "broken", invariant.name)) for invariant in self.invariants),
            *mark_each("branch", "branch", self.branches),
            *mark_each("used", census.TABLE, self.used),
            *([do("push", marks, op("list", "played", ""))] if self.is_hashed else []),
            ir.Let(rows, op("list")),
            ir.Let(slot, number(self.first_aggregate)),
        ]
        for metric in self.study.metrics:

            def describe(row: Operand, metric: model.Metric = metric) -> list[ir.Stmt]:
                constants = op("list", *map(body.expr, metric.constants))
                planned = record(metric=metric.name, row=row, slot=slot, constants=constants)
                return [
                    *unit.restart_steps(),
                    do("push", rows, planned),
                    increase(slot, len(metric.aggregates)),
                ]

            lines += self._each_row(body, metric, describe)
        sides = [("sides", unit.playing)] if self.study.rotated else []
        body.finish([*lines, give(record(sides, marks=marks, rows=rows, slots=slot))], ir.DATA)
        return body.name

    def sample(self) -> str:
        unit, machine = self.unit, self.unit.machine
        body = Body(unit, unit.name("sample", self.study.name), declared=self.study.span)
        finished = [*unit.set_overridden(False), *self._aggregates(body), do("observe", 0, machine.run)]
        finished[:0] = [assign(machine.sampling, True)] if unit.is_hasty else []
        blocked = do("observe", op("add", machine.scene, 1), machine.run)
        lines = when(op("eq", machine.phase, Phase.OVER), *finished, otherwise=[blocked])
        for slot, invariant in enumerate(self.invariants, self.first_broken):
            lines += when(games.broken_flag(unit, invariant), do("observe", slot, machine.run))
        if self.branches:
            branch = body.temporary("branch")
            seen = do("observe", op("add", branch, self.first_branch - self.branches.start), machine.run)
            was_taken = when(op("ne", cell(unit.storage.taken(), branch), 0), seen)
            lines.append(
                ir.ForRange(branch, number(self.branches.start), number(self.branches.stop), tuple(was_taken))
            )
        if unit.census and machine.active:
            lines += when(machine.ended, *self._mark_first(body, unit.census))
        if unit.census:
            lines += unit.census.observed(body.temporary("mark"), self.first_used)
        body.finish(lines)
        return body.name

    def _mark_first(self, body: Body, marks: census.Census) -> list[ir.Stmt]:
        unit, index, first = self.unit, body.temporary("seat"), body.temporary("first")
        is_first = op("eq", seats.rank(unit, seats.seat_at(unit, index)), 1)
        turn = when(is_first, assign(first, either(op("lt", first, 0), op("add", index, 1), 0)))
        each = ir.ForRange(index, number(0), unit.playing, (*unit.restart_steps(), *turn))
        return [*unit.set_overridden(False), ir.Let(first, number(-1)), each, marks.ranked(first)]

    def _aggregates(self, body: Body) -> list[ir.Stmt]:
        """Evaluates them all before it observes any, since a run that faults leaves nothing."""
        if any(metric.rows for metric in self.study.metrics):
            return self._staged_aggregates(body)
        evaluate: list[ir.Stmt] = []
        observe: list[ir.Stmt] = []
        aggregates = [item for metric in self.study.metrics for item in metric.aggregates]
        for slot, aggregate in enumerate(aggregates, self.first_aggregate):
            evaluate += self.unit.restart_steps()
            counts = body.hold(body.expr(aggregate.where), "counts", evaluate) if aggregate.where else None
            value = _observed(body, aggregate)
            value = body.hold(either(counts, value, 0) if counts else value, aggregate.name, evaluate)
            observe += when(counts, *_observe(slot, value, aggregate.name in _NEED_HISTOGRAM))
        return [*evaluate, *observe]

    def _staged_aggregates(self, body: Body) -> list[ir.Stmt]:
        slot = body.temporary("slot")
        stages = {
            how: body.storage.once(
                Variable("to", StackType(ir.INT, 2 * self.most_aggregates)), how, self.study.name
            )
            for how in ("observe", "tabulate")
        }
        lines = [
            *(do("clear", stage) for stage in stages.values()),
            ir.Let(slot, number(self.first_aggregate)),
        ]
        for metric in self.study.metrics:

            def evaluate(_: Operand, metric: model.Metric = metric) -> list[ir.Stmt]:
                turn: list[ir.Stmt] = []
                for aggregate in metric.aggregates:
                    stage = stages["tabulate" if aggregate.name in _NEED_HISTOGRAM else "observe"]
                    counts = body.optional(aggregate.where)
                    kept = when(
                        counts, do("push", stage, _observed(body, aggregate)), do("push", stage, slot)
                    )
                    turn += [*self.unit.restart_steps(), *kept, increase(slot)]
                return turn

            lines += self._each_row(body, metric, evaluate)
        for how, stage in stages.items():
            pair = body.temporary("pair")
            value, where = (cell(stage, op("add", op("mul", pair, 2), at)) for at in range(2))
            each = _observe(where, value, how == "tabulate")
            lines.append(ir.ForRange(pair, number(0), op("div", op("size", stage), 2), each))
        return lines

    @property
    def most_aggregates(self) -> int:
        def rows(metric: model.Metric) -> int:
            if isinstance(metric.rows, model.DesignRows):
                return len(self.unit.storage.names[designs_table(metric.rows.kind)])
            return MAX_METRIC_ROWS if metric.rows else 1

        return sum(rows(metric) * len(metric.aggregates) for metric in self.study.metrics)

    def runs(self) -> str:
        unit, study, machine = self.unit, self.study, self.unit.machine
        first, last, current = (ir.Local(ir.INT, name) for name in ("first", "last", "run"))
        turn = [assign(machine.run, current)]
        turns, playing = study.swapped or study.rotated, unit.playing
        if turns and unit.playing_count:
            playing = ir.Local(ir.INT, "playing")
            turn += [*unit.set_overridden(False), *unit.restart_steps(), ir.Let(playing, unit.playing)]
        sides = playing if study.rotated else number(2)
        seed = op("div", current, sides) if turns else current
        if turns and unit.is_hasty:
            turn += map(assign, _seating(unit), (playing, op("mod", current, sides)))
        turn.append(
            run("begin", unit.storage.named("entry", study.entry), seed, unit.storage.named("test", None))
        )
        if turns:
            turn.append(assign(machine.rotation, op("mod", current, sides)))
        place = seats.place_in_lineup(unit.mover, playing, machine.rotation) if turns else unit.mover
        lineup = [trials.policy_at(unit, study, at) for at in range(len(study.policies))]
        choose = _by_place(ir.Local(ir.INT, "place"), place, lineup)
        if self.is_hashed:
            turn.append(trials.START_HASH)
            choose += trials.hash_command(unit)
        turn += [play_out(unit, choose), run(unit.name("sample", study.name))]
        if self.is_hashed:
            # A slot's extremes cannot hold a signature, which may pass MAX_INT.
            turn += [
                do("observe", self.hash_slot, 0),
                do("tabulate", self.hash_slot, trials.signature(current)),
            ]
        name = unit.name("study", study.name)
        unit.define(name, [ir.ForRange(current, first, op("add", last, 1), tuple(turn))], [first, last])
        return name


def _by_place(at: ir.Local, place: ir.Expr, lineup: Sequence[list[ir.Stmt]]) -> list[ir.Stmt]:
    *others, last = lineup
    if all(each == last for each in others):
        return last
    return [ir.Let(at, place), *switch(at, [(number(i), each) for i, each in enumerate(others)], last)]


def _seating(unit: Unit) -> list[ir.Global]:
    """How many play, and the rotation. A hasty program's policies need them while the run begins."""
    return [unit.storage.once(Variable("lineup", ir.INT, Life.LOCAL), name) for name in ("size", "turn")]


def by_seat(body: Body, study: model.Study, seat: ir.Expr, lineup: Sequence[list[ir.Stmt]]) -> list[ir.Stmt]:
    """In a hasty program, runs the lines of that seat's place in the lineup."""
    place = seats.place_in_lineup(seat, *_seating(body.unit)) if study.swapped or study.rotated else seat
    return _by_place(body.temporary("place"), place, lineup)


def _observe(slot: Operand, value: ir.Expr, has_histogram: bool) -> ir.Block:
    return (do("observe", slot, value), *([do("tabulate", slot, value)] if has_histogram else []))


def _observed(body: Body, aggregate: model.Aggregate) -> ir.Expr:
    if not isinstance(aggregate.value.type, types.PieceType):
        return body.as_int(aggregate.value)
    piece = ir.Local(PieceType(aggregate.value.type.kind), "piece")
    rank = either(op("eq", piece, zero(piece.type)), -1, op("design_index", piece))
    name = body.unit.helper(
        ("design_number", kind_of(piece.type)), lambda: [give(rank)], piece, result=ir.INT
    )
    return call(name, body.expr(aggregate.value), result=ir.INT)
