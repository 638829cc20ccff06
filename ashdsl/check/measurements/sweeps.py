"""Sweeps and rounds, which measure a study again and again."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Final

from ashdsl.builtins import MAX_INT, MAX_SWEEP_POINTS, STAND_INS, truncated
from ashdsl.check.context import Context
from ashdsl.check.declarations.policies import playable
from ashdsl.check.declarations.settings import Settings
from ashdsl.check.measurements.comparisons import can_stand_in, require_subject
from ashdsl.check.measurements.studies import seed_of
from ashdsl.check.placeholders import ERROR
from ashdsl.check.report import Scope, Symbol
from ashdsl.check.sources.amend import tunable_name
from ashdsl.check.sources.gather import change_of
from ashdsl.check.tunables.derivation import Constants, Target
from ashdsl.model import code, spec
from ashdsl.model.code import Value
from ashdsl.model.types import BOOL, INT
from ashdsl.syntax import tree
from ashdsl.syntax.tree import only
from ashdsl.wording.phrases import phrase

_STUDY_COLUMNS: Final = ("blocked", "crossed")
_LOOP_COLUMNS: Final = ("bandLo", "bandHi", "e0", "settle", "asymptotic", "horizon", "xEnd", "margin")
_ROUND_COLUMNS: Final = (
    *("round", "accepted", "broken", "digest", "changedFields", "lines", "kernelMicros", "resampleMicros"),
)
_POSITIVE: Final = range(1, MAX_INT + 1)


def _check_columns(context: Context, study: spec.Study, columns: Collection[str], table: str) -> None:
    for metric in study.metrics:
        same = isinstance(metric.formula, code.StudyValue) and metric.formula.name == metric.name
        if metric.name in columns and metric.rows is None and not same:
            message = phrase(
                "The table of {table} has a column `{name}` already.", table=table, name=metric.name
            )
            context.report.error(
                "NAME_COLLISION", metric.span, message, phrase("Give the metric another name.")
            )


def check_sweep(constants: Constants, node: tree.Sweep, studies: Mapping[str, spec.Study]) -> spec.Sweep:
    context, report, name = constants.context, constants.context.report, node.name
    require_subject(context, node.subject, ("study", "loop"))
    columns: Collection[str] = _LOOP_COLUMNS
    if study := studies.get(node.subject.text):
        _check_columns(context, study, _STUDY_COLUMNS, phrase("a sweep"))
        columns = {*_STUDY_COLUMNS, *(metric.name for metric in study.metrics)}
    if not node.members:
        message = phrase("The sweep `{name}` has no axis.", name=name.text)
        report.error("MISSING", name.span, message, phrase("Add `params.NAME in 1..5`."))
    axes: dict[str, spec.Axis] = {}
    room = MAX_SWEEP_POINTS
    for axis in node.members:
        of_policies = _is_of_policies(context, axis)
        tunable = STAND_INS[0] if of_policies else tunable_name(axis.tunable)
        label = axis.tunable.text if isinstance(axis.tunable, tree.Name) else tunable
        target = None if of_policies else constants.target(axis.tunable)
        if tunable in axes:
            report.repeated(phrase("The axis `{label}`", label=label), axis.tunable.span, axes[tunable].span)
        elif label in columns or any(label == other.label for other in axes.values()):
            message = phrase("The table of this sweep has a column `{label}` already.", label=label)
            fix = (
                phrase("Give that column another name.")
                if of_policies
                else phrase("Write `{tunable}`.", tunable=tunable)
            )
            report.error("NAME_COLLISION", axis.tunable.span, message, fix)
        if of_policies:
            values = _policies(context, axis, node.subject, study)
        else:
            values = _values(constants, axis, target or Target(tunable, ERROR))
        if len(values) > room:
            message = phrase("A sweep can have at most {most:,} points.", most=MAX_SWEEP_POINTS)
            report.error("OUT_OF_RANGE", name.span, message, phrase("Use a larger `step`, or fewer axes."))
            break
        room //= max(1, len(values))
        if axis.percent and not of_policies:
            values = _shares(constants, axis, tunable, values)
        if not of_policies and not all(constants.admits(tunable, value, axis.span) for value in values):
            values = ()
        axes[tunable] = spec.Axis(axis.span, label, tunable, tuple(values))
    trial = None
    if study and STAND_INS[0] in axes:
        stand_ins = tuple(map(str, axes[STAND_INS[0]].values))
        trial = replace(study, name=name.text, role="sweep", stand_ins=stand_ins)
    return spec.Sweep(name.text, name.span, node.subject.text, tuple(axes.values()), trial)


def _is_of_policies(context: Context, axis: tree.Axis) -> bool:
    """Where there is a param called `policy`, an axis is of that unless it lists only policies."""
    if not (isinstance(axis.tunable, tree.Name) and axis.tunable.text == "policy"):
        return False
    if "policy" not in context.params:
        return True
    values = () if isinstance(axis.values, tree.Range) else axis.values
    names = {value.text if isinstance(value, tree.Name) else "" for value in values}
    return bool(names) and all(name in context.policies and name not in context.values for name in names)


def _policies(
    context: Context, axis: tree.Axis, subject: tree.Name, study: spec.Study | None
) -> Sequence[Value]:
    report = context.report
    if study:
        can_stand_in(context, study, subject.span)
    elif (symbol := context.measures.get(subject.text)) and symbol.role == "loop":
        fix = phrase(
            "Sweep one of its own tunables, such as `{subject}.gain in 100..900 step 100`.",
            subject=subject.text,
        )
        report.error("WRONG_TYPE", axis.span, phrase("No policy plays a loop."), fix)
    values = (axis.values,) if isinstance(axis.values, tree.Range) else axis.values
    names = only(values, tree.Name)
    if axis.percent or len(names) < len(values):
        message = phrase("An axis of policies takes a list of their names.")
        report.error("WRONG_TYPE", axis.span, message, phrase("Write it like `policy in [random, POLICY]`."))
    return list(dict.fromkeys(name.text for name in names if playable(context, name)))


def _values(constants: Constants, axis: tree.Axis, target: Target) -> Sequence[Value]:
    report = constants.context.report
    if (axis.percent or isinstance(axis.values, tree.Range)) and target.type not in (INT, ERROR):
        message = phrase(
            "`{name}` is {described}, so it has no range and no percent.",
            name=target.name,
            described=target.type.described,
        )
        report.error("WRONG_TYPE", axis.span, message, phrase("List its values: `[a, b]`."))
        return ()
    if not isinstance(axis.values, tree.Range):
        checked = (constants.checked(node, target.type, phrase("An axis")) for node in axis.values)
        return [value[0] for value in map(constants.computed, checked) if value]
    low, high = (
        constants.number(axis.values.low, phrase("An axis")),
        constants.number(axis.values.high, phrase("An axis")),
    )
    step = constants.number(axis.step, phrase("A `step`"), _POSITIVE) if axis.step else 1
    if low is None or high is None or step is None:
        return ()
    if high < low:
        message = phrase("There are no values from {low} up to {high}.", low=low, high=high)
        report.error(
            "OUT_OF_RANGE", axis.values.span, message, phrase("Write `{high}..{low}`.", high=high, low=low)
        )
    return range(low, high + 1, step)


def _shares(
    constants: Constants, axis: tree.Axis, tunable: str, percents: Sequence[Value]
) -> Sequence[Value]:
    whole = constants.values.known(tunable)
    if not isinstance(whole, int):
        return ()
    shares = [truncated(whole * percent, 100) for percent in percents if isinstance(percent, int)]
    allowed = range(-MAX_INT, MAX_INT + 1)
    fits = all(constants.within(share, allowed, axis.span, f"`{tunable}`") for share in shares)
    return shares if fits else ()


def variant_of(node: tree.Variant) -> spec.Variant:
    return spec.Variant(node.name.text, node.name.span, tuple(change_of(member) for member in node.members))


def check_rounds(constants: Constants, node: tree.Rounds, studies: Mapping[str, spec.Study]) -> spec.Rounds:
    context, report, name = constants.context, constants.context.report, node.name
    require_subject(context, node.study, ("study",))
    if study := studies.get(node.study.text):
        _check_columns(context, study, _ROUND_COLUMNS, phrase("rounds"))
    settings = Settings(report, node)
    budget, stall_limit = (
        constants.number(
            settings[key], f"`{key}`", _POSITIVE, phrase("Leave the line out to turn this rule off.")
        )
        if key in settings
        else None
        for key in ("roundBudget", "stallLimit")
    )
    stops = False
    if written := settings.get("stopOnRejected"):
        stops = constants.computed(constants.checked(written, BOOL, "`stopOnRejected`")) == (True,)
    names: Scope[Symbol] = Scope(report, "round")
    rounds = only(node.members, tree.Variant)
    for each in rounds:
        names.declare(each.name, Symbol("round", each.name.text, each.name.span))
    seed = seed_of(constants, settings.get("seed")) or 0
    variants = tuple(map(variant_of, rounds))
    return spec.Rounds(name.text, name.span, node.study.text, seed, budget, stall_limit, stops, variants)
